#include "core/lab/exercises.hpp"

#include <algorithm>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/lab/campaign.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/random_formula.hpp"

namespace gadgetry {

std::int64_t partsOf(const Board& board) {
    std::int64_t parts = std::max<std::int64_t>(
        board.extent().cells(),
        board.kind() == BoardKind::Hex ? countOf(board.stacks()) : countOf(board.nodes()));
    if (board.kind() == BoardKind::Hex && board.extent().cells() > 0) {
        parts = (3 * parts + 1) / 4;
    }
    for (const auto& [id, edge] : board.edges()) {
        parts += edge.length;
    }
    if (const std::shared_ptr<const Formula>& formula = board.formula()) {
        for (const Clause& row :
             formula->cnf() != nullptr ? *formula->cnf() : termsOf(*formula).value_or(Terms())) {
            parts += countOf(row);
        }
    }
    return parts;
}

std::vector<SizeSample> sampleSizes(const Route& route, Budget& budget) {
    constexpr int largest = 12;
    constexpr std::int64_t mostParts = 400'000;
    std::vector<SizeSample> samples;
    for (int size = 1; size <= largest; ++size) {
        const bool plain = route.sourceGame == "formula" && !route.sample;
        const Result<Board> source = guarded([&] {
            return plain ? boardOf(randomFormula(1, {size, size, 2, 3}))
                         : instanceFor(
                               {&route, {}, route.sourceGame == "formula" ? size : 2 * size}, 1);
        });
        const Result<Chain> chain = source ? buildChain({&route, *source}, budget) : source.error();
        if (chain) {
            samples.push_back({partsOf(*source), partsOf(chain->result())});
        }
        if (chain && samples.back().result > mostParts) {
            break;
        }
    }
    std::ranges::sort(samples, {}, &SizeSample::source);
    return samples;
}

std::vector<Exercise> makeExercises(const Game& game, const Route* route, std::uint32_t seed,
                                    int count, Budget& budget) {
    constexpr int triesEach = 30;
    constexpr std::int64_t mostNodes = 20'000;
    if (route != nullptr && route->faulty) {
        refuse(msg("export", "A route that is broken on purpose gives no answer key."));
    }
    const Game& asked = route != nullptr ? route->source() : game;
    std::vector<Exercise> found;
    std::map<Outcome, int> outcomes;
    for (int tried = 0; countOf(found) < count && tried < triesEach * count; ++tried) {
        spendOrRefuse(budget, 0);
        const std::uint64_t own =
            std::uint64_t{seed} * mostExercises * triesEach + static_cast<std::uint64_t>(tried);
        const Board board =
            route != nullptr
                ? instanceFor(
                      {route,
                       {},
                       asked.descriptor().board == BoardKind::Formula ? 3 : route->trialSize},
                      own)
                : asked.sample(own);
        Budget slice = Budget::slice(budget, mostNodes);
        const Verdict verdict = orRefuse(asked.solve(board, {.certificate = false}, slice));
        const bool fussy = 2 * tried < triesEach * count;
        if (verdict.outcome == Outcome::Open ||
            orRefuse(asked.start(board, Depiction::Off))->outcome() != Outcome::Open ||
            (fussy && 2 * outcomes[verdict.outcome] >= count) ||
            std::ranges::count(found, board, &Exercise::board) > 0) {
            continue;
        }
        ++outcomes[verdict.outcome];
        found.push_back({&asked, board, verdict,
                         route != nullptr ? std::make_shared<const Chain>(
                                                orRefuse(buildChain({route, board}, budget)))
                                          : nullptr});
    }
    if (countOf(found) < count) {
        refuse(msg("export", "Only %1 different small instances were found. Ask for fewer.")
                   .arg(countOf(found)));
    }
    // Otherwise the rarer answer would always come last.
    Random random(seed);
    for (int index = count - 1; index > 0; --index) {
        std::swap(found[index], found[random.below(index + 1)]);
    }
    return found;
}

}  // namespace gadgetry
