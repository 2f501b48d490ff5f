#include <algorithm>
#include <map>
#include <memory>
#include <unordered_map>

#include "core/logic/qbf/search.hpp"
#include "core/logic/sat.hpp"

namespace gadgetry::qbf {
namespace {

/// A clause cut off after some block. Clauses that begin alike share their stems, so what is
/// learned about one holds for all of them.
using StemId = Id<struct StemTag>;

struct Stem {
    /// The same clause cut off one block earlier.
    StemId shorter;
    int block = -1;
    Clause literals;
    bool satisfied = false;
};

constexpr StemId emptyStem(0);

/// Why a player wins from some block on: ∃ because these stems are all satisfied, ∀ because
/// none of them is.
struct Reason {
    Quantifier winner = Quantifier::Exists;
    std::vector<StemId> stems;
};

/// One block of the prefix, with a SAT solver that proposes its moves.
struct Level {
    Block block;
    std::vector<StemId> stems = {};
    /// Whole clauses, which ∃ must have satisfied when this block is played.
    std::vector<StemId> due = {};
    std::unique_ptr<SatSolver> sat = {};
    /// For each stem that the solver knows, the literal "this stem is as the player wants it".
    std::unordered_map<int, Literal> wanted = {};
    std::vector<std::pair<StemId, Literal>> outer = {};
};

class ClausalAbstraction final : public Search {
public:
    ClausalAbstraction(const Formula& formula, Budget& budget)
        : budget_(budget),
          stems_(1),
          blockOf_(formula.names.size() + 1),
          local_(blockOf_.size()),
          values_(formula.variableCount()) {
        for (Block& block : blocksOf(formula.prefix)) {
            for (const Variable variable : block.variables) {
                blockOf_[variable.value] = countOf(levels_);
            }
            levels_.push_back({std::move(block)});
        }
        if (levels_.empty() || levels_.back().block.quantifier == Quantifier::Forall) {
            levels_.push_back({Block{Quantifier::Exists, {}}});
        }
        std::map<std::pair<StemId, Clause>, StemId> known;
        for (const Clause& clause : *formula.cnf()) {
            if (budget.exhausted()) {
                return;
            }
            addClause(clause, known);
        }
    }

    std::optional<QbfStrategy> advance() override {
        if (depth_ == countOf(levels_)) {
            reason_ = Reason{Quantifier::Exists, {}};
            --depth_;
        } else if (reason_ && reason_->winner == levels_[depth_].block.quantifier) {
            reason_ = recordWin(depth_--, std::move(*reason_));
        } else {
            if (reason_) {
                refine(depth_, *reason_);
            }
            reason_.reset();
            const SatAnswer answer = propose(depth_);
            if (answer == SatAnswer::Satisfiable) {
                ++depth_;
            } else if (answer == SatAnswer::Unsatisfiable) {
                reason_ = explainLoss(depth_--);
            }
        }
        if (depth_ >= 0 || !reason_) {
            return std::nullopt;
        }
        return strategyOf(reason_->winner);
    }

private:
    struct LearnedRule {
        int block;
        std::vector<StemId> stems;
        std::vector<Variable> setTrue;
    };

    void addClause(const Clause& clause, std::map<std::pair<StemId, Clause>, StemId>& known) {
        std::map<int, Clause> byBlock;
        for (const Literal literal : clause) {
            byBlock[blockOf_[literal.variable().value]].push_back(literal);
        }
        StemId stem = emptyStem;
        for (auto& [block, literals] : byBlock) {
            std::ranges::sort(literals);
            const auto [entry, added] = known.try_emplace({stem, literals}, countOf(stems_));
            if (added) {
                stems_.push_back({stem, block, literals});
                levels_[block].stems.push_back(entry->second);
            }
            stem = entry->second;
        }
        int last = std::max(0, stems_[stem.value].block);
        if (levels_[last].block.quantifier == Quantifier::Forall) {
            ++last;
        }
        levels_[last].due.push_back(stem);
    }

    Literal localLiteral(Literal literal) const {
        const Literal variable = local_[literal.variable().value];
        return literal.positive() ? variable : !variable;
    }

    /// What may satisfy the stem at this level: its own literals, or its shorter stem.
    Clause waysToSatisfy(int depth, StemId id) {
        const Stem& stem = stems_[id.value];
        if (stem.block != depth) {
            return {wantedLiteral(depth, id)};
        }
        Clause ways;
        for (const Literal literal : stem.literals) {
            ways.push_back(localLiteral(literal));
        }
        if (stem.shorter != emptyStem) {
            ways.push_back(wantedLiteral(depth, stem.shorter));
        }
        return ways;
    }

    Literal wantedLiteral(int depth, StemId id) {
        Level& level = levels_[depth];
        if (const auto found = level.wanted.find(id.value); found != level.wanted.end()) {
            return found->second;
        }
        const Literal wanted = level.sat->fresh();
        level.wanted[id.value] = wanted;
        const Stem& stem = stems_[id.value];
        if (stem.block != depth) {
            level.outer.emplace_back(id, wanted);
        } else if (level.block.quantifier == Quantifier::Exists) {
            Clause implication = waysToSatisfy(depth, id);
            implication.push_back(!wanted);
            level.sat->add(implication);
        } else {
            for (const Literal literal : stem.literals) {
                level.sat->add({!wanted, !localLiteral(literal)});
            }
            if (stem.shorter != emptyStem) {
                level.sat->add({!wanted, wantedLiteral(depth, stem.shorter)});
            }
        }
        return wanted;
    }

