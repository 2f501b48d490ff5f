#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/games/maze/rules/rules.hpp"
#include "core/games/maze/solver/relaxed_reachability.hpp"
#include "core/games/maze/solver/toll_bound.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::maze {

/// The rules by which the search leaves states out. Each can be switched off, to test it alone.
struct Pruning {
    bool reachability = true;
    bool tollBound = true;
    /// The only one that may lose the shortest solution.
    bool freeGains = false;
};

/// The maze as its solver sees it: one move is a shortest walk that changes nothing, ended by an
/// action that does. States forget the doors that are dead where the avatar stands, and the
/// tokens and keys that nothing asks for. None of this changes solvability or the least cost.
class RegionSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    RegionSpace(const MazeRules& rules, Pruning pruning, Budget& budget);

    Key start() const;
    bool solved(const Key& key) const;
    void expand(const Key& key, const SuccessorVisitor& visit);
    Line connect(const Key& from, const Key& to);

    bool tookFreeGain() const { return tookFreeGain_; }

private:
    struct Footstep {
        Place place;
        int previous = -1;
        Action action = Action::Press;
        int distance = 0;
    };

    template <class Visit>
    void flood(const MazeRules::State& state, const Visit& visit);
    /// Nothing if the state is hopeless.
    std::optional<MazeRules::State> stateToExpand(const Key& key);
    std::optional<Action> forcedAction(const MazeRules::State& state, Place place);
    bool matters(Thing thing) const;
    bool firstVisit(Place place);
    Successor successorOf(MazeRules::State state, const Footstep& from, Action action);

    const MazeRules& rules_;
    Budget& budget_;
    std::vector<Flags> deadDoors_;
    bool tokensMatter_;
    bool keysMatter_;
    std::optional<RelaxedReachability> reachability_;
    std::optional<TollBound> tollBound_;
    bool takesFreeGains_;
    bool tookFreeGain_ = false;
    Key start_;
    /// The doors that something opens and nothing closes.
    Flags lastingDoors_;
    /// The flags that look like progress: things to pick up, and doors that nothing closes.
    std::vector<int> gains_;
    std::vector<Footstep> footsteps_;
    std::vector<bool> visited_;
    Key key_;
};

/// Whether walls, and doors that nothing opens, keep the avatar from the exit or an item.
bool isWalledOff(const MazeRules& rules);

/// A short walk to `target` for a click, which keeps off things that act wherever it can.
std::optional<Line> findWalk(const MazeRules& rules, const MazeRules::State& state, Spot target);

}  // namespace gadgetry::maze
