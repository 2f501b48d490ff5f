#pragma once

#include "core/games/deflektor/rules/physics.hpp"

namespace gadgetry::deflektor {

using VertexId = Id<struct SightVertexTag>;

/// The undirected graph in which the first vertex is joined to the last exactly if the level can be
/// solved.
///
/// It has a stage for each goal. A stage begins at a hub, and has a layer for each phase of the
/// polarisers. A layer holds the laser, the mirrors and that one goal, joined where light passes.
/// The hub is joined to its layers' lasers, and their goals to the next hub.
class SightGraph {
public:
    struct Edge {
        VertexId to;
        /// How the light leaves, unless the edge is at a hub.
        std::optional<optics::Ray> leaving = {};
    };

    /// If the budget runs out, the graph is of no use.
    SightGraph(const Level& level, Budget& budget);

    const std::vector<Cell>& goals() const { return goals_; }

    int phases() const { return countOf(sightLines_); }

    /// The laser, then the mirrors. The place after them in a layer is the goal's.
    const std::vector<Cell>& senders() const { return senders_; }

    int goalPlace() const { return countOf(senders_); }

    std::int64_t vertexCount() const { return std::int64_t{countOf(goals_)} * stageSize() + 1; }

    /// The stage after the last has only its hub.
    VertexId hub(int stage) const { return VertexId(stage * stageSize()); }

    VertexId vertex(int stage, int phase, int place) const {
        return VertexId(hub(stage).value + 1 + phase * (goalPlace() + 1) + place);
    }

    int stageOf(VertexId vertex) const { return vertex.value / stageSize(); }

    /// Not for a hub.
    int phaseOf(VertexId vertex) const {
        return (vertex.value % stageSize() - 1) / (goalPlace() + 1);
    }

    int placeOf(VertexId vertex) const {
        return (vertex.value % stageSize() - 1) % (goalPlace() + 1);
    }

    /// Those that lead on: light between mirrors is listed from both ends, and the rest from the
    /// end that is nearer to the start.
    std::vector<Edge> edgesFrom(VertexId from) const;

private:
    /// Light from one sender comes to a mirror or a goal.
    struct SightLine {
        optics::Ray leaving;
        Cell reaches;
    };

    int stageSize() const { return 1 + phases() * (goalPlace() + 1); }

    void look(const Level& level, int phase, optics::Ray leaving,
              std::vector<SightLine>& lines) const;

    std::vector<Cell> goals_;
    std::vector<Cell> senders_;
    std::map<ElementId, int> mirrorPlaces_;
    /// By phase and sender.
    std::vector<std::vector<std::vector<SightLine>>> sightLines_;
};

}  // namespace gadgetry::deflektor
