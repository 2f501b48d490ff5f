#include <algorithm>

#include "core/base/interruption.hpp"
#include "core/logic/qbf/search.hpp"
#include "core/logic/qbf/trail.hpp"

namespace gadgetry::qbf {
namespace {

/// Its owner loses if all its literals are false. So ∃ owns the clauses, and ∀ the negated cubes.
struct Constraint {
    Quantifier owner = Quantifier::Exists;
    /// The first two are watched. There are none once it is forgotten.
    Clause literals;
    std::int64_t lastUse = 0;
};

/// A constraint implies a literal only once all its others are false, even those that reduction
/// would drop. No resolvent then holds a literal and its negation, so plain Q-resolution suffices,
/// and a strategy can be read off it.
class ClauseAndCubeLearning final : public Search {
public:
    ClauseAndCubeLearning(const Formula& formula, Budget& budget)
        : budget_(budget),
          trail_(formula),
          offset_(formula.variableCount()),
          watches_(2 * formula.names.size() + 1),
          isLearning_(formula.names.size() + 1) {
        for (Clause clause : *formula.cnf()) {
            interruptionPoint();
            std::ranges::sort(
                clause, {}, [](Literal literal) { return std::pair(literal.variable(), literal); });
            clause.erase(std::ranges::unique(clause).begin(), clause.end());
            if (std::ranges::adjacent_find(clause, {}, &Literal::variable) == clause.end()) {
                add({Quantifier::Exists, std::move(clause)});
            }
        }
        givenCount_ = countOf(constraints_);
    }

    std::optional<QbfStrategy> advance() override {
        std::optional<ConstraintId> conflict = propagateShortClauses();
        conflict = conflict ? conflict : propagate();
        while (!conflict && trail_.decide()) {
            conflict = propagate();
        }
        const Quantifier loser = conflict ? (*this)[*conflict].owner : Quantifier::Forall;
        if (conflict) {
            resolveWith(*conflict, {});
        } else {
            learnSatisfyingCube();
        }
        analyse(loser);
        if (learned_.empty()) {
            log_.close();
            return log_.strategyOf(dual(loser));
        }
        assertLearned(loser);
        budget_.spend();
        restartIfDue();
        return std::nullopt;
    }

private:
    struct Watch {
        ConstraintId constraint;
        /// While this literal of it is true, the constraint need not be looked at.
        Literal blocker;
    };

    Constraint& operator[](ConstraintId id) { return constraints_[id.value]; }

    std::vector<Watch>& watchesOf(Literal literal) { return watches_[offset_ + literal.dimacs]; }

    ConstraintId add(Constraint constraint) {
        const ConstraintId id(countOf(constraints_));
        const Clause& literals = constraints_.emplace_back(std::move(constraint)).literals;
        if (literals.size() >= 2) {
            watchesOf(literals[0]).push_back({id, literals[1]});
            watchesOf(literals[1]).push_back({id, literals[0]});
        }
        log_.close();
        return id;
    }

    /// For the one literal that is left. False if the owner cannot make it true.
    bool satisfy(ConstraintId id, Literal literal) {
        if (trail_.isTrue(literal)) {
            return true;
        }
        if (trail_.isFalse(literal) || trail_[literal].owner != (*this)[id].owner) {
            return false;
        }
        trail_.imply(literal, id);
        return true;
    }

    /// The given clauses that are too short to be watched.
    std::optional<ConstraintId> propagateShortClauses() {
        for (; nextShort_.value < givenCount_; ++nextShort_.value) {
            const Clause& literals = (*this)[nextShort_].literals;
            if (literals.empty() || (literals.size() == 1 && !satisfy(nextShort_, literals[0]))) {
                return nextShort_;
            }
        }
        return std::nullopt;
    }

    std::optional<ConstraintId> propagate() {
        while (propagated_ < countOf(trail_.literals())) {
            if (const std::optional<ConstraintId> conflict =
                    visitWatches(!trail_.literals()[propagated_++])) {
                return conflict;
            }
        }
        return std::nullopt;
    }

    std::optional<ConstraintId> visitWatches(Literal falsified) {
        std::optional<ConstraintId> conflict;
        std::vector<Watch>& watches = watchesOf(falsified);
        std::size_t kept = 0;
        for (Watch watch : watches) {
            if (conflict || trail_.isTrue(watch.blocker)) {
                watches[kept++] = watch;
            } else if (!movesOn(watch, falsified)) {
                watches[kept++] = watch;
                if (!satisfy(watch.constraint, watch.blocker)) {
                    conflict = watch.constraint;
                }
            }
        }
        watches.resize(kept);
        return conflict;
    }

    /// Whether the watch leaves that literal. If not, its blocker is the other watched one.
    bool movesOn(Watch& watch, Literal falsified) {
        Clause& literals = (*this)[watch.constraint].literals;
        if (literals.empty()) {
            return true;
        }
        if (literals[0] == falsified) {
            std::swap(literals[0], literals[1]);
        }
        watch.blocker = literals[0];
        if (trail_.isTrue(literals[0])) {
            return false;
        }
        const auto open = std::find_if(literals.begin() + 2, literals.end(),
                                       [this](Literal other) { return !trail_.isFalse(other); });
        if (open == literals.end()) {
            return false;
        }
        std::swap(literals[1], *open);
        watchesOf(literals[1]).push_back(watch);
        return true;
    }

    void learn(Literal literal) {
        if (!isLearning_[literal.variable().value]) {
            isLearning_[literal.variable().value] = true;
            learned_.push_back(literal);
        }
    }

