#include "core/frameworks/tours/rooms.hpp"

#include <algorithm>

#include "core/board/edit/grid_edits.hpp"

namespace gadgetry::tours {
namespace {

bool hasPortOn(const Gadget& gadget, Direction side) {
    return std::ranges::any_of(gadget.design.ports, [&](const Port& port) {
        return port.at.cell() == centreOf(gadget) + stepOf(side, reachOf(gadget, side));
    });
}

}  // namespace

const char* roleOf(RoomKind kind) {
    constexpr std::array roles = {"start", "location", "end"};
    return roles[static_cast<std::size_t>(kind)];
}

Room roomAt(const SlotLayout& layout, LocationId id) {
    Room room{id == layout.exit() ? RoomKind::End : RoomKind::Location, {}};
    room.kind = id == LocationId(0) ? RoomKind::Start : room.kind;
    for (const SlotLayout::Path& path : layout.paths) {
        if (path.from == id) {
            room.arms.push_back(directionFrom(path.cells.front(), path.cells[1]));
        } else if (path.to == id) {
            room.arms.push_back(
                directionFrom(path.cells.back(), path.cells[path.cells.size() - 2]));
        }
    }
    return room;
}

Cell centreOf(const Gadget& room) {
    const std::vector<ElementId>& marked = room.design.mark("centre");
    const Extent extent = room.board.extent();
    return marked.empty() ? Cell{extent.width / 2, extent.height / 2} : marked.front().cell();
}

int reachOf(const Gadget& room, Direction side) {
    const Cell centre = centreOf(room);
    const Extent extent = room.board.extent();
    const std::array reaches = {centre.x, centre.y, extent.width - 1 - centre.x,
                                extent.height - 1 - centre.y};
    return reaches[indexOf(side)];
}

Gadget fittedTo(const Room& room, Gadget gadget) {
    const auto fits = [&] {
        return gadget.design.ports.empty() || std::ranges::all_of(room.arms, [&](Direction arm) {
                   return hasPortOn(gadget, arm);
               });
    };
    for (int turns = 1; !fits(); ++turns) {
        if (turns == countOf(allDirections)) {
            refuse(msg("kit", "The gadget for the role “%1” has no port where a path arrives.")
                       .arg(roleOf(room.kind)));
        }
        const Palette& palette = gadget.game->descriptor().palette;
        gadget = turnedGadget(std::move(gadget), palette);
    }
    for (const ElementId element : gadget.design.mark("arms")) {
        if (std::ranges::count(room.arms, directionFrom(centreOf(gadget), element.cell())) == 0) {
            gadget.board.setStack(element, {});
            gadget.board.setGround(element.cell(), 1, GroundKind(0));
        }
    }
    return gadget;
}

std::vector<Cell> pathBetween(const SlotLayout& layout, LocationId from, LocationId to) {
    for (const SlotLayout::Path& path : layout.paths) {
        if (path.from == from && path.to == to) {
            return path.cells;
        }
        if (path.from == to && path.to == from) {
            return {path.cells.rbegin(), path.cells.rend()};
        }
    }
    return {};
}

std::vector<Cell> courseThrough(const std::vector<Cell>& corners) {
    std::vector<Cell> course = {corners.front()};
    for (const Cell corner : corners) {
        const std::vector<Cell> leg = lineCells(course.back(), corner);
        course.insert(course.end(), leg.begin() + 1, leg.end());
    }
    return course;
}

}  // namespace gadgetry::tours
