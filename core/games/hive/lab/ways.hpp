#pragma once

#include <optional>
#include <set>

#include "core/gadget/gadget.hpp"

namespace gadgetry::hive {

/// The mark on a Spider that makes the first move of the game. Nothing comes in before it has.
inline constexpr const char* freeSpiderMark = "free";

/// The mark on the hexes of a walk: where the Spider or Ant stands, and then its goals.
inline constexpr const char* walkMark = "walk";
/// The mark on pieces that win at once when they are freed. A move that lets one do so has lost.
inline constexpr const char* winnersMark = "winners";

/// A port at the end of a straight chain, over which a Grasshopper jumps in or out.
struct Way {
    Cell tip;
    /// The step by which the chain would go on, away from the gadget.
    Cell outward;
    bool in = false;
    /// Whose Grasshopper it is.
    Side side = Side::First;
    /// Where that lands, or where it waits to leave.
    Cell inner;
};

/// A chain with a Grasshopper in it is a way out, and any other a way in. If a chain runs right
/// through to another port, the later of the two is the way out. Nothing if the port is not on a
/// piece with a single neighbour.
std::optional<Way> wayAt(const Gadget& gadget, const Port& port);

/// A port on a Spider, where the Hive goes on but nothing jumps.
bool isAnchor(const Gadget& gadget, const Port& port);

/// The first empty hex beyond `from`.
Cell landingOf(const Board& board, Cell from, Cell step);

/// The hexes that a path of pieces joins to this one.
std::set<ElementId> partAround(const Board& board, Cell first);

std::string jumpText(Cell from, Cell to);

}  // namespace gadgetry::hive