    void resolveWith(ConstraintId id, Literal pivot) {
        log_.noteResolution(id);
        (*this)[id].lastUse = conflicts_;
        for (const Literal literal : (*this)[id].literals) {
            learn(literal);
            if (trail_.isFalse(literal)) {
                trail_.bump(literal);
            }
        }
        std::erase(learned_, pivot);
        isLearning_[pivot.variable().value] = false;
    }

    /// Few true literals that satisfy all clauses. Late existential ones are best, since reduction
    /// drops them.
    void learnSatisfyingCube() {
        const auto merit = [this](Literal literal) {
            const Trail::Entry& entry = trail_[literal];
            return std::tuple(trail_.isTrue(literal), bool{isLearning_[literal.variable().value]},
                              entry.owner == Quantifier::Exists, entry.block, -entry.place);
        };
        for (ConstraintId id; id.value < givenCount_; ++id.value) {
            learn(!std::ranges::max((*this)[id].literals, {}, merit));
        }
    }

    /// Drops the opponent's literals that come after all of the owner's, block by block.
    void reduce(Quantifier owner) {
        const auto blockOf = [this](Literal literal) { return trail_[literal].block; };
        while (!learned_.empty()) {
            const Trail::Entry& last = trail_[std::ranges::max(learned_, {}, blockOf)];
            if (last.owner == owner) {
                return;
            }
            const auto late = std::ranges::partition(
                learned_, [&](Literal literal) { return blockOf(literal) < last.block; });
            const Clause dropped(late.begin(), late.end());
            learned_.erase(late.begin(), late.end());
            for (const Literal literal : dropped) {
                isLearning_[literal.variable().value] = false;
            }
            log_.noteReduction(last.block, dropped, learned_);
        }
    }

    /// A literal without a value comes after all others.
    int placeOf(Literal literal) const {
        return trail_.isFalse(literal) ? trail_[literal].place : offset_;
    }

    /// Nothing if the constraint implies a literal at an earlier level.
    std::optional<Literal> nextPivot(Quantifier owner) const {
        const Literal latest =
            std::ranges::max(learned_, {}, [this](Literal literal) { return placeOf(literal); });
        const Trail::Entry& entry = trail_[latest];
        if (entry.owner == owner) {
            const auto alike = std::ranges::count(
                learned_, entry.level, [this](Literal literal) { return trail_[literal].level; });
            return alike == 1 && entry.level > 0 ? std::nullopt : std::optional(latest);
        }
        // The owner's later variables keep it from being dropped. None of them was decided, since
        // decisions follow the prefix.
        return std::ranges::max(learned_, {}, [&](Literal literal) {
            const bool hinders =
                trail_[literal].owner == owner && trail_[literal].block > entry.block;
            return hinders ? placeOf(literal) : -1;
        });
    }

    void analyse(Quantifier owner) {
        for (reduce(owner); !learned_.empty(); reduce(owner)) {
            const std::optional<Literal> pivot = nextPivot(owner);
            if (!pivot) {
                return;
            }
            resolveWith(trail_[*pivot].reason.value_or(ConstraintId()), *pivot);
        }
    }

    void backtrackTo(int level) {
        trail_.backtrackTo(level);
        propagated_ = std::min(propagated_, countOf(trail_.literals()));
    }

    void assertLearned(Quantifier owner) {
        Clause literals = std::exchange(learned_, {});
        std::ranges::sort(literals, std::greater(),
                          [this](Literal literal) { return placeOf(literal); });
        for (const Literal literal : literals) {
            isLearning_[literal.variable().value] = false;
            trail_.bump(literal);
        }
        backtrackTo(literals.size() > 1 ? trail_[literals[1]].level : 0);
        const Literal implied = literals[0];
        const ConstraintId id = add({owner, std::move(literals), ++conflicts_});
        forgettable_.push_back(id);
        trail_.imply(implied, id);
        trail_.decay();
    }

    /// A restart also forgets the half of the learned constraints that was used least lately.
    void restartIfDue() {
        constexpr int conflictsPerRestart = 200;
        if (conflicts_ % conflictsPerRestart != 0) {
            return;
        }
        backtrackTo(0);
        if (forgettable_.size() < mostKept_) {
            return;
        }
        std::ranges::sort(forgettable_, std::greater(),
                          [this](ConstraintId id) { return (*this)[id].lastUse; });
        for (; forgettable_.size() > mostKept_ / 2; forgettable_.pop_back()) {
            Clause& literals = (*this)[forgettable_.back()].literals;
            if (!trail_.isTrue(literals[0])) {
                literals = Clause();
            }
        }
        mostKept_ += mostKept_ / 10;
    }

    Budget& budget_;
    Trail trail_;
    LearningLog log_;
    int offset_;
    std::vector<Constraint> constraints_;
    int givenCount_ = 0;
    ConstraintId nextShort_;
    std::vector<std::vector<Watch>> watches_;
    int propagated_ = 0;

    Clause learned_;
    std::vector<bool> isLearning_;
    std::int64_t conflicts_ = 0;
    std::vector<ConstraintId> forgettable_;
    std::size_t mostKept_ = 4000;
};

}  // namespace

std::unique_ptr<Search> clauseAndCubeLearning(const Formula& formula, Budget& budget) {
    return std::make_unique<ClauseAndCubeLearning>(formula, budget);
}

}  // namespace gadgetry::qbf
