#include "tests/support/tumbleweed_boards.hpp"

#include <algorithm>

#include "core/base/random.hpp"
#include "core/board/hex.hpp"
#include "core/catalog.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/lab/rig.hpp"
#include "core/games/tumbleweed/solver/door_proof.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using tumbleweed::Colour;
using tumbleweed::Stone;

Stone randomHarm(Random& random) {
    const std::array stones = {tumbleweed::wallStone, Stone(),
                               Stone(Colour::Red, 6), Stone(Colour::White, 6),
                               Stone(Colour::Red, 1), Stone(Colour::White, 1),
                               Stone(Colour::Grey, 1)};
    return stones[random.below(countOf(stones))];
}

/// A straight corridor from a territory's first cell, as far as it touches only walls.
void digTerritory(Board& board, Cell first, int length) {
    const auto fits = [&](Cell from, Cell step) {
        return std::ranges::all_of(hexSteps, [&](Cell side) {
            return step + side == Cell() ||
                   tumbleweed::stoneAt(board, from + step + side) == tumbleweed::wallStone;
        });
    };
    const auto* const step = std::ranges::find_if(
        hexSteps, [&](Cell one) { return fits(first, one) && fits(first + one, one); });
    for (Cell end = first;
         step != hexSteps.end() && length > 1 && fits(end, *step) && board.contains(end + *step);
         --length) {
        end = end + *step;
        tumbleweed::putStone(board, end, {});
    }
}

/// Returns the first cells of its territories.
std::vector<Cell> drawGadget(Board& board, const Gadget& gadget, Cell centre, Random& random) {
    const bool exchanged = random.oneIn(2);
    const auto put = [&](Cell cell, Stone stone) {
        const bool turns = exchanged && worth(stone.colour()) != 0;
        tumbleweed::putStone(board, centre + cell,
                             turns ? Stone(rival(stone.colour()), stone.strength()) : stone);
    };
    const tumbleweed::Field field(gadget.board);
    for (tumbleweed::Spot spot; spot.value < field.size(); ++spot.value) {
        if (field[spot] != tumbleweed::wallStone) {
            put(field.cellOf(spot), random.oneIn(12) ? randomHarm(random) : field[spot]);
        }
    }
    std::vector<Cell> territories;
    for (const Port& port : gadget.design.ports) {
        const tumbleweed::PortKind kind = tumbleweed::kindOf(gadget.board, port);
        if (kind == tumbleweed::PortKind::Line) {
            put(port.at.cell(),
                {static_cast<Colour>(random.between(1, 3)), tumbleweed::fullStrength});
        } else if (kind == tumbleweed::PortKind::Territory) {
            territories.push_back(centre + port.at.cell());
        }
    }
    return territories;
}

}  // namespace

std::optional<int> PlainMargin::find(int mostPositions) {
    mostPositions_ = mostPositions;
    const int margin = search();
    return countOf(known_) < mostPositions ? std::optional(margin) : std::nullopt;
}

int PlainMargin::search() {
    using tumbleweed::TumbleweedRules;
    if (rules_.outcome(state_) != Outcome::Open || countOf(known_) >= mostPositions_) {
        return rules_.margin(state_.field);
    }
    Key key;
    TumbleweedRules::key(state_, key);
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    std::vector<TumbleweedRules::Move> moves;
    TumbleweedRules::moves(state_, moves);
    std::vector<int> margins;
    margins.reserve(moves.size());
    for (const TumbleweedRules::Move move : moves) {
        const TumbleweedRules::Undo undo = TumbleweedRules::make(state_, move);
        margins.push_back(search());
        TumbleweedRules::undo(state_, move, undo);
    }
    return known_[key] = state_.turn.side == Side::First ? std::ranges::max(margins)
                                                         : std::ranges::min(margins);
}

Board randomEndgame(std::uint64_t seed, int weakCells) {
    Random random(seed);
    Board board = tumbleweed::filledBoard(3, tumbleweed::wallStone);
    const auto anyColour = [&] { return static_cast<Colour>(random.between(1, 3)); };
    const auto stepFrom = [&](Cell cell) {
        const Cell next = cell + hexSteps[random.below(countOf(hexSteps))];
        return board.contains(next) ? next : Cell();
    };
    Cell cell;
    for (int count = 0; count < 12; ++count, cell = stepFrom(cell)) {
        tumbleweed::putStone(board, cell, {anyColour(), random.between(4, 6)});
    }
    for (int count = 0; count < weakCells; ++count, cell = stepFrom(cell)) {
        tumbleweed::putStone(board, cell,
                             random.oneIn(2) ? Stone() : Stone(anyColour(), random.between(1, 2)));
    }
    for (const char* key :
         {tumbleweed::whiteToMoveKey, tumbleweed::passesKey, tumbleweed::controlScoresKey}) {
        if (random.oneIn(3)) {
            board.setSetting(key, 1);
        }
    }
    return board;
}

Board randomDoorBoard(std::uint64_t seed) {
    constexpr int side = 56;
    const std::array names = {"variable", "variable",      "variable-one-cell",
                              "incident", "incident-open", "crossing",
                              "clause"};
    Random random(seed);
    Board board = tumbleweed::filledBoard(side, tumbleweed::wallStone);
    std::vector<Cell> territories;
    for (int count = random.between(1, 3); count > 0; --count) {
        const Gadget& gadget =
            *findGadget(std::string("tumbleweed/") + names[random.below(countOf(names))]);
        std::ranges::copy(drawGadget(board, gadget, {28 - 14 * count, 7 * count - 14}, random),
                          std::back_inserter(territories));
    }
    for (const Cell first : territories) {
        digTerritory(board, first, random.between(5, 40));
    }
    for (const char* key : {tumbleweed::whiteToMoveKey, tumbleweed::passesKey}) {
        if (random.oneIn(key == tumbleweed::passesKey ? 8 : 2)) {
            board.setSetting(key, 1);
        }
    }
    return board;
}

Board withLead(Board board, int redsLead) {
    const int side = hexagonSide(board.extent());
    for (int stone = 0; stone < std::abs(redsLead); ++stone) {
        tumbleweed::putStone(
            board, {stone % side, 1 - side + stone / side},
            {redsLead > 0 ? Colour::Red : Colour::White, tumbleweed::fullStrength});
    }
    return board;
}

std::vector<Side> sidesProved(const Board& board) {
    const tumbleweed::TumbleweedRules rules(board);
    const tumbleweed::TerritoryMap map = mapTerritories(contestOf(tumbleweed::Field(board)));
    Budget unlimited;
    std::vector<Side> sides = {Side::First, Side::Second};
    std::erase_if(sides, [&](Side side) { return !proveWin(rules, map, side, unlimited); });
    return sides;
}

Chain reduceToTumbleweed(const Board& formula, const Variation& variation) {
    Budget unlimited;
    return must(
        buildChain({findRoute("formula", "tumbleweed", ""), formula, variation}, unlimited));
}

}  // namespace gadgetry::test