    void startSolver(int depth) {
        Level& level = levels_[depth];
        level.sat = std::make_unique<SatSolver>(budget_);
        for (const Variable variable : level.block.variables) {
            local_[variable.value] = level.sat->fresh();
        }
        for (const StemId stem : level.due) {
            level.sat->add(waysToSatisfy(depth, stem));
        }
    }

    bool unwanted(const Level& level, StemId stem) const {
        return stems_[stem.value].satisfied != (level.block.quantifier == Quantifier::Exists);
    }

    SatAnswer propose(int depth) {
        Level& level = levels_[depth];
        if (!level.sat) {
            startSolver(depth);
        }
        for (const auto& [stem, wanted] : level.outer) {
            if (unwanted(level, stem)) {
                level.sat->assume(!wanted);
            }
        }
        // A call that is cut short is made again in the next step, and keeps what it has learned.
        constexpr int conflictsPerStep = 2000;
        level.sat->limitConflicts(conflictsPerStep);
        const SatAnswer answer = level.sat->solve();
        if (answer != SatAnswer::Satisfiable) {
            return answer;
        }
        for (const Variable variable : level.block.variables) {
            values_.set(Literal::of(variable, level.sat->holds(local_[variable.value])));
        }
        for (const StemId id : level.stems) {
            Stem& stem = stems_[id.value];
            stem.satisfied =
                stems_[stem.shorter.value].satisfied || values_.value(stem.literals) == true;
        }
        return answer;
    }

    Reason explainLoss(int depth) {
        Level& level = levels_[depth];
        Reason reason{dual(level.block.quantifier), {}};
        for (const auto& [stem, wanted] : level.outer) {
            if (unwanted(level, stem) && level.sat->needed(!wanted)) {
                reason.stems.push_back(stem);
            }
        }
        return reason;
    }

    /// The player at `depth` lost for `reason`, and must next time spoil one of its stems.
    void refine(int depth, const Reason& reason) {
        Clause spoil;
        for (const StemId stem : reason.stems) {
            spoil.push_back(wantedLiteral(depth, stem));
        }
        levels_[depth].sat->add(spoil);
    }

    /// Turns the reason for a win after the move into the reason for a win before it.
    Reason recordWin(int depth, Reason after) {
        const Level& level = levels_[depth];
        after.stems.insert(after.stems.end(), level.due.begin(), level.due.end());
        Reason before{after.winner, {}};
        for (const StemId id : after.stems) {
            const Stem& stem = stems_[id.value];
            const bool playedHere = stem.block == depth;
            if (playedHere && values_.value(stem.literals) == true) {
                continue;
            }
            const StemId earlier = playedHere ? stem.shorter : id;
            if (earlier != emptyStem) {
                before.stems.push_back(earlier);
            }
        }
        std::ranges::sort(before.stems);
        before.stems.erase(std::ranges::unique(before.stems).begin(), before.stems.end());

        LearnedRule& rule = rules_.emplace_back(LearnedRule{depth, before.stems, {}});
        for (const Variable variable : level.block.variables) {
            if (values_.value(variable) == true) {
                rule.setTrue.push_back(variable);
            }
        }
        return before;
    }

    QbfStrategy strategyOf(Quantifier winner) {
        QbfStrategy strategy{winner, {}, {}};
        std::vector<std::optional<ConditionId>> conditionOf(stems_.size());
        for (LearnedRule& learned : rules_) {
            const Block& block = levels_[learned.block].block;
            if (block.quantifier != winner || block.variables.empty()) {
                continue;
            }
            QbfRule& rule =
                strategy.rules.emplace_back(QbfRule{learned.block, {}, std::move(learned.setTrue)});
            for (const StemId stem : learned.stems) {
                std::optional<ConditionId>& condition = conditionOf[stem.value];
                if (!condition) {
                    condition = ConditionId(countOf(strategy.conditions));
                    strategy.conditions.push_back(literalsOf(stem));
                }
                rule.when.push_back(*condition);
            }
        }
        return strategy;
    }

    Clause literalsOf(StemId id) const {
        Clause literals;
        for (; id != emptyStem; id = stems_[id.value].shorter) {
            literals.insert(literals.end(), stems_[id.value].literals.begin(),
                            stems_[id.value].literals.end());
        }
        return literals;
    }

    Budget& budget_;
    std::vector<Level> levels_;
    std::vector<Stem> stems_;
    std::vector<int> blockOf_;
    std::vector<Literal> local_;
    Assignment values_;
    std::vector<LearnedRule> rules_;
    /// The block that is to be played, and why the play after it was won, if it has been.
    int depth_ = 0;
    std::optional<Reason> reason_;
};

}  // namespace

std::unique_ptr<Search> clausalAbstraction(const Formula& formula, Budget& budget) {
    return std::make_unique<ClausalAbstraction>(formula, budget);
}

}  // namespace gadgetry::qbf
