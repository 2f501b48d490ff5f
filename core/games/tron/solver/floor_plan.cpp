#include "core/games/tron/solver/floor_plan.hpp"

#include <algorithm>

#include "core/base/interruption.hpp"

namespace gadgetry::tron {
namespace {

class Draughtsman {
public:
    Draughtsman(const TronPhysics& level, FloorPlan& plan)
        : level_(level),
          plan_(plan),
          start_(level.initial().avatar),
          ticks_(level.board().extent(), unreached),
          serials_(level.board().extent(), unreached) {}

    void draw(const Forecast& forecast) {
        const std::vector<Cell> cells = explore(forecast);
        for (const Cell cell : cells) {
            interruptionPoint();
            if (isInRoom(cell) && !plan_.roomAt[cell]) {
                addRoom(cell);
            }
        }
        for (const Cell cell : cells) {
            interruptionPoint();
            for (const Direction direction : allDirections) {
                const Cell next = cell + stepOf(direction);
                if (const std::optional<RoomId> room = plan_.roomAt[cell];
                    room && isReached(next) && !plan_.roomAt[next]) {
                    addLane(*room, {cell, next});
                }
            }
        }
    }

private:
    static constexpr int unreached = -1;

    bool isReached(Cell cell) const { return ticks_[cell] != unreached; }

    std::vector<Cell> explore(const Forecast& forecast) {
        const tiles::State& state = level_.initial();
        tiles::CellMap<bool> ridden(level_.board().extent(), false);
        for (const tiles::Actor& rival : state.actors) {
            ridden.set(rival.at, true);
        }
        ticks_.set(start_, 0);
        return floodCells({start_}, gridSteps, [&](Cell to, Cell from) {
            if (isReached(to) || !level_.isFree(state, to) || ridden[to]) {
                return false;
            }
            if (forecast.takenAt[to] != Forecast::never) {
                plan_.isSealed = plan_.isSealed && forecast.takenAt[to] <= ticks_[from];
                return false;
            }
            ticks_.set(to, ticks_[from] + 1);
            return true;
        });
    }

    /// The start, a junction, or a cell of an open square of four.
    bool isInRoom(Cell cell) const {
        int ways = 0;
        for (const Direction direction : allDirections) {
            const Cell ahead = stepOf(direction);
            const Cell aside = stepOf(turned(direction, 1));
            ways += isReached(cell + ahead) ? 1 : 0;
            if (isReached(cell + ahead) && isReached(cell + aside) &&
                isReached(cell + ahead + aside)) {
                return true;
            }
        }
        return ways > 2 || cell == start_;
    }

    void addRoom(Cell first) {
        const RoomId id(countOf(plan_.rooms));
        plan_.roomAt.set(first, id);
        const std::vector<Cell> cells = floodCells({first}, gridSteps, [&](Cell to, Cell) {
            const bool joins = isReached(to) && !plan_.roomAt[to] && isInRoom(to);
            if (joins) {
                plan_.roomAt.set(to, id);
            }
            return joins;
        });
        plan_.rooms.push_back({countOf(cells)});
    }

    void addLane(RoomId from, std::vector<Cell> cells) {
        if (serials_[cells[1]] == unreached) {
            serials_.set(cells[1], plan_.lanes++);
        }
        const int serial = serials_[cells[1]];
        while (!plan_.roomAt[cells.back()]) {
            serials_.set(cells.back(), serial);
            const auto* const onward =
                std::ranges::find_if(allDirections, [&](Direction direction) {
                    const Cell next = cells.back() + stepOf(direction);
                    return isReached(next) && next != cells[cells.size() - 2];
                });
            if (onward == allDirections.end()) {
                break;
            }
            cells.push_back(cells.back() + stepOf(*onward));
        }
        const std::optional<RoomId> to = plan_.roomAt[cells.back()];
        plan_.rooms[from.value].lanes.push_back({from, to, std::move(cells), serial});
    }

    const TronPhysics& level_;
    FloorPlan& plan_;
    Cell start_;
    /// The fewest in which the player can be on a cell.
    tiles::CellMap<int> ticks_;
    tiles::CellMap<int> serials_;
};

}  // namespace

FloorPlan::FloorPlan(const TronPhysics& level, const Forecast& forecast)
    : roomAt(level.board().extent(), std::nullopt) {
    Draughtsman(level, *this).draw(forecast);
}

}  // namespace gadgetry::tron
