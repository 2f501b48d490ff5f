#pragma once

#include "core/frameworks/tiles/walker.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::tiles {

/// A level as its solver sees it: one move is a shortest walk that changes nothing, ended by a step
/// that does. That keeps solvability and the least number of moves.
class WalkSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    WalkSpace(const Walker& walker, Budget& budget);

    Key start() const;
    bool solved(const Key& key) const;
    void expand(const Key& key, const SuccessorVisitor& visit);
    Line connect(const Key& from, const Key& to);

    /// A shortest walk to the cell that changes nothing before its last step.
    std::optional<Line> quietWalk(const State& state, Cell goal);

private:
    struct Footstep {
        Cell cell;
        int pose = 0;
        int previous = -1;
        Move move = {};
        int distance = 0;
    };

    /// Gets the state after a step, the step, and whether the walk must end there.
    using StepVisitor = std::function<void(const State&, const Footstep&, bool)>;

    void flood(State state, const StepVisitor& visit);
    std::size_t markOf(const Footstep& step) const;
    Line walkTo(Footstep step) const;

    const Walker& walker_;
    Budget& budget_;
    std::vector<Footstep> footsteps_;
    std::vector<bool> visited_;
};

}  // namespace gadgetry::tiles
