#pragma once

#include "core/lab/completion/design_space.hpp"
#include "core/logic/sat.hpp"

namespace gadgetry::completion {

/// A design space as a SAT problem, with a literal for each filling of each slot.
///
/// A clause given to `require` must hold of every gadget that passes, since "none exists" rests on
/// them. What is only likely goes into `guess` or `tryFirst`, on which no verdict rests.
class Encoding {
public:
    using Test = std::function<bool(const Filling&)>;

    Encoding(const DesignSpace& space, Budget& budget);

    const DesignSpace& space() const { return space_; }

    Budget& budget() { return budget_; }

    SatSolver& solver() { return solver_; }

    Literal constant(bool value) const { return value ? truth_ : !truth_; }

    Literal fresh() { return solver_.fresh(); }

    Literal picked(SlotId slot, int filling) const { return picked_[slot.value][filling]; }

    /// That the slot's filling passes the test.
    Literal where(SlotId slot, const Test& test);
    /// The same for any cell or node. It is constant for one that is fixed.
    Literal where(ElementId element, const Test& test);
    Literal wired(ElementId source, ElementId target, LinkKind kind) const;

    /// These are equivalences, so the result can be used in both signs. Constants are folded.
    Literal anyOf(std::vector<Literal> literals);
    Literal allOf(std::vector<Literal> literals);
    /// Entry n says that at least n of the literals hold, for n from 0 to `most`.
    std::vector<Literal> count(const std::vector<Literal>& literals, int most);

    void require(const Clause& clause);
    void requireAtMostOne(const std::vector<Literal>& literals);
    /// Heeded by every stage but the last.
    void guess(Clause clause);
    /// Adds a stage of the search, in which these are assumed. Earlier stages get more of the
    /// effort, and one that has no candidate left is dropped. The last stage assumes nothing.
    void tryFirst(std::vector<Literal> assumptions);
    /// Like `tryFirst`, but the stage gets a solver and a coach of its own, which learn nothing
    /// from the other stages and are not slowed by them. The coach must write the same encoding
    /// each time.
    void tryApart(std::vector<Literal> assumptions);

    /// That a candidate differs from this one: anywhere, or in a slot at one of the elements.
    Clause differs(const Picks& picks) const;
    Clause differsAt(const Picks& picks, const std::set<ElementId>& elements) const;

    struct Stage {
        std::vector<Literal> assumptions;
        bool isApart = false;
    };

    const std::vector<Stage>& stages() const { return stages_; }

    /// Assuming it switches the guesses on.
    Literal guessing() const { return guessing_; }

    /// After a solver's Satisfiable.
    Picks picks();

private:
    void tieWires();
    void boundSize(int largest);

    const DesignSpace& space_;
    Budget& budget_;
    SatSolver solver_;
    Literal truth_;
    Literal guessing_;
    std::vector<std::vector<Literal>> picked_;
    std::map<std::vector<Literal>, Literal> disjunctions_;
    std::vector<Stage> stages_;
};

}  // namespace gadgetry::completion
