#include "core/teaching/instances.hpp"

#include <algorithm>
#include <set>

#include "core/board/formula_board.hpp"
#include "core/lab/campaign.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/random_formula.hpp"

namespace gadgetry {
namespace {

Board candidateOf(const InstanceShape& shape, std::uint64_t seed) {
    if (shape.route != nullptr && shape.route->sample) {
        return instanceFor({shape.route, {}, shape.size}, seed);
    }
    const Descriptor& game = shape.game->descriptor();
    if (game.board == BoardKind::Formula && game.palette.showsQuantifiers) {
        return boardOf(randomFormula(seed, {shape.size, shape.size, 2, shape.size > 3 ? 3 : 2}));
    }
    return shape.game->sample(seed);
}

}  // namespace

bool isTidy(const Formula& formula) {
    Terms rows = formula.cnf() != nullptr ? *formula.cnf() : termsOf(formula).value_or(Terms());
    std::set<Variable> occurring;
    bool hasNegation = false;
    bool hasUnit = false;
    for (Term& row : rows) {
        std::set<Variable> own;
        for (const Literal literal : row) {
            own.insert(literal.variable());
            hasNegation = hasNegation || !literal.positive();
        }
        if (own.size() < row.size() || row.empty()) {
            return false;
        }
        hasUnit = hasUnit || row.size() == 1;
        occurring.merge(own);
        std::ranges::sort(row);
    }
    for (const Term& row : rows) {
        const auto holdsRow = [&](const Term& other) { return std::ranges::includes(other, row); };
        if (std::ranges::count_if(rows, holdsRow) > 1) {
            return false;
        }
    }
    return rows.size() > 1 && countOf(occurring) == formula.variableCount() &&
           !(hasUnit && hasNegation);
}

std::optional<Instance> drawInstance(const InstanceShape& shape, std::uint64_t seed,
                                     Budget& budget) {
    // One thread and a limit in nodes make the search end alike on every machine.
    constexpr SearchLimits glance{.nodes = 5'000};
    spendOrRefuse(budget, 0);
    const Board board = candidateOf(shape, seed);
    if (board.formula() && !isTidy(*board.formula())) {
        return std::nullopt;
    }
    const Result<std::unique_ptr<Match>> match = shape.game->start(board, Depiction::Off);
    if (!match || (*match)->outcome() != Outcome::Open ||
        (shape.route != nullptr && findObjection({shape.route, board}, budget))) {
        return std::nullopt;
    }
    Budget searching(glance);
    const Verdict verdict = orRefuse(shape.game->solve(board, {.certificate = false}, searching));
    if (verdict.outcome == Outcome::Open || verdict.outcome == Outcome::Draw) {
        return std::nullopt;
    }
    return Instance{board, verdict};
}

}  // namespace gadgetry
