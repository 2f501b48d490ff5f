#include <algorithm>
#include <set>

#include "core/board/formula_board.hpp"
#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/formula/reduction/term_origins.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/normal_forms.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::formula {
namespace {

struct Form {
    Message name;
    Message caption;
    /// What a variable that the conversion adds is for.
    Message addedRole;
    bool (*alreadyHas)(const Formula&);
    NarrowedFormula (*convert)(const Formula&);
    /// If given, the prefix must be this quantifier's block and then the other's.
    std::optional<Quantifier> outerOfTwoBlocks = {};
};

/// For a conversion that keeps a CNF's clauses as they are, or does not start from one.
NarrowedFormula keepingClauses(const Formula& source, Formula result) {
    std::vector<int> same;
    for (int index = 0; source.cnf() != nullptr && index < countOf(*source.cnf()); ++index) {
        same.push_back(index);
    }
    return {std::move(result), std::move(same)};
}

std::int64_t partsOf(const Formula& formula) {
    std::int64_t parts = countOf(formula.prefix);
    for (const Gate& gate : circuitOf(formula).gates) {
        parts += 1 + countOf(gate.inputs) + countOf(gate.bound);
    }
    return parts;
}

class NormalFormStage final : public Reduction {
public:
    explicit NormalFormStage(Form form) : form_(std::move(form)) {}

    Message name() const override { return form_.name; }

    std::string targetGame() const override { return "formula"; }

    bool needed(const Board& source) const override {
        return !form_.alreadyHas(*source.formula()) || !hasBlocksInOrder(*source.formula());
    }

    std::optional<Diagnostic> objection(const Board& source, Budget& /*budget*/) const override {
        if (hasBlocksInOrder(*source.formula())) {
            return std::nullopt;
        }
        return Diagnostic{Severity::Error,
                          form_.outerOfTwoBlocks == Quantifier::Exists
                              ? msg("reduce",
                                    "A restricted defender announces her values at the start, so "
                                    "every ∃ must come before every ∀.")
                              : msg("reduce",
                                    "A restricted attacker announces his values at the start, so "
                                    "every ∀ must come before every ∃.")};
    }

    /// Converting is as quick as estimating, and exact.
    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return {partsOf(form_.convert(*source.formula()).formula)};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        const Formula& before = *source.formula();
        NarrowedFormula converted = form_.convert(before);
        const auto after = std::make_shared<const Formula>(std::move(converted.formula));
        Construction construction(BoardKind::Formula, budget);
        construction.open({form_.name, needed(source)
                                           ? form_.caption
                                           : msg("reduce", "The formula has this form already.")});
        construction.formula(after);
        for (const Binding& binding : after->prefix) {
            const ElementId variable = ElementId::variable(binding.variable.value);
            if (binding.variable.value <= before.variableCount()) {
                construction.as(msg("reduce", "The same variable as before"), {variable});
            } else {
                construction.as(form_.addedRole, {});
            }
            construction.claim({variable});
        }
        if (after->cnf() != nullptr) {
            claimClauses(construction, before, *after->cnf(), converted.wholeClause);
        } else {
            claimTerms(construction, before, *after);
        }
        construction.close();
        auto [board, trace] = construction.finish();
        return {std::move(board), std::move(trace)};
    }

private:
    bool hasBlocksInOrder(const Formula& formula) const {
        const auto isOuter = [this](const Binding& binding) {
            return binding.quantifier == form_.outerOfTwoBlocks;
        };
        return !form_.outerOfTwoBlocks || std::ranges::is_partitioned(formula.prefix, isOuter);
    }

    void claimClauses(Construction& construction, const Formula& before, const Cnf& cnf,
                      const std::vector<int>& wholeClause) const {
        int place = 0;
        for (int index = 0; index < countOf(cnf); ++index) {
            const bool inherited = index < countOf(wholeClause);
            if (inherited && (index == 0 || wholeClause[index] != wholeClause[index - 1])) {
                place = 0;
            }
            construction.as(msg("reduce", "Clause"),
                            inherited ? std::vector{ElementId::clause(wholeClause[index])}
                                      : std::vector<ElementId>());
            construction.claim({ElementId::clause(index)});
            for (int at = 0; at < countOf(cnf[index]); ++at) {
                const Variable variable = cnf[index][at].variable();
                if (variable.value > before.variableCount()) {
                    construction.as(form_.addedRole,
                                    inherited ? std::vector{ElementId::clause(wholeClause[index])}
                                              : std::vector<ElementId>());
                } else {
                    construction.as(msg("reduce", "Literal"),
                                    {inherited ? ElementId::literal(wholeClause[index], place++)
                                               : ElementId::variable(variable.value)});
                }
                construction.claim({ElementId::literal(index, at)});
            }
        }
    }

    Form form_;
};

/// A board grows with each term and each variable, and its search about threefold with each term.
Formula shorterDnfOf(const Formula& formula) {
    Formula named = toDnf(formula);
    const auto sizeOf = [](const Formula& dnf) {
        return dnf.prefix.size() + termsOf(dnf).value_or(Terms()).size();
    };
    std::optional<Formula> tabled = toTabledDnf(formula);
    return tabled && sizeOf(*tabled) < sizeOf(named) ? std::move(*tabled) : std::move(named);
}

