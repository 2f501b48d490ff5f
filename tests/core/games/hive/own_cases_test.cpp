// Hive's moves against a plain statement of the printed rules, which needs no outside data.

#include <set>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/ways.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

/// The moves of the piece that was lifted from `from`, on the table without it.
class PlainHiveMoves {
public:
    PlainHiveMoves(Board table, Cell from) : table_(std::move(table)), from_(from) {
        Stack rest = table_.stack(ElementId::of(from));
        bug_ = rest.back().kind;
        rest.pop_back();
        table_.setStack(ElementId::of(from), rest);
    }

    bool keepsOneHive() const {
        const Cell first = table_.stacks().begin()->first.cell();
        return connectedCells(first, hexSteps, [this](Cell cell) {
                   return height(cell) > 0;
               }).size() == table_.stacks().size();
    }

    /// The ways in which it may move: its own or, for a Mosquito, those of its neighbours.
    std::set<PieceKind> gaits() const {
        if (bug_ != hive::mosquito || height(from_) > 0) {
            return {bug_ == hive::mosquito ? hive::beetle : bug_};
        }
        std::set<PieceKind> kinds;
        for (const Cell step : hexSteps) {
            if (height(from_ + step) > 0) {
                kinds.insert(table_.stack(ElementId::of(from_ + step)).back().kind);
            }
        }
        return kinds;
    }

    std::vector<Cell> targets(PieceKind gait) const {
        if (gait == hive::queen || gait == hive::pillbug) {
            return walks({from_}, "_");
        }
        if (gait == hive::spider || gait == hive::ladybug) {
            return walks({from_}, gait == hive::spider ? "___" : "^^_");
        }
        std::vector<Cell> found;
        if (gait == hive::ant) {
            std::set<ElementId> seen = {ElementId::of(from_)};
            found = floodCells({from_}, hexSteps, [&](Cell to, Cell at) {
                return height(to) == 0 && canStep(at, to) && seen.insert(ElementId::of(to)).second;
            });
            found.erase(found.begin());
        }
        for (const Cell step : hexSteps) {
            if (gait == hive::beetle && canStep(from_, from_ + step)) {
                found.push_back(from_ + step);
            } else if (gait == hive::grasshopper && height(from_ + step) > 0) {
                found.push_back(hive::landingOf(table_, from_, step));
            }
        }
        return found;
    }

    /// Where a Pillbug on that neighbour may put it.
    std::vector<Cell> throwsOver(Cell pillbug) const {
        return height(from_) == 0 && canStep(from_, pillbug) ? walks({from_, pillbug}, "_")
                                                             : std::vector<Cell>();
    }

private:
    int height(Cell cell) const { return countOf(table_.stack(ElementId::of(cell))); }

    /// Freedom to Move, at any height, and on the ground without losing touch.
    bool canStep(Cell at, Cell to) const {
        const int left = height(at + turnedHex(to - at, 1));
        const int right = height(at + turnedHex(to - at, -1));
        const int level = std::max(height(at), height(to));
        return std::min(left, right) <= level && std::max({left, right, level}) > 0;
    }

    /// One step for each sign: '^' onto a piece, and '_' to the ground. No hex is entered twice.
    std::vector<Cell> walks(const std::vector<Cell>& path, std::string_view steps) const {
        if (steps.empty()) {
            return {path.back()};
        }
        std::vector<Cell> ends;
        for (const Cell step : hexSteps) {
            const Cell next = path.back() + step;
            if ((height(next) > 0) == (steps.front() == '^') && canStep(path.back(), next) &&
                std::ranges::count(path, next) == 0) {
                std::vector<Cell> longer = path;
                longer.push_back(next);
                std::ranges::copy(walks(longer, steps.substr(1)), std::back_inserter(ends));
            }
        }
        return ends;
    }

    Board table_;
    Cell from_;
    PieceKind bug_;
};

std::set<std::string> plainWhiteMoves(const Board& table) {
    std::set<std::string> moves;
    const auto isWhiteOnTop = [&](Cell cell) {
        const Stack& stack = table.stack(ElementId::of(cell));
        return !stack.empty() && hive::sideOf(stack.back()) == hive::white;
    };
    for (const auto& [element, stack] : table.stacks()) {
        const Cell from = element.cell();
        const PlainHiveMoves lifted(table, from);
        if (!lifted.keepsOneHive()) {
            continue;
        }
        std::vector<Cell> targets;
        for (const PieceKind gait : isWhiteOnTop(from) ? lifted.gaits() : std::set<PieceKind>()) {
            std::ranges::copy(lifted.targets(gait), std::back_inserter(targets));
        }
        for (const Cell step : hexSteps) {
            if (isWhiteOnTop(from + step) && table.stack(ElementId::of(from + step)).size() == 1 &&
                PlainHiveMoves(table, from + step).gaits().contains(hive::pillbug)) {
                std::ranges::copy(lifted.throwsOver(from + step), std::back_inserter(targets));
            }
        }
        for (const Cell to : targets) {
            moves.insert(hive::jumpText(from, to));
        }
    }
    return moves.empty() ? std::set<std::string>{"pass"} : moves;
}

/// Both Queens and any other bugs, some of them on top of others. White moves, and holds nothing.
Board randomHiveTable(Random& random) {
    Board table(BoardKind::Hex);
    std::vector<Cell> cells = {{0, 0}, {1, 0}};
    table.setStack(ElementId::of(cells[0]), {{hive::queen, 0}});
    table.setStack(ElementId::of(cells[1]), {{hive::queen, 1}});
    for (int tries = random.between(6, 30); tries > 0; --tries) {
        const Cell cell = cells[random.below(countOf(cells))] + hexSteps[random.below(6)];
        Stack stack = table.stack(ElementId::of(cell));
        if (stack.empty()) {
            stack.push_back({PieceKind(random.between(1, hive::bugCount - 1)), random.below(2)});
            cells.push_back(cell);
        } else if (random.oneIn(3)) {
            stack.push_back({random.oneIn(3) ? hive::mosquito : hive::beetle, random.below(2)});
        }
        table.setStack(ElementId::of(cell), stack);
    }
    return table;
}

TEST(Hive, EveryBugMovesAsAPlainStatementOfTheRulesSays) {
    int compared = 0;
    for (int seed = 0; seed < 600; ++seed) {
        Random random(seed);
        const Board table = randomHiveTable(random);
        const auto match = must(hive::game().start(table, Depiction::Off));
        if (match->outcome() == Outcome::Open) {
            const Line legal = match->legalMoves();
            ASSERT_EQ(std::set(legal.begin(), legal.end()), plainWhiteMoves(table))
                << "seed " << seed;
            ++compared;
        }
    }
    EXPECT_GT(compared, 400);
}

}  // namespace
}  // namespace gadgetry::test
