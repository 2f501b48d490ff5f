#include <algorithm>

#include "core/games/tumbleweed/check/certificate.hpp"
#include "core/games/tumbleweed/solver/certification.hpp"
#include "core/games/tumbleweed/solver/door_proof.hpp"
#include "core/games/tumbleweed/solver/endgame.hpp"
#include "core/games/tumbleweed/solver/exact_play.hpp"
#include "core/search/and_or.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// With walls a position can be a built one, on which an exact search past this size never ends.
constexpr int mostCellsBetweenWalls = 64;
/// How long the margin is looked for once the door proof has named the winner.
constexpr std::int64_t nodesForMargin = 20'000;

bool hasWalls(const Field& field) {
    for (Spot spot; spot.value < field.size(); ++spot.value) {
        if (field[spot] == wallStone && field.contains(field.cellOf(spot))) {
            return true;
        }
    }
    return false;
}

Verdict tooLargeToSearch(int cells) {
    return {.basis = msg("tumbleweed",
                         "The door proof found no win for either side, which proves nothing. With "
                         "%1 cells in dispute the board is too large for the exact search.")
                         .arg(cells)};
}

}  // namespace

Certificate certifyOutcome(const Board& board, Outcome outcome, Budget& budget) {
    const TumbleweedRules rules(board);
    const TumbleweedRules::State start = rules.initial();
    if (start.turn.setUp != SetUp::Over || rules.outcome(start) != Outcome::Open) {
        return {};
    }
    const Contest contest = contestOf(start.field);
    const bool isSmall = countOf(contest.arena.sites()) <= Endgame::mostCells;
    if (outcome != Outcome::Draw && (!isSmall || hasWalls(start.field))) {
        const Side winner = outcome == Outcome::FirstWins ? Side::First : Side::Second;
        if (std::optional<DoorTree> tree = writeDoorTree(rules, contest, winner, budget)) {
            return std::make_shared<const LemmaCertificate>(std::move(*tree));
        }
    }
    if (!isSmall) {
        return {};
    }
    return std::make_shared<const LemmaCertificate>(
        writeEndgameStrategies(board, contest, outcome, budget));
}

Verdict TumbleweedRules::solve(SolveOptions options, Budget& budget) const {
    const Field& field = initial_.field;
    if (initial_.turn.setUp != SetUp::Over) {
        return field.count(Colour::None) <= Endgame::mostCells
                   ? AndOrSearch(*this, budget).solve(options)
                   : Verdict{.basis = msg("tumbleweed", "The board is too large to search.")};
    }
    Contest contest = contestOf(field);
    const int cells = countOf(contest.arena.sites());
    const bool ordinary = cells <= Endgame::mostCells && !hasWalls(field);
    if (ordinary || outcome(initial_) != Outcome::Open) {
        return solveExactly(*this, std::move(contest), options, budget);
    }
    if (budget.exhausted()) {
        return {};
    }
    const TerritoryMap territoryMap = mapTerritories(contest);
    Verdict proved = proveByDoors(*this, territoryMap, budget);
    if (proved.outcome == Outcome::Open) {
        return cells <= (territoryMap.doors.empty() ? Endgame::mostCells : mostCellsBetweenWalls)
                   ? solveExactly(*this, std::move(contest), options, budget)
                   : tooLargeToSearch(cells);
    }
    if (cells > mostCellsBetweenWalls) {
        return proved;
    }
    Budget slice = Budget::slice(budget, nodesForMargin);
    const Verdict exact =
        solveExactly(*this, std::move(contest), options, options.optimal ? budget : slice);
    return exact.margin ? exact : proved;
}

}  // namespace gadgetry::tumbleweed
