#pragma once

#include <concepts>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/message.hpp"
#include "core/board/patch.hpp"
#include "core/rules/hooks.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry {

/// What a solver needs. A Rules object holds what play never changes, and its State the rest.
/// `moves` appends to its list, is asked only while the outcome is Open, and then finds a move.
/// In a game with a clock, waiting is a move.
template <class R>
concept Rules = requires(const R rules, typename R::State state, typename R::Move move,
                         typename R::Undo undo, std::vector<typename R::Move> moves, Key key) {
    { rules.initial() } -> std::same_as<typename R::State>;
    { rules.toMove(state) } -> std::same_as<Side>;
    { rules.outcome(state) } -> std::same_as<Outcome>;
    rules.moves(state, moves);
    { rules.make(state, move) } -> std::same_as<typename R::Undo>;
    rules.undo(state, move, undo);
    rules.key(state, key);
    { rules.text(state, move) } -> std::same_as<std::string>;
};

/// Needed by searches that keep states in a table and not on a stack.
template <class R>
concept Restorable = Rules<R> && requires(const R rules, std::string_view key) {
    { rules.restore(key) } -> std::same_as<typename R::State>;
};

/// What people need besides: where to click, why not, and what the board looks like afterwards.
/// `depict` gets the state after the move. All else is optional: see Hook.
template <class R>
concept Playable =
    Rules<R> && requires(const R rules, typename R::State state, typename R::Move move,
                         typename R::Undo undo, BoardEdit edit, std::string_view text) {
        { rules.clicks(state, move) } -> std::same_as<std::vector<ElementId>>;
        { rules.refusal(state, text) } -> std::same_as<Message>;
        rules.depict(state, move, undo, edit);
    };

inline void appendToKey(Key& key, int value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
}

inline int takeFromKey(std::string_view& key) {
    int value = 0;
    std::memcpy(&value, key.data(), sizeof value);
    key.remove_prefix(sizeof value);
    return value;
}

/// Flags packed into bytes, so that they go into a key as they are.
class Flags {
public:
    explicit Flags(int count = 0) : bytes_(static_cast<std::size_t>(count + 7) / 8, '\0') {}

    explicit Flags(std::string_view bytes) : bytes_(bytes) {}

    bool operator[](int index) const { return (bytes_[index / 8] & maskOf(index)) != 0; }

    void flip(int index) {
        bytes_[index / 8] = static_cast<char>(bytes_[index / 8] ^ maskOf(index));
    }

    void clearAll(const Flags& others) {
        for (std::size_t at = 0; at < bytes_.size(); ++at) {
            bytes_[at] = static_cast<char>(bytes_[at] & ~others.bytes_[at]);
        }
    }

    const std::string& bytes() const { return bytes_; }

private:
    static int maskOf(int index) { return 1 << (index % 8); }

    std::string bytes_;
};

}  // namespace gadgetry
