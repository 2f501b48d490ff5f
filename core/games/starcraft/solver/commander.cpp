#include "core/games/starcraft/solver/commander.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::starcraft {

bool Commander::attempt(const Order& order) {
    if (budget_.exhausted()) {
        return false;
    }
    tiles::State before = state_;
    const std::size_t played = line_.size();
    if (order()) {
        return true;
    }
    state_ = std::move(before);
    line_.resize(played);
    return false;
}

bool Commander::play(tiles::Move move) {
    if (level_.isSolved(state_) || !level_.allows(state_, move)) {
        return false;
    }
    level_.make(state_, move);
    line_.push_back(level_.text(move));
    return true;
}

bool Commander::select(Cell unit) {
    return state_.avatar == unit || play({StarCraftPhysics::point, unit});
}

bool Commander::follow(const std::vector<Cell>& course) {
    for (std::size_t step = 1; step < course.size(); ++step) {
        const Direction direction = directionFrom(course[step - 1], course[step]);
        if (state_.avatar != course[step - 1] || !play({static_cast<int>(direction)})) {
            return false;
        }
    }
    return !course.empty();
}

std::vector<Cell> Commander::courseTo(Cell from, const Goal& isGoal, bool throughFire) const {
    std::map<ElementId, Cell> cameFrom = {{ElementId::of(from), from}};
    std::optional<Cell> goal = isGoal(from) ? std::optional(from) : std::nullopt;
    floodCells({from}, gridSteps, [&](Cell to, Cell before) {
        if (goal || !budget_.spend() || !cameFrom.try_emplace(ElementId::of(to), before).second) {
            return false;
        }
        if (isGoal(to)) {
            goal = to;
        }
        return level_.isFree(state_, to) && (throughFire || !level_.isUnderFire(to));
    });
    if (!goal) {
        return {};
    }
    std::vector<Cell> course = {*goal};
    while (course.back() != from) {
        course.push_back(cameFrom.at(ElementId::of(course.back())));
    }
    std::ranges::reverse(course);
    return course;
}

std::vector<Cell> Commander::unitsNear(Cell cell) const {
    std::vector<Cell> units;
    courseTo(cell, [&](Cell other) {
        if (StarCraftPhysics::unitAt(state_, other) != nullptr) {
            units.push_back(other);
        }
        return false;
    });
    return units;
}

bool Commander::goInto(const Goal& isGoal) {
    return follow(courseTo(state_.avatar, isGoal));
}

bool Commander::walkTo(Cell goal) {
    return attempt([&] { return goInto([goal](Cell cell) { return cell == goal; }); });
}

bool Commander::deliver() {
    return attempt([this] {
        return goInto([this](Cell cell) { return level_.fixtureAt(cell) == nexusPiece; });
    });
}

bool Commander::harvest(Cell field) {
    const auto emptyIt = [&] {
        deliver();
        while (!level_.isClear(state_, field)) {
            if (!walkTo(field) || !deliver()) {
                return false;
            }
        }
        return true;
    };
    return std::ranges::any_of(unitsNear(field), [&](Cell unit) {
        return attempt([&] { return select(unit) && emptyIt(); });
    });
}

bool Commander::raze(Cell depot) {
    const auto strikeFrom = [&](Cell source) {
        return attempt([&] { return select(source) && walkTo(depot); });
    };
    if (level_.isClear(state_, depot) || std::ranges::any_of(unitsNear(depot), strikeFrom)) {
        return true;
    }
    const std::vector<Cell> course =
        courseTo(depot, [this](Cell cell) { return level_.fixtureAt(cell) == gatewayPiece; });
    return !course.empty() && strikeFrom(course.back());
}

bool Commander::fetch(Cell post, std::optional<Cell> spared) {
    return std::ranges::any_of(unitsNear(post), [&](Cell unit) {
        return unit != spared && attempt([&] { return select(unit) && walkTo(post); });
    });
}

std::vector<Cell> Commander::decoyStepNear(Cell post, Cell firstUnderFire) const {
    const Direction heading = directionFrom(post, firstUnderFire);
    for (const int quarterTurns : {1, -1}) {
        const Cell beside = post + stepOf(turned(heading, quarterTurns));
        const Cell ahead = beside + stepOf(heading);
        if (level_.isClear(state_, beside) && !level_.isUnderFire(beside) &&
            level_.isFree(state_, ahead) && level_.isUnderFire(ahead)) {
            return {beside, ahead};
        }
    }
    return {};
}

bool Commander::cross(const std::vector<Cell>& lane) {
    const std::vector<Cell> sacrifice = decoyStepNear(lane[0], lane[1]);
    const auto isReloading = [this](Cell tank) { return level_.at(state_, tank) > 0; };
    // Whichever post lies behind the other must be manned first.
    const auto runAfterManning = [&](Cell first, Cell second) {
        if (!fetch(first, std::nullopt) || !fetch(second, first)) {
            return false;
        }
        for (int tick = 0;
             tick < longestReload && std::ranges::any_of(level_.cellsOf(tankPiece), isReloading);
             ++tick) {
            play(StarCraftPhysics::pass);
        }
        const std::size_t units = state_.actors.size();
        return select(sacrifice[0]) && follow(sacrifice) && select(lane[0]) && follow(lane) &&
               state_.avatar == lane.back() && state_.actors.size() + 1 == units;
    };
    return !sacrifice.empty() && (attempt([&] { return runAfterManning(sacrifice[0], lane[0]); }) ||
                                  attempt([&] { return runAfterManning(lane[0], sacrifice[0]); }));
}

bool Commander::march(Cell goal) {
    const auto isUnderFire = [this](Cell cell) { return level_.isUnderFire(cell); };
    if (walkTo(goal)) {
        return true;
    }
    const std::vector<Cell> course =
        courseTo(state_.avatar, [goal](Cell cell) { return cell == goal; }, true);
    const auto exposed = std::ranges::find_if(course, isUnderFire);
    const auto covered = std::find_if_not(exposed, course.end(), isUnderFire);
    if (exposed != course.begin() && covered != course.end() && cross({exposed - 1, covered + 1})) {
        walkTo(goal);
        return true;
    }
    // Alone it goes as far as it gets.
    const std::size_t played = line_.size();
    follow(course);
    return line_.size() > played;
}

}  // namespace gadgetry::starcraft
