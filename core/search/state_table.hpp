#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/rules/outcome.hpp"

namespace gadgetry {

struct StateId {
    std::uint32_t shard = 0;
    std::uint32_t entry = 0;

    bool operator==(const StateId&) const = default;
};

/// Maps whole keys to values, from any thread, and never forgets one.
///
/// Shards keep threads apart. They also keep each rehash short and the number of allocations
/// small, which is what lets a search of gigabytes stop within milliseconds.
template <class Value>
class StateTable {
public:
    /// The key's id, and whether it is new. Only a new key takes `value`.
    std::pair<StateId, bool> insert(std::string_view key, const Value& value) {
        const std::size_t hash = std::hash<std::string_view>()(key);
        Shard& shard = shards_[shardOf(hash)];
        const std::scoped_lock lock(shard.mutex);
        if (shard.entries.size() * 2 >= shard.slots.size()) {
            shard.grow();
        }
        Slot& slot = shard.slots[shard.slotOf(key, hash)];
        const bool added = slot.entry == 0;
        if (added) {
            shard.bytes.append(key);
            shard.entries.push_back({shard.bytes.size(), value});
            slot = {static_cast<std::uint32_t>(shard.entries.size()), tagOf(hash)};
        }
        return {{shardOf(hash), slot.entry - 1}, added};
    }

    std::optional<Value> find(std::string_view key) const {
        const std::size_t hash = std::hash<std::string_view>()(key);
        const Shard& shard = shards_[shardOf(hash)];
        const std::scoped_lock lock(shard.mutex);
        const std::uint32_t slot =
            shard.slots.empty() ? 0 : shard.slots[shard.slotOf(key, hash)].entry;
        return slot == 0 ? std::nullopt : std::optional(shard.entries[slot - 1].value);
    }

    Value get(StateId id) const {
        const std::scoped_lock lock(shards_[id.shard].mutex);
        return shards_[id.shard].entries[id.entry].value;
    }

    /// Calls `change` on the value, which no other thread touches meanwhile.
    template <class Change>
    void update(StateId id, const Change& change) {
        const std::scoped_lock lock(shards_[id.shard].mutex);
        change(shards_[id.shard].entries[id.entry].value);
    }

    Key keyOf(StateId id) const {
        const std::scoped_lock lock(shards_[id.shard].mutex);
        return Key(shards_[id.shard].keyAt(id.entry));
    }

private:
    static constexpr std::uint32_t shardCount = 256;

    struct Entry {
        std::size_t keyEnd;
        Value value;
    };

    /// Open addressing: 0 is empty, and n is entry n - 1. The tag spares most looks at other keys.
    struct Slot {
        std::uint32_t entry = 0;
        std::uint32_t tag = 0;
    };

    static std::uint32_t tagOf(std::size_t hash) {
        return static_cast<std::uint32_t>(hash / shardCount);
    }

    struct Shard {
        mutable std::mutex mutex;
        std::string bytes;
        std::vector<Entry> entries;
        std::vector<Slot> slots;

        std::string_view keyAt(std::size_t entry) const {
            const std::size_t begin = entry == 0 ? 0 : entries[entry - 1].keyEnd;
            return std::string_view(bytes).substr(begin, entries[entry].keyEnd - begin);
        }

        std::size_t slotOf(std::string_view key, std::size_t hash) const {
            std::size_t slot = tagOf(hash) & (slots.size() - 1);
            while (slots[slot].entry != 0 &&
                   (slots[slot].tag != tagOf(hash) || keyAt(slots[slot].entry - 1) != key)) {
                slot = (slot + 1) & (slots.size() - 1);
            }
            return slot;
        }

        void grow() {
            const std::vector<Slot> old = std::exchange(
                slots, std::vector<Slot>(std::max<std::size_t>(16, slots.size() * 2)));
            for (const Slot moved : old) {
                std::size_t slot = moved.tag & (slots.size() - 1);
                while (moved.entry != 0 && slots[slot].entry != 0) {
                    slot = (slot + 1) & (slots.size() - 1);
                }
                if (moved.entry != 0) {
                    slots[slot] = moved;
                }
            }
        }
    };

    static std::uint32_t shardOf(std::size_t hash) {
        return static_cast<std::uint32_t>(hash % shardCount);
    }

    std::vector<Shard> shards_ = std::vector<Shard>(shardCount);
};

}  // namespace gadgetry
