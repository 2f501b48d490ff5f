#include "core/reductions/tron/tour.hpp"

#include <algorithm>
#include <set>

#include "core/games/tron/arena.hpp"
#include "core/games/tron/meander.hpp"
#include "core/reductions/tours/tour_style.hpp"
#include "core/reductions/tron/faces.hpp"

namespace gadgetry::tron {
namespace {

using meta::LocationId;
using meta::SlotLayout;

void requireConnected(const SlotLayout& layout) {
    std::set<LocationId> reached = {LocationId(0)};
    for (std::size_t before = 0; std::exchange(before, reached.size()) != reached.size();) {
        for (const SlotLayout::Path& path : layout.paths) {
            if (reached.contains(path.from) || reached.contains(path.to)) {
                reached.insert({path.from, path.to});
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

class ArenaStyle final : public tours::TourStyle {
public:
    ArenaStyle(const Board& graph, Budget& budget) {
        const SlotLayout unit = meta::layOutOnLattice(graph, [](int) { return 1; }, 0, budget);
        requireConnected(unit);
        scales_ = scalesFor(unit);
        layout_ = meta::layOutOnLattice(
            graph, [this](int) { return scales_.pitch; }, scales_.radius + 3, budget);
    }

    const SlotLayout& layout() const override { return layout_; }

    Captions captions() const override {
        return {
            msg("tron",
                "The player starts in the middle of a small square, so it can leave by any side "
                "and pass through once more."),
            msg("tron",
                "Each cell is a tick of life. The locations are scaled up to %1 × %1, until one "
                "of them outweighs what any choice of paths can gain.")
                .arg(scales_.side()),
            msg("tron",
                "A path is one cell wide, so the player's own trail spends it. The paths are "
                "stretched to %1 cells a step, until each face has room for its opponent.")
                .arg(scales_.pitch),
            msg("tron",
                "The race lasts %1 ticks, and a ride that misses a location is shorter. So the "
                "player must visit each once, return to the start, and end here.")
                .arg(scales_.race)};
    }

    int roomRadius() const override { return scales_.radius; }

    GroundKind corridor() const override { return grid; }

    Board stencilOf(const tours::Room& room) const override {
        const Cell centre{scales_.radius, scales_.radius};
        const int radius = room.role == tours::Role::Start ? startRadius : scales_.radius;
        Board stencil(BoardKind::Grid);
        stencil.setExtent({scales_.side(), scales_.side()});
        for (int y = -radius; y <= radius; ++y) {
            stencil.setGround(centre + Cell{-radius, y}, 2 * radius + 1, grid);
        }
        for (const Direction arm : room.arms) {
            for (int length = radius; length <= scales_.radius; ++length) {
                stencil.setGround(centre + stepOf(arm, length), 1, grid);
            }
        }
        if (room.role == tours::Role::Start) {
            stencil.setStack(ElementId::of(centre),
                             {{cyclePiece, static_cast<int>(room.arms.front())}});
        }
        return stencil;
    }

    std::string gadgetOf(tours::Role role) const override {
        return role == tours::Role::Start ? "" : "tron/location";
    }

    void addSurroundings(Construction& construction) const override {
        const std::vector<Face> faces = facesOf(construction.board(), layout_, scales_);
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
        std::vector<Cell> course = {layout_[rooms.front()].centre};
        const auto rideOn = [&](const std::vector<Cell>& cells) {
            course.insert(course.end(), cells.begin() + 1, cells.end());
        };
        for (std::size_t step = 1; step < rooms.size(); ++step) {
            const std::vector<Cell> path =
                tours::pathBetween(layout_, rooms[step - 1], rooms[step]);
            if (path.empty()) {
                return Line();
            }
            const bool isStart = rooms[step - 1] == rooms.front();
            const Cell door = path[scales_.radius];
            rideOn(isStart ? throughStart(physics, course, door)
                           : filling(path.front(), course.back(), door));
            rideOn({path.begin() + scales_.radius, path.end() - scales_.radius});
        }
        if (rooms.back() == layout_.exit()) {
            const Cell centre = layout_[rooms.back()].centre;
            rideOn(filling(centre, course.back(), centre + (centre - course.back())));
        }
        course.resize(std::min(countOf(course), scales_.race + 1));
        return tiles::stepsAlong(course);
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
    SlotLayout layout_;
};

}  // namespace

std::shared_ptr<const Reduction> tourArena() {
    return tours::tourLevel(game(), [](const Board& graph, const Variation&, Budget& budget) {
        return std::make_shared<ArenaStyle>(graph, budget);
    });
}

}  // namespace gadgetry::tron
