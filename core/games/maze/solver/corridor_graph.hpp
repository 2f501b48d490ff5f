#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

/// A graph of which every play is a path, and which knows where a button must be pressed to get on.
///
/// A corridor is a chain of cells without a fork, and a door is its own if only its plates and
/// buttons work that door. Inside a corridor, a node is a cell with a state of those doors. On
/// leaving that is forgotten, so the corridor may be entered in any state in which it was ever
/// left. Nothing else stops the avatar but walls.
class CorridorGraph {
public:
    explicit CorridorGraph(const MazeRules& rules);

    /// False if the graph grew too large, and then it says nothing.
    bool isComplete() const { return complete_; }

    int size() const { return countOf(nodes_); }

    /// By fixture: whether an avatar there can come beside the door before anything sets it anew.
    std::vector<bool> fixturesThatMeet(const Fixture& door) const;

private:
    using NodeId = Id<struct CorridorNodeTag>;
    /// The flags of the own doors that are not as they were at the start.
    using Changes = std::set<int>;

    struct Corridor {
        /// Each fork that it meets, with its own cell beside that fork.
        std::vector<std::pair<Spot, Spot>> mouths = {};
        std::set<Changes> rests = {};
    };

    struct Arrival {
        NodeId from;
        /// The plate or button that acts on the way, if any.
        const Fixture* trigger;
    };

    struct Node {
        Spot spot;
        Changes changes;
        std::vector<Arrival> arrivals = {};
    };

    static constexpr int noCorridor = -1;

    bool isNarrow(Spot spot) const;
    void addCorridor(Spot first);
    void findOwners();
    NodeId nodeAt(Spot spot, const Changes& changes);
    void connect(NodeId from, Spot to, Changes changes, const Fixture* trigger);
    void step(NodeId from, Spot to, const Changes& changes);
    void addRest(int corridor, const Changes& changes);
    void expand(NodeId id);

    const MazeRules& rules_;
    Flags initial_;
    std::vector<int> corridorAt_;
    std::vector<Corridor> corridors_;
    /// By flag: the corridor whose own door it is.
    std::vector<int> owners_;
    std::vector<Node> nodes_;
    std::map<std::pair<Spot, Changes>, NodeId> ids_;
    bool complete_ = false;
};

}  // namespace gadgetry::maze
