#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/board/hex.hpp"
#include "core/catalog.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/spare_chain.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

std::map<PieceKind, int> setOf(const Board& board, Side side) {
    std::map<PieceKind, int> set;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            if (hive::sideOf(piece) == side) {
                ++set[piece.kind];
            }
        }
    }
    return set;
}

/// From the saved text of the position alone.
Outcome winnerOfBareHive(const Board& board) {
    const Document bare =
        must(readDocument(builtInCatalog(), writeDocument({findGame("hive"), board})));
    return solve("hive", bare.board, {.certificate = false}).outcome;
}

void expectEqualSetsAndTheWinner(const Route& route, const Formula& formula, int packed) {
    SCOPED_TRACE(route.id + (packed == 1 ? ", packed" : ""));
    Budget unlimited;
    const Board board =
        must(buildChain({&route, boardOf(formula), {{{"packed", packed}}}}, unlimited)).result();
    EXPECT_EQ(setOf(board, hive::black), setOf(board, hive::white));
    EXPECT_FALSE(board.find(hive::beetle));
    EXPECT_EQ(winnerOfBareHive(board),
              naiveTruth(formula) ? Outcome::FirstWins : Outcome::SecondWins);
}

TEST(HiveSets, EveryRouteGivesEqualSetsWithoutBeetlesAndKeepsTheWinner) {
    for (const Route& route : routes()) {
        if (route.sourceGame != "formula" || route.targetGame() != "hive") {
            continue;
        }
        for (const char* text : {"true", "exists x: x", "forall x: x"}) {
            expectEqualSetsAndTheWinner(route, parse(text), 0);
        }
        expectEqualSetsAndTheWinner(route, parse("exists x: x & !x"), 1);
    }
}

TEST(HiveSets, AGeographyGraphGivesEqualSetsToo) {
    const Route* route = findRoute("geography", "hive", "");
    Budget unlimited;
    const Board board = must(buildChain({route, showpieceOf(*route)}, unlimited)).result();
    EXPECT_EQ(setOf(board, hive::black), setOf(board, hive::white));
}

/// The chain may end anywhere in a fold.
TEST(HiveSets, AtEveryLengthTheChainTouchesOnlyItsOwnLinksAndOneGrasshopper) {
    Board table(BoardKind::Hex);
    table.setStack(ElementId::of({0, 0}), {Piece{hive::grasshopper, 0}});
    table.setStack(ElementId::of({0, 1}), {Piece{hive::ant, 1}});
    const Board& cap = findGadget("hive/small-cap")->board;
    const Cell tip = findGadget("hive/small-cap")->design.ports.front().at.cell();
    for (int spare = 0; spare < 90; ++spare) {
        hive::layout::PieceSets sets;
        sets.add({hive::queen, 0}, spare);
        const auto chain =
            hive::layout::spareChainFor(table, sets, {9, 9}).value_or(hive::layout::SpareChain());
        ASSERT_GE(countOf(chain.links), std::max(spare, 1));
        std::set<ElementId> taken = {ElementId::of({0, 0}), ElementId::of({0, 1})};
        for (const auto& [cell, piece] : chain.links) {
            ASSERT_TRUE(taken.insert(ElementId::of(cell)).second);
        }
        for (const auto& [element, stack] : cap.stacks()) {
            const Cell cell = chain.capTip + turnedHex(element.cell() - tip, chain.capTurn);
            ASSERT_TRUE(taken.insert(ElementId::of(cell)).second);
            for (std::size_t link = 0; link + 2 < chain.links.size(); ++link) {
                ASSERT_GE(hexDistance(cell, chain.links[link].first), 3) << spare;
            }
        }
        for (const auto& link : chain.links) {
            const auto isTaken = [&](Cell step) {
                return taken.contains(ElementId::of(link.first + step));
            };
            ASSERT_EQ(std::ranges::count_if(hexSteps, isTaken), 2) << spare;
        }
    }
}

}  // namespace
}  // namespace gadgetry::test
