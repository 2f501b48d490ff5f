#include "core/games/tron/reduction/tour.hpp"

#include <algorithm>
#include <set>

#include "core/base/flood.hpp"
#include "core/frameworks/tours/tile_tour.hpp"
#include "core/gadget/growth.hpp"
#include "core/games/tron/reduction/faces.hpp"
#include "core/games/tron/rules/physics.hpp"
#include "core/games/tron/solver/meander.hpp"

namespace gadgetry::tron {
namespace {

using tours::LocationId;
using tours::SlotLayout;

void requireConnected(const SlotLayout& layout) {
    std::set<LocationId> reached = {LocationId(0)};
    Flood<LocationId> flood = {LocationId(0)};
    for (const LocationId room : flood) {
        for (const SlotLayout::Path& path : layout.paths) {
            const LocationId other = path.from == room ? path.to : path.from;
            if ((path.from == room || path.to == room) && reached.insert(other).second) {
                flood.add(other);
            }
        }
    }
    if (reached.size() < layout.locations.size()) {
        refuse(msg("tron", "The graph must be connected, so that each face has one border."));
    }
}

/// Turns the wall of a face into floor, a run of cells at a time.
void openFace(Construction& construction, Cell first) {
    const Board& board = construction.board();
    const auto isShut = [&](Cell cell) {
        return board.contains(cell) && board.ground(cell) == wall;
    };
    for (std::vector<Cell> pending = {first}; !pending.empty();) {
        Cell left = pending.back();
        pending.pop_back();
        if (!isShut(left)) {
            continue;
        }
        while (isShut(left - Cell{1, 0})) {
            --left.x;
        }
        int count = 0;
        for (; isShut(left + Cell{count, 0}); ++count) {
            for (const Cell next : {left + Cell{count, -1}, left + Cell{count, 1}}) {
                if (isShut(next) && (count == 0 || !isShut(next - Cell{1, 0}))) {
                    pending.push_back(next);
                }
            }
        }
        construction.ground(left, count, grid);
    }
}

void setCourse(Construction& construction, const Face& face) {
    const std::vector<Cell>& course = face.course;
    const Palette& palette = game().descriptor().palette;
    const auto headingAt = [&](int index) {
        const int next = index + 1 < countOf(course) ? index + 1 : index - 1;
        return directionFrom(course[index], course[next]);
    };
    for (int index = 0; index < countOf(course); ++index) {
        const ElementId element = ElementId::of(course[index]);
        const Direction heading = headingAt(index);
        if (index < face.headStart) {
            construction.ground(course[index], 1, rivalTrail(heading));
        } else if (index == face.headStart) {
            construction.put(palette, element, {rivalPiece, static_cast<int>(heading)});
        } else if (heading != headingAt(index - 1)) {
            construction.put(palette, element, {signPiece, static_cast<int>(heading)});
        }
    }
}

/// The rooms' size and the paths' length depend on the graph, and opponents draw the walls.
class TronTour final : public tours::TileTour {
public:
    using TileTour::TileTour;

    int roomRadius() const override { return scales_.radius; }

    Message caption(std::string_view role) const override {
        if (role == "location") {
            return Tour::caption(role).arg(scales_.side());
        }
        return Tour::caption(role).arg(role == "path" ? scales_.pitch : scales_.race);
    }

    /// Each step of growth adds 1 to the radius, which is 1 in the file.
    Gadget roomOf(tours::RoomKind kind) const override {
        const bool isStart = kind == tours::RoomKind::Start;
        return grownGadget(Tour::roomOf(kind), isStart ? 0 : scales_.radius - 1);
    }

    void furnish(Construction& construction, LocationId room) const override {
        if (room == LocationId(0)) {
            const Direction heading = tours::roomAt(layout(), room).arms.front();
            construction.stack(ElementId::of(layout()[room].centre),
                               {{cyclePiece, static_cast<int>(heading)}});
        }
    }

    void addSurroundings(Construction& construction) const override {
        const std::vector<Face> faces = facesOf(construction.board(), layout(), scales_);
        construction.open({msg("tron", "Faces"),
                           msg("tron",
                               "The arena has no walls. An opponent draws the border of each face, "
                               "and then lives on inside it until tick %1.")
                               .arg(scales_.race)});
        for (int index = 0; index < countOf(faces); ++index) {
            const Face& face = faces[index];
            const Message title = msg("tron", "Face %1").arg(index + 1);
            construction.open(
                {title, msg("tron",
                            "The border has %1 cells. Nothing makes the player wait for it, so the "
                            "opponent is %2 cells ahead, and gets to each of the others first.")
                            .arg(face.border)
                            .arg(face.headStart)});
            construction.as(title);
            openFace(construction, face.course.front());
            setCourse(construction, face);
            construction.close();
        }
        construction.close();
    }

    std::optional<Line> playThrough(const tiles::Physics& physics,
                                    const tours::Rooms& rooms) const override {
        std::vector<Cell> course = {layout()[rooms.front()].centre};
        const auto rideOn = [&](const std::vector<Cell>& cells) {
            course.insert(course.end(), cells.begin() + 1, cells.end());
        };
        for (std::size_t step = 1; step < rooms.size(); ++step) {
            const std::vector<Cell> path =
                tours::pathBetween(layout(), rooms[step - 1], rooms[step]);
            if (path.empty()) {
                return Line();
            }
            const bool isStart = rooms[step - 1] == rooms.front();
            const Cell door = path[scales_.radius];
            rideOn(isStart ? throughStart(physics, course, door)
                           : filling(path.front(), course.back(), door));
            rideOn({path.begin() + scales_.radius, path.end() - scales_.radius});
        }
        if (rooms.back() == layout().exit()) {
            const Cell centre = layout()[rooms.back()].centre;
            rideOn(filling(centre, course.back(), centre + (centre - course.back())));
        }
        course.resize(std::min(countOf(course), scales_.race + 1));
        return tiles::stepsAlong(course);
    }

protected:
    SlotLayout layOut(const Board& graph, Budget& budget) override {
        const SlotLayout unit = tours::layOutOnLattice(graph, [](int) { return 1; }, 0, budget);
        requireConnected(unit);
        scales_ = scalesFor(unit);
        return tours::layOutOnLattice(
            graph, [this](int) { return scales_.pitch; }, scales_.radius + 3, budget);
    }

private:
    bool isInRoom(Cell centre, Cell cell) const {
        return std::max(std::abs(cell.x - centre.x), std::abs(cell.y - centre.y)) <= scales_.radius;
    }

    /// The second time, round the end of the first.
    std::vector<Cell> throughStart(const tiles::Physics& physics, const std::vector<Cell>& course,
                                   Cell door) const {
        return tiles::shortestCourse(course.back(), door, [&](Cell cell) {
            const Cell centre = course.front();
            const Cell offset = cell - centre;
            const bool isInStart = offset.x == 0 || offset.y == 0 ||
                                   std::max(std::abs(offset.x), std::abs(offset.y)) <= startRadius;
            const bool isSpent = course.size() > 1 && (cell == centre || cell == course[1]);
            return isInRoom(centre, cell) && isInStart && !isSpent &&
                   physics.board().ground(cell) == grid;
        });
    }

    std::vector<Cell> filling(Cell centre, Cell from, Cell to) const {
        return meander(tours::courseThrough({from, centre, to}),
                       [&](Cell cell) { return isInRoom(centre, cell); });
    }

    Scales scales_;
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return tours::tourReduction<TronTour>(tours::readTourKit(game(), builtInResources(), "tour"));
}

}  // namespace gadgetry::tron
