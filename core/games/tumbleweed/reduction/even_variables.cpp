#include <algorithm>

#include "core/games/schaefer/schaefer.hpp"
#include "core/games/tumbleweed/reduction/reduction.hpp"
#include "core/logic/formula.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::tumbleweed {
namespace {

Formula withEvenVariables(Formula formula) {
    while (formula.prefix.empty() || formula.prefix.size() % 2 != 0) {
        std::string name = "spare";
        while (std::ranges::count(formula.names, name) > 0) {
            name += '_';
        }
        formula.names.push_back(std::move(name));
        formula.prefix.push_back({Quantifier::Exists, Variable(formula.variableCount())});
    }
    if (Cnf& cnf = std::get<Cnf>(formula.matrix); cnf.empty()) {
        cnf = {{Literal::of(formula.prefix.front().variable, true)}};
    }
    formula.typed.clear();
    return formula;
}

class EvenVariables final : public Reduction {
public:
    Message name() const override { return msg("tumbleweed", "Even variables"); }

    std::string targetGame() const override { return schaefer::descriptor().id; }

    bool needed(const Board& source) const override {
        const Formula& formula = *source.formula();
        return formula.prefix.empty() || formula.prefix.size() % 2 != 0 || formula.cnf()->empty();
    }

    std::optional<Diagnostic> objection(const Board& source, Budget& /*budget*/) const override {
        return objectionToTurn(source);
    }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return {countOf(source.formula()->prefix) + 2};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        const Formula& given = *source.formula();
        const auto padded = std::make_shared<const Formula>(withEvenVariables(given));
        Construction construction(BoardKind::Formula, budget);
        construction.open(
            {name(), given.cnf()->empty()
                         ? msg("tumbleweed",
                               "The board needs a clause and an even number of variables. Red "
                               "satisfies this clause with its first move, so it still wins.")
                         : msg("tumbleweed",
                               "Both sides must get equally many variables. One that is in no "
                               "clause changes nothing: taking it is a pass, and by Claim 2 a pass "
                               "never helps.")});
        construction.formula(padded);
        const auto account = [&](ElementId part, bool kept) {
            construction.as(kept ? msg("tumbleweed", "As in the source")
                                 : msg("tumbleweed", "Added; the winner does not depend on it"),
                            kept ? std::vector{part} : std::vector<ElementId>());
            construction.claim({part});
        };
        for (const Binding& binding : padded->prefix) {
            account(ElementId::variable(binding.variable.value),
                    binding.variable.value <= given.variableCount());
        }
        for (int clause = 0; clause < countOf(*padded->cnf()); ++clause) {
            account(ElementId::clause(clause), !given.cnf()->empty());
            for (int place = 0; place < countOf((*padded->cnf())[clause]); ++place) {
                account(ElementId::literal(clause, place), !given.cnf()->empty());
            }
        }
        construction.close();
        auto [board, trace] = construction.finish();
        return {std::move(board), std::move(trace)};
    }
};

}  // namespace

std::shared_ptr<const Reduction> evenVariables() {
    return std::make_shared<EvenVariables>();
}

}  // namespace gadgetry::tumbleweed
