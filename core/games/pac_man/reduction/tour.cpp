#include "core/games/pac_man/reduction/tour.hpp"

#include <algorithm>

#include "core/frameworks/tours/tile_tour.hpp"
#include "core/gadget/growth.hpp"
#include "core/gadget/stand_in.hpp"
#include "core/games/pac_man/rules/physics.hpp"

namespace gadgetry::pacman {
namespace {

using tours::SlotLayout;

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

/// The more pills there are, the further a ghost can be shifted, and so the longer a road must be.
class PacManTour final : public tours::TileTour {
public:
    using TileTour::TileTour;

    Message caption(std::string_view role) const override {
        if (role == "path") {
            return Tour::caption(role).arg(patrolCells_).arg(pills_).arg(flightCells_).arg(reach_);
        }
        return Tour::caption(role).arg(role == "location" ? powerTicks() : pills_);
    }

    void dig(Construction& construction, const Path& path, int /*first*/,
             int /*last*/) const override {
        for (const std::vector<Cell>& way :
             {corridorBeside(path.cells),
              corridorBeside({path.cells.rbegin(), path.cells.rend()})}) {
            for (std::size_t index = 1; index + 1 < way.size(); ++index) {
                construction.ground(way[index], 1, kit().corridor);
            }
        }
    }

    /// The road is as long as a straight path of one step. Its halves go to the two ends of the
    /// path, and any further steps and bends are plain corridors between them.
    void fill(Construction& construction, const Path& path, int /*number*/) const override {
        const int roadEnd = road_->board.extent().width - 1;
        const int middleRow = road_->board.extent().height / 2;
        const int pathEnd = countOf(path.cells) - 1;
        Placement placement{.id = kit().kit["path"].id(), .gadget = road_, .isStretched = true};
        for (int x = firstCorridorCell; x <= roadEnd - firstCorridorCell; ++x) {
            const int along = 2 * x <= roadEnd ? x : pathEnd - (roadEnd - x);
            const Direction heading = directionFrom(path.cells[along], path.cells[along + 1]);
            for (const int across : {-1, 0, 1}) {
                const ElementId source = ElementId::of({x, middleRow + across});
                const Cell cell = path.cells[along] + stepOf(turned(heading, 1), across);
                construction.ground(cell, 1, road_->board.ground(source.cell()));
                construction.stack(ElementId::of(cell),
                                   facing(heading, road_->board.stack(source)));
                placement.copies.emplace_back(source, ElementId::of(cell));
            }
        }
        construction.notePlacement(std::move(placement));
    }

    std::map<std::string, int> settings() const override { return road_->board.settings(); }

    std::optional<Line> playThrough(const tiles::Physics& /*physics*/,
                                    const tours::Rooms& rooms) const override {
        const Cell start = layout()[rooms.front()].centre;
        std::vector<Cell> course = {start + startingCell};
        for (std::size_t step = 0; step < rooms.size(); ++step) {
            const bool isLast = step + 1 == rooms.size();
            if (isLast && rooms[step] != layout().exit()) {
                break;
            }
            const Cell centre = layout()[rooms[step]].centre;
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
                tours::pathBetween(layout(), rooms[step], rooms[step + 1]);
            if (path.empty()) {
                return Line();
            }
            const std::vector<Cell> way = corridorBeside(path);
            walkTo(way.front());
            course.insert(course.end(), way.begin() + 1, way.end());
        }
        return tiles::stepsAlong(course);
    }

protected:
    SlotLayout layOut(const Board& graph, Budget& budget) override {
        const KitRole& role = kit().kit["path"];
        const Board& drawn = role.builtIn->board;
        patrolCells_ = drawn.setting(patrolSetting).value_or(0);
        flightCells_ = drawn.setting(flightSetting).value_or(0);
        pills_ = countOf(graph.nodes()) + 1;
        reach_ = patrolCells_ + pills_ * flightCells_;
        // A pill wears off before the first cell of a second corridor.
        const int pitch = powerTicks() + 1;
        constexpr int margin = 3;
        SlotLayout slots =
            tours::layOutOnLattice(graph, [pitch](int) { return pitch; }, margin, budget);
        slots.extent.width -= pitch - margin - 1;
        slots.extent.height -= pitch - margin - 1;

        // Each step of growth adds a column before each house.
        Gadget road = grownGadget(inBuiltInFrame(role), (pitch + 1 - drawn.extent().width) / 2);
        road.board.setSetting(patrolSetting, patrolCells_);
        road.board.setSetting(flightSetting, flightCells_);
        road.board.setSetting(powerSetting, powerTicks());
        road_ = std::make_shared<const Gadget>(std::move(road));
        return slots;
    }

private:
    /// The tick of eating, four more to a corridor's first cell, and 2d to the last that its ghost
    /// can be on.
    int powerTicks() const { return 2 * reach_ + 5; }

    /// The road is drawn from left to right.
    static Stack facing(Direction heading, Stack stack) {
        for (Piece& piece : stack) {
            if (piece.kind == housePiece || piece.kind == ghostPiece) {
                piece.variant = static_cast<int>(
                    turned(heading, piece.variant - static_cast<int>(Direction::Right)));
            }
        }
        return stack;
    }

    /// The paper's p, f and d.
    int patrolCells_ = 0;
    int flightCells_ = 0;
    int reach_ = 0;
    int pills_ = 0;
    std::shared_ptr<const Gadget> road_;
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return tours::tourReduction<PacManTour>(tours::readTourKit(game(), builtInResources(), "tour"));
}

}  // namespace gadgetry::pacman
