#pragma once

#include <functional>
#include <map>

#include "core/games/maze/check/plain_maze.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::maze {

/// For a cell: the marks of the doors that count as open once something has happened there. That
/// is sound for any doors, since an open door never hurts the avatar. It loses nothing for those
/// that are set anew before they are met, and makes many positions one.
using OpenedDoors = std::map<int, std::vector<int>>;

/// Follows every walk from a position up to the first action that changes something.
class WalkFollower {
public:
    WalkFollower(const PlainMaze& maze, const OpenedDoors& opened);

    /// False if one of the walks solves the maze.
    bool follow(const PlainMaze::Position& from,
                const std::function<void(const PlainMaze::Position&)>& visit);

private:
    bool isFirstVisit(PlainMaze::Stand stand);

    const PlainMaze& maze_;
    const OpenedDoors& opened_;
    /// The last call that came to each stand.
    std::vector<int> visits_;
    int call_ = 0;
};

/// That a maze is unsolvable: the positions in which something has just happened.
class MazeCertificate final : public GameProof {
public:
    static constexpr const char* kind = "maze-positions";

    /// The positions that are `cutOff` need not be followed.
    MazeCertificate(OpenedDoors opened, std::vector<std::string> positions,
                    std::vector<std::string> cutOff)
        : opened_(std::move(opened)),
          positions_(std::move(positions)),
          cutOff_(std::move(cutOff)) {}

    /// Inside `guarded`.
    explicit MazeCertificate(const JsonView& object);

    Outcome claim() const override { return Outcome::SecondWins; }

    void write(Json& object) const override;

    /// Says what was checked, or refuses (see `guarded`).
    Message check(const Board& board, Budget& budget) const;

private:
    OpenedDoors opened_;
    std::vector<std::string> positions_;
    std::vector<std::string> cutOff_;
};

}  // namespace gadgetry::maze
