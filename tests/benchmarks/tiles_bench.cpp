#include <benchmark/benchmark.h>

#include "core/catalog.hpp"
#include "core/lab/campaign.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

/// Ten seeded sources of 20 nodes or 6 variables, through each route to a game on tiles. Tron's
/// arenas of that size are past the limit.
void buildTileLevels(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        for (const auto& [from, to] : {std::pair("graph", "boulder-dash"),
                                       {"graph", "skweek"},
                                       {"graph", "pipe-mania"},
                                       {"graph", "lode-runner"},
                                       {"graph", "pac-man"},
                                       {"graph", "lemmings"},
                                       {"graph", "starcraft"},
                                       {"formula", "doom"},
                                       {"formula", "prince-of-persia"},
                                       {"formula", "puzzle-bobble"},
                                       {"connectivity", "mindbender"},
                                       {"connectivity", "deflektor"}}) {
            const Route* route = findRoute(from, to, "");
            for (int seed = 0; seed < 10; ++seed) {
                const Board source =
                    instanceFor({route, {}, route->sourceGame == "formula" ? 6 : 20}, seed);
                Budget clock;
                must(buildChain({route, source}, clock));
                state.counters["slowest_s"].value =
                    std::max(state.counters["slowest_s"].value, clock.seconds());
            }
        }
    }
}

BENCHMARK(buildTileLevels)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gadgetry::test
