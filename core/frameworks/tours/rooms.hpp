#pragma once

#include "core/frameworks/tours/slot_layout.hpp"
#include "core/gadget/gadget.hpp"

namespace gadgetry::tours {

enum class RoomKind : std::uint8_t {
    Start,
    Location,
    /// The dead end that hangs on the start, where the tour must finish.
    End
};

/// The kit's role for it.
const char* roleOf(RoomKind kind);

struct Room {
    RoomKind kind = RoomKind::Location;
    /// The sides on which paths leave it.
    std::vector<Direction> arms;

    auto operator<=>(const Room&) const = default;
};

Room roomAt(const SlotLayout& layout, LocationId id);

/// The cell with the mark "centre", or else the middle one. The arms lie in its row and column.
Cell centreOf(const Gadget& room);

/// The cells from the centre to the border on that side.
int reachOf(const Gadget& room, Direction side);

/// Turns a gadget until each arm has a port, and walls up the cells with the mark "arms" on the
/// other sides. Refuses (see `guarded`) if no turn fits.
Gadget fittedTo(const Room& room, Gadget gadget);

/// From centre to centre. Empty if no path joins them.
std::vector<Cell> pathBetween(const SlotLayout& layout, LocationId from, LocationId to);

/// Straight from corner to corner.
std::vector<Cell> courseThrough(const std::vector<Cell>& corners);

}  // namespace gadgetry::tours
