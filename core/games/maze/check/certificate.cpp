#include "core/games/maze/check/certificate.hpp"

#include <algorithm>
#include <unordered_set>

#include <nlohmann/json.hpp>

#include "core/base/flood.hpp"
#include "core/base/limits.hpp"
#include "core/check/number_text.hpp"

namespace gadgetry::maze {
namespace {

[[noreturn]] void refuseOtherMaze() {
    refuse(msg("check", "The proof is of another board."));
}

PlainMaze::Position positionOf(const PlainMaze& maze, const std::string& text) {
    std::optional<PlainMaze::Position> position = maze.read(text);
    if (!position) {
        refuseOtherMaze();
    }
    return std::move(*position);
}

}  // namespace

WalkFollower::WalkFollower(const PlainMaze& maze, const OpenedDoors& opened)
    : maze_(maze),
      opened_(opened),
      visits_(interruptibleVector(std::int64_t{2} * maze.cellCount(), 0)) {
    for (const auto& [cell, marks] : opened) {
        for (const int mark : marks) {
            if (mark < 0 || mark >= countOf(maze.start().marks) || !maze.isDoorMark(mark)) {
                refuseOtherMaze();
            }
        }
    }
}

bool WalkFollower::isFirstVisit(PlainMaze::Stand stand) {
    const int slot = 2 * stand.cell + (stand.axis == Axis::Vertical ? 1 : 0);
    return std::exchange(visits_[slot], call_) != call_;
}

bool WalkFollower::follow(const PlainMaze::Position& from,
                          const std::function<void(const PlainMaze::Position&)>& visit) {
    ++call_;
    isFirstVisit(from.stand);
    Flood<PlainMaze::Stand> flood = {from.stand};
    const auto changesSomething = [&](PlainMaze::Stand arrival, Action action) {
        PlainMaze::Position next = maze_.arrive(from, arrival, action);
        if (next.sameHoldingsAs(from)) {
            return false;
        }
        if (const auto marks = opened_.find(arrival.cell); marks != opened_.end()) {
            for (const int mark : marks->second) {
                next.marks[mark] = '1';
            }
        }
        visit(next);
        return true;
    };
    for (const PlainMaze::Stand stand : flood) {
        if (maze_.isSolved(from, stand)) {
            return false;
        }
        for (const Action action :
             {Action::Left, Action::Up, Action::Right, Action::Down, Action::Press}) {
            const std::optional<PlainMaze::Stand> arrival = maze_.after(from, stand, action);
            if (arrival &&
                !(maze_.mayAct(*arrival, action) && changesSomething(*arrival, action)) &&
                isFirstVisit(*arrival)) {
                flood.add(*arrival);
            }
        }
    }
    return true;
}

MazeCertificate::MazeCertificate(const JsonView& object)
    : positions_(object.at("positions").names()), cutOff_(object.at("cut_off").names()) {
    for (const JsonView& entry : object.listAt("opened")) {
        const std::vector<JsonView> fields = entry.list(2, 2);
        opened_[fields[0].integer(0, limits::boardCells)] = readNumberText(fields[1], 1);
    }
}

void MazeCertificate::write(Json& object) const {
    object["kind"] = kind;
    object["opened"] = Json::array();
    for (const auto& [cell, marks] : opened_) {
        object["opened"].push_back({cell, numberText(marks)});
    }
    object["positions"] = positions_;
    object["cut_off"] = cutOff_;
}

Message MazeCertificate::check(const Board& board, Budget& budget) const {
    const PlainMaze maze(board);
    std::unordered_set<std::string_view> listed(positions_.begin(), positions_.end());
    listed.insert(cutOff_.begin(), cutOff_.end());
    const auto requireListed = [&](const PlainMaze::Position& position) {
        if (!listed.contains(position.text())) {
            refuse(msg("check", "A move leads to a position that is not listed."));
        }
    };
    if (!listed.contains(maze.start().text())) {
        refuseOtherMaze();
    }
    for (const std::string& text : cutOff_) {
        spendOrRefuse(budget);
        if (!maze.isCutOff(positionOf(maze, text))) {
            refuse(msg("check", "It calls a state hopeless that is not."));
        }
    }
    WalkFollower walks(maze, opened_);
    for (const std::string& text : positions_) {
        spendOrRefuse(budget);
        if (!walks.follow(positionOf(maze, text), requireListed)) {
            refuse(msg("check", "Play from a listed position solves the puzzle."));
        }
    }
    return msg("check",
               "The proof lists positions (%1) that no walk leads out of, and none is solved. "
               "The checker has its own statement of the rules, and assumes that an open door "
               "never hurts.")
        .arg(countOf(listed));
}

}  // namespace gadgetry::maze
