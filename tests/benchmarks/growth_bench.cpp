// Whether the work on a reduction grows as its output does.

#include <QImage>

#include <benchmark/benchmark.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/lab/campaign.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"
#include "widgets/export/figure.hpp"

namespace gadgetry::test {

namespace {

struct Effort {
    double parts = 0;
    std::map<std::string, double> seconds;
};

Board sourceFor(const Route& route, int size) {
    if (findGame(route.sourceGame)->descriptor().board != BoardKind::Formula) {
        return instanceFor({&route, {}, size}, 1);
    }
    Formula formula = randomFormula(1, {size, size, 3, 3});
    if (route.sourceGame == "schaefer") {
        for (Binding& binding : formula.prefix) {
            binding.quantifier = Quantifier::Exists;
        }
        for (Clause& clause : std::get<Cnf>(formula.matrix)) {
            std::ranges::transform(clause, clause.begin(), [](Literal literal) {
                return Literal::of(literal.variable(), true);
            });
        }
    }
    return boardOf(formula);
}

Effort effortAt(const Route& route, int size) {
    const Board source = sourceFor(route, size);
    Effort effort;
    const auto time = [&](const char* name, const auto& work) {
        const Budget clock;
        work();
        effort.seconds[name] = clock.seconds();
    };
    Budget unlimited;
    std::shared_ptr<const Chain> chain;
    time("build", [&] {
        chain = std::make_shared<const Chain>(must(buildChain({&route, source}, unlimited)));
    });
    const Board& board = chain->result();
    effort.parts = static_cast<double>(board.extent().cells() + countOf(board.stacks()) +
                                       countOf(board.nodes()) + countOf(board.edges()));
    Stepper stepper(chain);
    time("step", [&] {
        for (int position = 1; position <= stepper.lastPosition(); ++position) {
            stepper.goTo(position);
        }
    });
    time("save", [&] { benchmark::DoNotOptimize(writeDocument(documentOf(*chain))); });
    time("draw", [&] {
        const Picture picture = pictureOf(figureOf(stepper));
        const double longest = std::max(picture.size.width(), picture.size.height());
        benchmark::DoNotOptimize(imageOf(picture, 1920 / longest, Ink::Colour));
    });
    return effort;
}

/// Each counter is the time per part of the larger output over that of the smaller: 1 is linear.
void growth(benchmark::State& state, const char* from, const char* to, int usual, int large) {
    const Route& route = *findRoute(from, to, "");
    for ([[maybe_unused]] auto round : state) {
        // Once beforehand, so that fonts and sprites are loaded.
        effortAt(route, usual);
        const Effort small = effortAt(route, usual);
        const Effort big = effortAt(route, large);
        state.counters["output"] = big.parts / small.parts;
        for (const auto& [name, seconds] : big.seconds) {
            state.counters[name] = seconds / small.seconds.at(name) / (big.parts / small.parts);
        }
    }
}

BENCHMARK_CAPTURE(growth, maze, "formula", "maze", 20, 200)->Iterations(1);
BENCHMARK_CAPTURE(growth, geography, "formula", "geography", 20, 200)->Iterations(1);
BENCHMARK_CAPTURE(growth, ncl, "formula", "ncl", 4, 16)->Iterations(1);
BENCHMARK_CAPTURE(growth, spiders, "formula", "spiders", 4, 9)->Iterations(1);
BENCHMARK_CAPTURE(growth, hive, "formula", "hive", 4, 20)->Iterations(1);
BENCHMARK_CAPTURE(growth, snowman, "ncl", "snowman", 8, 36)->Iterations(1);
BENCHMARK_CAPTURE(growth, tumbleweed, "schaefer", "tumbleweed", 3, 7)->Iterations(1);
BENCHMARK_CAPTURE(growth, tour, "graph", "maze", 12, 64)->Iterations(1);

}  // namespace
}  // namespace gadgetry::test
