#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/budget.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry {

/// Counts the move sequences of exactly `depth` moves. A finished game has no moves.
template <Rules R>
std::optional<std::uint64_t> countLines(const R& rules, typename R::State state, int depth,
                                        Budget& budget) {
    struct Frame {
        std::vector<typename R::Move> moves;
        typename R::Undo undo{};
    };

    if (depth == 0) {
        return 1;
    }
    std::uint64_t count = 0;
    std::vector<Frame> frames;
    int ply = 0;
    bool entering = true;
    while (ply >= 0) {
        if (ply == countOf(frames)) {
            frames.emplace_back();
        }
        Frame& frame = frames[ply];
        if (entering) {
            if (!budget.spend()) {
                return std::nullopt;
            }
            if (rules.outcome(state) == Outcome::Open) {
                rules.moves(state, frame.moves);
            }
            if (ply + 1 == depth) {
                count += frame.moves.size();
                frame.moves.clear();
            }
        } else {
            rules.undo(state, frame.moves.back(), frame.undo);
            frame.moves.pop_back();
        }
        entering = !frame.moves.empty();
        if (entering) {
            frame.undo = rules.make(state, frame.moves.back());
        }
        ply += entering ? 1 : -1;
    }
    return count;
}

}  // namespace gadgetry
