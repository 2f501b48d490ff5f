#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/lab/rig.hpp"
#include "core/games/tumbleweed/rules/field.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {
namespace {

constexpr int mostRigCells = 100;

/// The steps to the neighbours on which a stone can still be put.
std::vector<Cell> openSteps(const Board& board, Cell cell) {
    std::vector<Cell> steps;
    std::ranges::copy_if(hexSteps, std::back_inserter(steps), [&](Cell step) {
        return stoneAt(board, cell + step).strength() < fullStrength;
    });
    return steps;
}

/// Where the rig's red and white stone stand for a line: behind its end, to either side.
std::array<Cell, 2> feedersOf(const Board& board, Cell end) {
    const Cell inwards = openSteps(board, end).front();
    return {end + turnedHex(inwards, 2), end + turnedHex(inwards, -2)};
}

bool isWalledIn(const Board& board, Cell cell) {
    return stoneAt(board, cell) == wallStone && openSteps(board, cell).empty();
}

bool hasRoom(const Gadget& gadget, const Port& line) {
    constexpr int leastGap = 3;
    const Board& board = gadget.board;
    const Cell end = line.at.cell();
    const auto crowds = [&](const Port& other) {
        return other.at != line.at && kindOf(board, other) == PortKind::Line &&
               hexDistance(end, other.at.cell()) < leastGap;
    };
    const auto isPlayers = [&](Cell step) {
        return worth(stoneAt(board, end + step).colour()) != 0;
    };
    return openSteps(board, end).size() == 1 && std::ranges::none_of(hexSteps, isPlayers) &&
           std::ranges::none_of(gadget.design.ports, crowds) &&
           std::ranges::all_of(feedersOf(board, end),
                               [&](Cell feeder) { return isWalledIn(board, feeder); });
}

}  // namespace

PortKind kindOf(const Board& board, const Port& port) {
    const Cell cell = port.at.cell();
    if (stoneAt(board, cell) == wallStone) {
        return PortKind::Line;
    }
    const auto walls = std::ranges::count_if(
        hexSteps, [&](Cell step) { return stoneAt(board, cell + step) == wallStone; });
    return stoneAt(board, cell).empty() && walls + 1 == std::ssize(hexSteps) ? PortKind::Territory
                                                                             : PortKind::Move;
}

std::vector<Diagnostic> findRigProblems(const Gadget& gadget) {
    std::vector<Diagnostic> problems = validatePosition(gadget.board);
    if (!problems.empty()) {
        return problems;
    }
    const Field field(gadget.board);
    int cells = 0;
    for (Spot spot; spot.value < field.size(); ++spot.value) {
        cells += field[spot].strength() < fullStrength ? 1 : 0;
    }
    if (cells > mostRigCells || field.side() == largestSide) {
        return {{Severity::Error, msg("tumbleweed",
                                      "A gadget has at most %1 cells that can change, and a side "
                                      "under %2. Fill the rest with grey stones of strength 6.")
                                      .arg(mostRigCells)
                                      .arg(largestSide)}};
    }
    for (const Port& port : gadget.design.ports) {
        if (kindOf(gadget.board, port) == PortKind::Line && !hasRoom(gadget, port)) {
            problems.push_back({Severity::Error,
                                msg("tumbleweed",
                                    "The line %1 must be the end of one corridor, "
                                    "with only walls beside and behind it.")
                                    .arg(port.name),
                                {port.at}});
        }
    }
    return problems;
}

Board rigBoardOf(const Gadget& gadget) {
    const int side = hexagonSide(gadget.board.extent());
    Board board = filledBoard(side + 1, wallStone);
    for (int y = 1 - side; y < side; ++y) {
        const Run row = hexagonRow(side, y);
        for (Cell cell = row.first.cell(); row.contains(ElementId::of(cell)); ++cell.x) {
            putStone(board, cell, stoneAt(gadget.board, cell));
        }
    }
    for (const Port& port : gadget.design.ports) {
        if (kindOf(gadget.board, port) == PortKind::Line) {
            const auto [red, white] = feedersOf(gadget.board, port.at.cell());
            putStone(board, port.at.cell(), {});
            putStone(board, red, {Colour::Red, fullStrength});
            putStone(board, white, {Colour::White, fullStrength});
        }
    }
    return board;
}

}  // namespace gadgetry::tumbleweed
