#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <map>

#include "core/base/interruption.hpp"
#include "core/games/schaefer/rules/rules.hpp"
#include "core/search/chosen_play.hpp"

namespace gadgetry::schaefer {
namespace {

/// Some of the variables that still matter, one bit each.
using Bits = std::uint64_t;
/// The free variables of each clause that Red has yet to satisfy.
using Remainder = std::vector<Bits>;

constexpr int mostVariables = 64;

/// It never tries a pass, which by Claim 2 is no better than any variable.
class PositiveSolver {
public:
    PositiveSolver(const Cnf& cnf, const Assignment& start, Budget& budget)
        : cnf_(cnf), budget_(budget) {
        for (const Clause& clause : cnf) {
            interruptionPoint();
            for (const Literal literal : start.value(clause) == true ? Clause() : clause) {
                if (!start.value(literal).has_value()) {
                    places_.try_emplace(literal.variable(), countOf(places_));
                }
            }
        }
    }

    int variableCount() const { return countOf(places_); }

    /// These refuse (see `guarded`) when the budget is spent.
    bool redWins(const SchaeferRules::State& state) {
        return redWins(remainderOf(state.values), state.side);
    }

    /// A winning move if there is one, and else the one that looks best.
    Variable bestMove(const SchaeferRules::State& state) {
        const Remainder remainder = remainderOf(state.values);
        const std::vector<int> places = promising(remainder);
        const auto winning = std::ranges::find_if(
            places, [&](int place) { return winsFor(state.side, remainder, place); });
        const int place = winning == places.end() ? places.front() : *winning;
        return std::ranges::find(places_, place, &std::pair<const Variable, int>::second)->first;
    }

private:
    Remainder remainderOf(const Assignment& values) const {
        Remainder remainder;
        for (const Clause& clause : cnf_) {
            if (values.value(clause) == true) {
                continue;
            }
            Bits& free = remainder.emplace_back();
            for (const Literal literal : clause) {
                if (!values.value(literal).has_value()) {
                    free |= Bits{1} << places_.at(literal.variable());
                }
            }
        }
        return remainder;
    }

    /// The chance that random values falsify the clause.
    static double dangerOf(Bits clause) { return std::ldexp(1, -std::popcount(clause)); }

    /// The variables that occur, by the danger that they hold. A clause's last one must be taken.
    static std::vector<int> promising(const Remainder& remainder) {
        std::array<double, mostVariables> danger{};
        for (const Bits clause : remainder) {
            if (std::has_single_bit(clause)) {
                return {std::countr_zero(clause)};
            }
            for (Bits rest = clause; rest != 0; rest &= rest - 1) {
                danger[std::countr_zero(rest)] += dangerOf(clause);
            }
        }
        std::vector<int> places;
        for (int place = 0; place < mostVariables; ++place) {
            if (danger[place] > 0) {
                places.push_back(place);
            }
        }
        std::ranges::stable_sort(places, std::greater(), [&](int place) { return danger[place]; });
        return places;
    }

    bool winsFor(Side mover, Remainder remainder, int place) {
        const Bits taken = Bits{1} << place;
        if (mover == Side::First) {
            std::erase_if(remainder, [&](Bits clause) { return (clause & taken) != 0; });
        }
        for (Bits& clause : remainder) {
            clause &= ~taken;
        }
        return redWins(std::move(remainder), opponent(mover)) == (mover == Side::First);
    }

    /// Erdős and Selfridge: Red, to move, can keep the summed danger from growing, and a lost
    /// clause would make it 1. The sum is rounded up, so that it is exact arithmetic.
    static bool isSafe(const Remainder& remainder, Side mover) {
        constexpr int precision = 32;
        Bits danger = 0;
        for (const Bits clause : remainder) {
            danger += Bits{1} << std::max(0, precision - std::popcount(clause));
        }
        return danger < Bits{1} << (mover == Side::First ? precision : precision - 1);
    }

    bool redWins(Remainder remainder, Side mover) {
        spendOrRefuse(budget_);
        std::ranges::sort(remainder);
        remainder.erase(std::ranges::unique(remainder).begin(), remainder.end());
        if (isSafe(remainder, mover) || remainder.front() == 0) {
            return isSafe(remainder, mover);
        }
        Key key(reinterpret_cast<const char*>(remainder.data()), remainder.size() * sizeof(Bits));
        key += static_cast<char>(mover);
        if (const std::optional<bool> known = table_.find(key)) {
            return *known;
        }
        const bool moverWins = std::ranges::any_of(
            promising(remainder), [&](int place) { return winsFor(mover, remainder, place); });
        table_.insert(key, moverWins == (mover == Side::First));
        return moverWins == (mover == Side::First);
    }

    const Cnf& cnf_;
    Budget& budget_;
    std::map<Variable, int> places_;
    StateTable<bool> table_;
};

}  // namespace

Verdict SchaeferRules::solve(SolveOptions options, Budget& budget) const {
    PositiveSolver solver(*formula_->cnf(), initial_.values, budget);
    if (solver.variableCount() > mostVariables) {
        return {.basis = msg("schaefer",
                             "The open clauses have %1 free variables, and the solver "
                             "takes at most %2.")
                             .arg(solver.variableCount())
                             .arg(mostVariables)};
    }
    const auto choose = [&](const State& state) { return solver.bestMove(state); };
    const ChosenPlay<SchaeferRules> chosen(*this, choose);
    Verdict verdict;
    const Status finished = guarded([&] {
        const Outcome outcome = winFor(solver.redWins(initial_) ? Side::First : Side::Second);
        Line line = chosen.line(mostVariables);
        verdict = {.outcome = outcome,
                   .basis = msg("schaefer",
                                "The search tried every reply that can matter, until a "
                                "clause was lost or the bound of Erdős and Selfridge "
                                "showed that none can be."),
                   .line = std::move(line)};
        if (options.certificate && countOf(variables_) <= mostVariables) {
            verdict.certificate = chosen.certificate(outcome, budget);
            // The answers to passes multiply a strategy's size, and Claim 2 can stand in for them.
            if (!hasCertificate(verdict.certificate)) {
                SchaeferRules strict = *this;
                strict.passing_ = Passing::Forbidden;
                verdict.certificate =
                    ChosenPlay<SchaeferRules>(strict, choose).certificate(outcome, budget);
            }
        }
        return Done{};
    });
    assert(finished || budget.exhausted());
    return verdict;
}

}  // namespace gadgetry::schaefer
