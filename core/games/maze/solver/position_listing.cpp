#include "core/games/maze/solver/position_listing.hpp"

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
        const Cell cell = rules.elementOf(rules.fixtures()[fixture].spot).cell();
        const bool acts = rules.fixtures()[fixture].thing != Thing::Door;
        for (int flag = 0; acts && flag < rules.flagCount(); ++flag) {
            if (dead[fixture][flag]) {
                opened[cell.y * board.extent().width + cell.x].push_back(flag);
            }
        }
    }
    return opened;
}

}  // namespace

Certificate listMazePositions(const Board& board, Budget& budget) {
    constexpr std::int64_t mostPositions = 300'000;
    constexpr std::int64_t mostBytes = 32'000'000;
    const PlainMaze maze(board);
    const std::int64_t most = std::min(mostPositions, mostBytes / std::ssize(maze.start().text()));
    std::vector<std::string> positions;
    std::vector<std::string> cutOff;
    if (maze.isCutOff(maze.start())) {
        return std::make_shared<const MazeCertificate>(OpenedDoors(), positions,
                                                       std::vector{maze.start().text()});
    }
    // The test takes a pass over the maze, and seldom tells more later unless ways are used up.
    const bool waysPerish = board.find(kindOf(Thing::SingleUse)).has_value();
    OpenedDoors opened = deadDoorsOf(board, budget);
    WalkFollower walks(maze, opened);
    std::unordered_set<std::string> listed = {maze.start().text()};
    std::deque<PlainMaze::Position> pending = {maze.start()};
    const auto list = [&](const PlainMaze::Position& position) {
        if (listed.insert(position.text()).second) {
            pending.push_back(position);
        }
    };
    for (; !pending.empty(); pending.pop_front()) {
        spendOrRefuse(budget, 0);
        if (countOf(listed) > most) {
            refuseLargeCertificate(most);
        }
        const bool isCutOff = waysPerish && maze.isCutOff(pending.front());
        (isCutOff ? cutOff : positions).push_back(pending.front().text());
        // If the search has missed a solution, the checker says so.
        if (!isCutOff && !walks.follow(pending.front(), list)) {
            break;
        }
    }
    return std::make_shared<const MazeCertificate>(std::move(opened), std::move(positions),
                                                   std::move(cutOff));
}

}  // namespace gadgetry::maze