bool hasWidthThree(const Formula& formula) {
    return std::ranges::all_of(*formula.cnf(),
                               [](const Clause& clause) { return clause.size() <= 3; });
}

bool alternates(const Formula& formula) {
    return formula.prefix.size() % 2 == 1 &&
           formula.prefix.front().quantifier == Quantifier::Exists &&
           blocksOf(formula.prefix).size() == formula.prefix.size();
}

std::shared_ptr<const Reduction> padding(std::optional<Quantifier> outerOfTwoBlocks) {
    return std::make_shared<NormalFormStage>(Form{
        msg("reduce", "Padded prefix"),
        msg("reduce",
            "Variables that occur in no term are put between equal quantifiers, so that the "
            "players alternate as in the paper's Theorem 4. No choice needs to depend on them, "
            "which keeps the winner's strategy short."),
        msg("reduce", "Filler: a variable that occurs nowhere"),
        [](const Formula& formula) {
            return withPaddedPrefix(formula).prefix.size() == formula.prefix.size();
        },
        [](const Formula& formula) { return keepingClauses(formula, withPaddedPrefix(formula)); },
        outerOfTwoBlocks});
}

}  // namespace

std::shared_ptr<const Reduction> prenex() {
    return std::make_shared<NormalFormStage>(
        Form{msg("reduce", "Prenex form"),
             msg("reduce",
                 "Every quantifier moves to the front, so that the variables can be set one after "
                 "another. One that passes a negation turns into its opposite, and variables that "
                 "would clash get new names."),
             msg("reduce", "A renamed copy of a bound variable"),
             [](const Formula& formula) { return formula.isPrenex(); },
             [](const Formula& formula) { return keepingClauses(formula, toPrenex(formula)); }});
}

std::shared_ptr<const Reduction> cnf() {
    return std::make_shared<NormalFormStage>(
        Form{msg("reduce", "CNF"),
             msg("reduce",
                 "Gadgets test one clause at a time, so the matrix becomes an and of ors. Small "
                 "parts are multiplied out. A part that would grow too much is named by a new "
                 "existential variable instead."),
             msg("reduce", "A new variable that names a part of the matrix"),
             [](const Formula& formula) { return formula.cnf() != nullptr; },
             [](const Formula& formula) { return keepingClauses(formula, toCnf(formula)); }});
}

std::shared_ptr<const Reduction> dnf() {
    return std::make_shared<NormalFormStage>(
        Form{msg("reduce", "DNF"),
             msg("reduce",
                 "The matrix becomes an or of ands, called terms. With few variables, they are "
                 "read off its truth table. Otherwise small parts are multiplied out, and a part "
                 "that would grow too much is named by a new universal variable."),
             msg("reduce", "A new variable that names a part of the matrix"), isDnf,
             [](const Formula& formula) {
                 return NarrowedFormula{isDnf(formula) ? formula : shorterDnfOf(formula), {}};
             }});
}

std::shared_ptr<const Reduction> claimedDnf() {
    return std::make_shared<NormalFormStage>(
        Form{msg("reduce", "Tseitin DNF"),
             msg("reduce",
                 "Each clause gets a new innermost universal variable, by which ∀ claims that the "
                 "clause is false. ∃ wins if nothing is claimed, or a claimed clause has a true "
                 "literal. So ∀'s last choices need no search: they are read off the clauses."),
             msg("reduce", "A new variable that claims a clause to be false"),
             [](const Formula&) { return false; },
             [](const Formula& formula) { return NarrowedFormula{toClaimedDnf(formula), {}}; },
             Quantifier::Forall});
}

std::shared_ptr<const Reduction> paddedPrefix() {
    return padding(std::nullopt);
}

std::shared_ptr<const Reduction> paddedTwoBlocks() {
    return padding(Quantifier::Exists);
}

std::shared_ptr<const Reduction> widthThree() {
    return std::make_shared<NormalFormStage>(Form{
        msg("reduce", "Width 3"),
        msg("reduce",
            "Each long clause is cut into clauses of three literals. A new innermost existential "
            "variable links each part to the next: it can excuse either of the two, but not both."),
        msg("reduce", "A new variable that links two parts of a long clause"), hasWidthThree,
        toWidthThree});
}

std::shared_ptr<const Reduction> alternating() {
    return std::make_shared<NormalFormStage>(Form{
        msg("reduce", "Alternating prefix"),
        msg("reduce",
            "Players take turns, so the prefix must read ∃∀∃…∃. Variables that occur in no clause "
            "fill the gaps; their values change nothing."),
        msg("reduce", "Filler: a variable that occurs nowhere"), alternates,
        [](const Formula& formula) { return keepingClauses(formula, toAlternating(formula)); }});
}

std::function<Board()> typed(const char* text) {
    return [text] {
        Warnings none;
        return boardOf(orRefuse(readTypedFormula(text, none)));
    };
}

}  // namespace gadgetry::formula
