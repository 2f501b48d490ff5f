#include "core/lab/sizes.hpp"

#include <algorithm>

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

}  // namespace gadgetry
