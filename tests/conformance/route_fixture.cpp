#include "tests/conformance/route_fixture.hpp"

#include <algorithm>

#include "core/board/formula_board.hpp"
#include "core/lab/campaign.hpp"

namespace gadgetry::test {
namespace {

std::vector<Board> degenerateSources(const Route& route) {
    if (route.source().descriptor().board != BoardKind::Formula) {
        return {};
    }
    std::vector<Board> sources = {boardOf(parse("true")), boardOf(parse("false"))};
    // A route with samples of its own takes only formulas of some shape.
    if (!route.sample) {
        for (const char* text : {"forall x: true", "exists x: x & false", "forall x: x | !x",
                                 "exists x: x | x | x | x | x"}) {
            sources.push_back(boardOf(parse(text)));
        }
    }
    return sources;
}

/// A route that can bear the usual size also gets formulas that are not in any normal form.
Board randomSource(const Route& route, int seed, int size) {
    if (route.sample || route.trialSize < Route().trialSize ||
        route.source().descriptor().board != BoardKind::Formula) {
        return instanceFor({&route, {}, size}, seed);
    }
    return seed % 4 == 0 && !route.faulty ? boardOf(randomCircuit(seed, true))
                                          : route.source().sample(seed);
}

/// A cell is a byte, and any other element an entry in a map.
std::int64_t workOf(const Chain& chain) {
    constexpr std::int64_t cellsPerEntry = 100;
    std::int64_t work = 0;
    for (const ChainLink& link : chain.links) {
        const Board& board = link.stage.board;
        work += board.extent().cells() +
                cellsPerEntry * (std::ssize(board.stacks()) + std::ssize(board.nodes()) +
                                 std::ssize(board.edges()));
    }
    return work;
}

}  // namespace

std::shared_ptr<const Chain> RouteTest::build(const Board& source, const Variation& variation) {
    Budget unlimited;
    return std::make_shared<const Chain>(
        must(buildChain({&route(), source, variation}, unlimited)));
}

int RouteTest::forEachSource(const Trial& trial, int size) {
    constexpr int mostSeeds = 120;
    constexpr std::int64_t allowance = 300'000;
    const std::vector<Board> degenerate = degenerateSources(route());
    std::int64_t work = 0;
    int tried = 0;
    for (int seed = -countOf(degenerate);
         seed < leastSeeds || (seed < mostSeeds && work < allowance); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto chain =
            build(seed < 0 ? degenerate[-seed - 1] : randomSource(route(), seed, size));
        work += workOf(*chain);
        ++tried;
        if (!trial(seed, chain) || HasFatalFailure()) {
            break;
        }
    }
    return tried;
}

std::vector<const Route*> routesWhere(const std::function<bool(const Route&)>& wanted) {
    std::vector<const Route*> chosen;
    for (const Route& route : routes()) {
        if (wanted(route)) {
            chosen.push_back(&route);
        }
    }
    return chosen;
}

std::string routeName(const testing::TestParamInfo<const Route*>& info) {
    std::string name = info.param->sourceGame + "_" + info.param->id;
    std::ranges::replace(name, '-', '_');
    return name;
}

}  // namespace gadgetry::test
