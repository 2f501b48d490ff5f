#include "core/reductions/pac_man/tour.hpp"

#include <algorithm>

#include "core/games/pac_man/arcade.hpp"
#include "core/reductions/tours/tour_style.hpp"

namespace gadgetry::pacman {
namespace {

using meta::SlotLayout;

/// The paper's p and f. Any values would do, and these keep the level small.
constexpr int patrolCells = 2;
constexpr int flightCells = 1;
/// A corridor begins this many cells from the centre of its location.
constexpr int firstCorridorCell = 2;
constexpr Cell secondPill{0, -1};
constexpr Cell startingCell{0, 1};

Cell rightOf(Cell from, Cell to) {
    return stepOf(turned(directionFrom(from, to), 1));
}

/// The cells on the right of a path, from a corner of one location to a corner of the other.
std::vector<Cell> corridorBeside(const std::vector<Cell>& path) {
    std::vector<Cell> corners = {path[1] + rightOf(path[0], path[1])};
    for (std::size_t index = 2; index + 1 < path.size(); ++index) {
        const Cell before = rightOf(path[index - 1], path[index]);
        const Cell after = rightOf(path[index], path[index + 1]);
        if (before != after) {
            corners.push_back(path[index] + before + after);
        }
    }
    const Cell last = path[path.size() - 2];
    corners.push_back(last + rightOf(last, path.back()));
    return tours::courseThrough(corners);
}

class ArcadeStyle final : public tours::TourStyle {
public:
    ArcadeStyle(const Board& graph, Budget& budget)
        : pills_(countOf(graph.nodes()) + 1), reach_(patrolCells + pills_ * flightCells) {
        // A pill wears off before the first cell of a second corridor.
        const int pitch = powerTicks() + 1;
        constexpr int margin = 3;
        layout_ = meta::layOutOnLattice(graph, [pitch](int) { return pitch; }, margin, budget);
        layout_.extent.width -= pitch - margin - 1;
        layout_.extent.height -= pitch - margin - 1;
    }

    const SlotLayout& layout() const override { return layout_; }

    Captions captions() const override {
        return {
            msg("pacman",
                "Pac-Man starts here, with two power pills: one to leave, and one for the way "
                "to the dead end."),
            msg("pacman",
                "The power pill must be eaten, and is this location's token. It lasts %1 ticks: "
                "enough to pass one ghost, and too few to reach a second.")
                .arg(powerTicks()),
            msg("pacman",
                "One corridor for each direction. Its ghost patrols p = %1 cells, and each of "
                "the %2 power pills can shift it by f = %3. So its house is d = p + %2 f = %4 "
                "cells from the entrance, and it never leaves.")
                .arg(patrolCells)
                .arg(pills_)
                .arg(flightCells)
                .arg(reach_),
            msg("pacman",
                "A plain pill, and no way back. With %1 tokens for %1 locations, Pac-Man must "
                "visit each once, return to the start, and end here.")
                .arg(pills_)};
    }

    int roomRadius() const override { return 1; }

    GroundKind corridor() const override { return lane; }

    Board stencilOf(const tours::Room& room) const override {
        if (room.role == tours::Role::Start) {
            return game().draw({".o.", ".o.", ".@."});
        }
        return game().draw({"...", room.role == tours::Role::End ? ".+." : ".o.", "..."});
    }

    std::string gadgetOf(tours::Role role) const override {
        return role == tours::Role::Location ? "pac-man/toll" : "";
    }

    void dig(Construction& construction, const SlotLayout::Path& path) const override {
        digOneWay(construction, path.cells);
        digOneWay(construction, {path.cells.rbegin(), path.cells.rend()});
    }

    std::map<std::string, int> settings() const override {
        return {{patrolSetting, patrolCells},
                {flightSetting, flightCells},
                {powerSetting, powerTicks()}};
    }

    std::optional<Line> playThrough(const tiles::Physics& /*physics*/,
                                    const tours::Rooms& rooms) const override {
        const Cell start = layout_[rooms.front()].centre;
        std::vector<Cell> course = {start + startingCell};
        for (std::size_t step = 0; step < rooms.size(); ++step) {
            const bool isLast = step + 1 == rooms.size();
            if (isLast && rooms[step] != layout_.exit()) {
                break;
            }
            const Cell centre = layout_[rooms[step]].centre;
            const Cell pill = step > 0 && centre == start ? centre + secondPill : centre;
            const auto walkTo = [&](Cell goal) {
                const std::vector<Cell> way =
                    tiles::shortestCourse(course.back(), goal, [&](Cell cell) {
                        const Cell offset = cell - centre;
                        return std::max(std::abs(offset.x), std::abs(offset.y)) <= 1 &&
                               cell != start + secondPill;
                    });
                course.insert(course.end(), way.begin() + 1, way.end());
            };
            walkTo(pill);
            if (isLast) {
                break;
            }
            const std::vector<Cell> path =
                tours::pathBetween(layout_, rooms[step], rooms[step + 1]);
            if (path.empty()) {
                return Line();
            }
            const std::vector<Cell> way = corridorBeside(path);
            walkTo(way.front());
            course.insert(course.end(), way.begin() + 1, way.end());
        }
        return tiles::stepsAlong(course);
    }

private:
    /// The tick of eating, four more to a corridor's first cell, and 2d to the last that its ghost
    /// can be on.
    int powerTicks() const { return 2 * reach_ + 5; }

    void digOneWay(Construction& construction, const std::vector<Cell>& path) const {
        const std::vector<Cell> way = corridorBeside(path);
        for (std::size_t index = 1; index + 1 < way.size(); ++index) {
            construction.ground(way[index], 1, lane);
        }
        const Direction heading = directionFrom(path[0], path[1]);
        const Direction door = turned(heading, 1);
        const Cell house = path[firstCorridorCell + reach_];
        construction.ground(house, 1, lane);
        construction.stack(ElementId::of(house), {{housePiece, static_cast<int>(door)}});
        construction.stack(ElementId::of(house + stepOf(door)),
                           {{ghostPiece, static_cast<int>(heading)}});
    }

    int pills_;
    /// The paper's d.
    int reach_;
    SlotLayout layout_;
};

}  // namespace

std::shared_ptr<const Reduction> tourArcade() {
    return tours::tourLevel(game(), [](const Board& graph, const Variation&, Budget& budget) {
        return std::make_shared<ArcadeStyle>(graph, budget);
    });
}

}  // namespace gadgetry::pacman
