#pragma once

#include <map>

#include "core/games/tumbleweed/rules/rules.hpp"
#include "core/trace/chain.hpp"

namespace gadgetry::test {

/// Red's final margin by plain minimax over every legal move and the pass.
class PlainMargin {
public:
    explicit PlainMargin(const Board& board) : rules_(board), state_(rules_.initial()) {}

    /// Nothing if it takes more positions than that.
    std::optional<int> find(int mostPositions);

private:
    int search();

    tumbleweed::TumbleweedRules rules_;
    tumbleweed::TumbleweedRules::State state_;
    std::map<Key, int> known_;
    int mostPositions_ = 0;
};

/// Strong stones of all colours, with so many weak or empty cells near the middle.
Board randomEndgame(std::uint64_t seed, int weakCells);

/// Up to three of the gadgets, with random harm done to them, random stones in their lines and
/// straight territories. There are doors to race for and to guard, and few enough cells for an
/// exact search.
Board randomDoorBoard(std::uint64_t seed);

/// Adds stones of strength 6 in the board's top rows, where they see nothing, to move Red's margin.
Board withLead(Board board, int redsLead);

/// The door proof is run for both, so that a false proof cannot hide behind a true one.
std::vector<Side> sidesProved(const Board& board);

Chain reduceToTumbleweed(const Board& formula, const Variation& variation = {});

}  // namespace gadgetry::test
