#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/search/behaviour_classes.hpp"
#include "core/search/join_order.hpp"

namespace gadgetry {

/// Decides Automata of two parts or more from the inside out. Two regions at a time are joined,
/// every state of the union is explored, and only what can be seen of it from outside is kept. A
/// gadget of billions of states so shrinks to the few of its contract, without being recognised.
class Composition {
public:
    /// Nothing if the regions grow too large in every order that is tried. Refuses (see `guarded`)
    /// when the budget is spent.
    static std::optional<Composition> of(const Automata& automata, Budget& budget);

    bool isSolvable() const { return regions_.back().start != RegionProof::hopeless; }

    /// Only if it is not solvable.
    RegionProof proof() const;
    /// Only if it is. The events need not be few.
    std::vector<JointEventId> solution(Budget& budget) const;

private:
    struct Region {
        RegionBehaviour behaviour = {};
        LocalState start = {};
        /// The events in which somebody outside has a role too, each with how many do.
        std::map<JointEventId, int> open = {};
        /// Of a union only.
        RegionProof::Union halves = {};
    };

    /// A step of a union, from one pair to another. The event is `unseen` if it is so in a half.
    struct JointStep {
        JointEventId event;
        LocalState left;
        LocalState right;
        bool movesLeft = false;
        bool movesRight = false;
    };

    class Player;

    explicit Composition(const Automata& automata);

    /// False if the union has more pairs than that.
    bool join(RegionId left, RegionId right, int mostPairs, Budget& budget);
    std::vector<JointStep> stepsFrom(const RegionProof::Union& halves, LocalState left,
                                     LocalState right) const;

    int partCount_;
    std::vector<int> roleCounts_;
    std::vector<Region> regions_;
};

}  // namespace gadgetry
