#pragma once

#include <vector>

#include "core/game/match.hpp"
#include "core/games/maze/maze.hpp"

namespace gadgetry::meta {

maze::Action actionOf(const std::string& move);
maze::Action actionBetween(Cell from, Cell neighbour);
/// Where the avatar stood at the start, and after each move.
std::vector<Cell> footprintsOf(Cell start, const Line& line);

/// Tries moves out on a maze, and takes them back when it ends.
class Rehearsal {
public:
    Rehearsal(Match& match, Cell start);
    ~Rehearsal();
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;

    Cell avatar() const { return avatar_; }

    const Board& board() const { return match_.board(); }

    void play(maze::Action action);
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

}  // namespace gadgetry::meta
