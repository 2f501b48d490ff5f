#include "core/games/maze/solver/position_listing.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "core/game/proving.hpp"
#include "core/games/maze/check/certificate.hpp"
#include "core/games/maze/solver/dead_doors.hpp"

namespace gadgetry::maze {
namespace {

/// Both statements of the rules number the things that can change row by row.
OpenedDoors deadDoorsOf(const Board& board, Budget& budget) {
    const MazeRules rules(board);
    const std::vector<Flags> dead = findDeadDoors(rules, budget);
    OpenedDoors opened;
    for (std::size_t fixture = 0; fixture < dead.size(); ++fixture) {
        const Fixture& here = rules.fixtures()[fixture];
        const Cell cell = rules.elementOf(here.spot).cell();
        for (int flag = 0; here.thing != Thing::Door && flag < rules.flagCount(); ++flag) {
            // A door beside the plate that closes it is dead only because it is closed.
            if (dead[fixture][flag] &&
                std::ranges::count(here.effects, std::pair(flag, false)) == 0) {
                opened[cell.y * board.extent().width + cell.x].push_back(flag);
            }
        }
    }
    return opened;
}

/// Empty if a walk solves the maze.
Certificate listFrom(const PlainMaze& maze, OpenedDoors opened, bool testsCutOff, Budget& budget) {
    constexpr std::int64_t mostPositions = 300'000;
    constexpr std::int64_t mostBytes = 32'000'000;
    const std::int64_t most = std::min(mostPositions, mostBytes / std::ssize(maze.start().text()));
    WalkFollower walks(maze, opened);
    std::unordered_set<std::string> listed = {maze.start().text()};
    std::deque<PlainMaze::Position> pending = {maze.start()};
    const auto list = [&](const PlainMaze::Position& position) {
        if (listed.insert(position.text()).second) {
            pending.push_back(position);
        }
    };
    std::vector<std::string> positions;
    std::vector<std::string> cutOff;
    for (; !pending.empty(); pending.pop_front()) {
        spendOrRefuse(budget, 0);
        if (countOf(listed) > most) {
            refuseLargeCertificate(most);
        }
        const bool isCutOff = testsCutOff && maze.isCutOff(pending.front());
        (isCutOff ? cutOff : positions).push_back(pending.front().text());
        if (!isCutOff && !walks.follow(pending.front(), list)) {
            return {};
        }
    }
    return std::make_shared<const MazeCertificate>(std::move(opened), std::move(positions),
                                                   std::move(cutOff));
}

}  // namespace

Certificate listMazePositions(const Board& board, Budget& budget) {
    const PlainMaze maze(board);
    if (maze.isCutOff(maze.start())) {
        return listFrom(maze, {}, true, budget);
    }
    // The test takes a pass over the maze, and seldom tells more later unless ways are used up.
    const bool waysPerish = board.find(kindOf(Thing::SingleUse)).has_value();
    return listFrom(maze, deadDoorsOf(board, budget), waysPerish, budget);
}

}  // namespace gadgetry::maze
