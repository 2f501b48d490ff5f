#pragma once

#include <vector>

#include "core/games/maze/maze.hpp"
#include "core/rules/match.hpp"

namespace gadgetry::maze {

Action actionOf(const std::string& move);
Action actionBetween(Cell from, Cell neighbour);
/// Where the avatar stood at the start, and after each move.
std::vector<Cell> footprintsOf(Cell start, const Line& line);

/// Tries moves out on a maze, and takes them back when it ends.
class TrialPlay {
public:
    TrialPlay(Match& match, Cell start);
    ~TrialPlay();
    TrialPlay(const TrialPlay&) = delete;
    TrialPlay& operator=(const TrialPlay&) = delete;

    Cell avatar() const { return avatar_; }

    const Board& board() const { return match_.board(); }

    void play(Action action);
    /// As a click would.
    void walkTo(Cell cell);

    /// None if the rules refused any.
    Line moves() const;

private:
    Match& match_;
    std::size_t before_;
    Cell avatar_;
    bool refused_ = false;
};

}  // namespace gadgetry::maze
