#pragma once

#include <set>

#include "core/games/hive/reduction/assembly.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::hive::layout {

/// Reads the jumps along the passages as Geography moves. Any other move leaves the construction.
class JumpGuide final : public Guide {
public:
    JumpGuide(Network network, const Assembly& assembly, const Board& position);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    struct Hop {
        std::string move;
        Line sourceMoves = {};
    };

    /// The moves of one passage.
    struct Course {
        std::vector<Hop> hops;
        /// In place of the last, if a Grasshopper has landed at that station before.
        std::string overshoot;
    };

    struct Progress {
        /// The passages that the next move may belong to, and its place in them. None once the
        /// side to move is stuck.
        std::vector<int> passages;
        int hop = 0;
        std::set<int> reached = {};
        Line source = {};
    };

    std::optional<Progress> replay(const Line& line) const;
    /// Whether a passage ends at a station that was reached before.
    bool returns(const Progress& progress, int passage) const;
    const std::string& nextMove(const Progress& progress, int passage) const;
    void advance(Progress& progress, int passage) const;

    Network network_;
    std::vector<Course> courses_;
};

}  // namespace gadgetry::hive::layout
