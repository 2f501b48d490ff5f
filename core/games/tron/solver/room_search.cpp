#include "core/games/tron/solver/room_search.hpp"

#include <algorithm>

#include "core/games/tron/solver/floor_plan.hpp"
#include "core/games/tron/solver/meander.hpp"

namespace gadgetry::tron {
namespace {

using Lane = FloorPlan::Lane;

class RideSearch {
public:
    RideSearch(const TronPhysics& level, Budget& budget)
        : level_(level),
          budget_(budget),
          forecast_(level.forecast(budget)),
          plan_(level, forecast_),
          stays_(plan_.rooms.size()),
          used_(plan_.lanes) {}

    /// Depth first. Without `wanted`, it stops at the first ride that might win.
    std::optional<Line> run(bool wanted) {
        constexpr int mostTrials = 50;
        int trials = wanted ? mostTrials : 0;
        stays_.front() = 1;
        credit_ = plan_.rooms.front().area - 1;
        std::vector<std::size_t> tried = {0};
        for (bool arrived = true; budget_.spend();) {
            if (std::exchange(arrived, false) && credit_ >= forecast_.firstCrash) {
                isRefuted_ = false;
                if (trials == 0) {
                    return std::nullopt;
                }
                std::optional<Line> line;
                if (credit_ >= forecast_.lastCrash) {
                    --trials;
                    line = tryRide();
                }
                if (line) {
                    return line;
                }
            }
            const std::optional<RoomId> room = ride_.empty() ? RoomId(0) : ride_.back()->to;
            if (room && tried.back() < plan_.rooms[room->value].lanes.size()) {
                const Lane& lane = plan_.rooms[room->value].lanes[tried.back()++];
                if (!used_[lane.serial]) {
                    enter(lane);
                    tried.push_back(0);
                    arrived = true;
                }
            } else if (ride_.empty()) {
                return std::nullopt;
            } else {
                leave();
                tried.pop_back();
            }
        }
        isRefuted_ = false;
        return std::nullopt;
    }

    /// After a run.
    bool isRefuted() const { return isRefuted_ && plan_.isSealed; }

    int firstCrash() const { return forecast_.firstCrash; }

private:
    void enter(const Lane& lane) {
        ride_.push_back(&lane);
        used_[lane.serial] = true;
        credit_ += lane.length();
        if (lane.to && stays_[lane.to->value]++ == 0) {
            credit_ += plan_.rooms[lane.to->value].area;
        }
    }

    void leave() {
        const Lane& lane = *ride_.back();
        ride_.pop_back();
        used_[lane.serial] = false;
        credit_ -= lane.length();
        if (lane.to && --stays_[lane.to->value] == 0) {
            credit_ -= plan_.rooms[lane.to->value].area;
        }
    }

    /// The shortest course through the lanes, and on through the last room. Empty if it would cross
    /// itself.
    std::vector<Cell> courseOfRide() const {
        std::vector<Cell> course = {level_.initial().avatar};
        tiles::CellMap<bool> taken(level_.board().extent(), false);
        taken.set(course.back(), true);
        const auto isOpen = [&](Cell cell) { return plan_.roomAt[cell] && !taken[cell]; };
        const auto rideOn = [&](const std::vector<Cell>& cells) {
            for (std::size_t index = 1; index < cells.size(); ++index) {
                if (taken[cells[index]]) {
                    return false;
                }
                taken.set(course.emplace_back(cells[index]), true);
            }
            return !cells.empty();
        };
        for (const Lane* lane : ride_) {
            if (!rideOn(tiles::shortestCourse(course.back(), lane->cells.front(), isOpen)) ||
                !rideOn(lane->cells)) {
                return {};
            }
        }
        for (const Direction direction : allDirections) {
            while (isOpen(course.back() + stepOf(direction))) {
                rideOn({course.back(), course.back() + stepOf(direction)});
            }
        }
        return course;
    }

    std::optional<Line> tryRide() const {
        const std::vector<Cell> course = courseOfRide();
        if (course.empty()) {
            return std::nullopt;
        }
        const auto isInRoom = [this](Cell cell) { return plan_.roomAt[cell].has_value(); };
        tiles::State state = level_.initial();
        Line line = level_.playOn(state, tiles::stepsAlong(meander(course, isInRoom)));
        return level_.isSolved(state) ? std::optional(std::move(line)) : std::nullopt;
    }

    const TronPhysics& level_;
    Budget& budget_;
    Forecast forecast_;
    FloorPlan plan_;
    std::vector<const Lane*> ride_;
    std::vector<int> stays_;
    std::vector<bool> used_;
    /// No ride by these lanes has more moves.
    int credit_ = 0;
    bool isRefuted_ = true;
};

}  // namespace

std::optional<Verdict> searchRooms(const TronPhysics& level, SolveOptions options, Budget& budget) {
    if (level.isDead(level.initial()) || level.isSolved(level.initial())) {
        return std::nullopt;
    }
    RideSearch search(level, budget);
    if (const std::optional<Line> line = search.run(!options.optimal)) {
        return tiles::solvedBy(*line, options, msg("engine", "The search found a solution."));
    }
    if (!search.isRefuted()) {
        return std::nullopt;
    }
    return Verdict{
        .outcome = Outcome::SecondWins,
        .basis = msg("tron",
                     "The player cannot get in an opponent's way, and none crashes before "
                     "tick %1. The search tried every ride from room to room, and none "
                     "has that many cells.")
                     .arg(search.firstCrash())};
}

}  // namespace gadgetry::tron
