#pragma once

#include <atomic>
#include <optional>
#include <string_view>
#include <vector>

#include "core/search/state_table.hpp"

namespace gadgetry {

/// The few results that threads tell each other, and that they ask for at every node. A filter
/// answers most questions without a lock, which would bounce between the cores.
template <class Value>
class SharedResults {
public:
    static std::size_t digestOf(std::string_view key) { return std::hash<std::string_view>()(key); }

    void add(std::string_view key, const Value& value) {
        table_.insert(key, value);
        filter_[wordOf(digestOf(key))] |= bitOf(digestOf(key));
    }

    bool mayHold(std::size_t digest) const {
        return (filter_[wordOf(digest)].load(std::memory_order_relaxed) & bitOf(digest)) != 0;
    }

    std::optional<Value> find(std::string_view key) const { return table_.find(key); }

private:
    static constexpr std::size_t words = 1 << 16;

    static std::size_t wordOf(std::size_t digest) { return digest / 64 % words; }

    static std::uint64_t bitOf(std::size_t digest) { return std::uint64_t{1} << digest % 64; }

    StateTable<Value> table_;
    std::vector<std::atomic<std::uint64_t>> filter_ =
        std::vector<std::atomic<std::uint64_t>>(words);
};

}  // namespace gadgetry
