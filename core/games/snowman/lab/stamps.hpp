#pragma once

#include "core/board/direction.hpp"
#include "core/gadget/gadget.hpp"
#include "core/games/snowman/snowman.hpp"

namespace gadgetry::snowman {

/// The marks by which a gadget is adjusted and played.
namespace marks {
/// A small ball and the cell behind it. For each further size two more lines like that one are put
/// in, with the next smaller ball on the second.
inline constexpr std::array<const char*, 2> magazines = {"magazine", "second magazine"};
/// On a segment's track: where its large ball rests, and all cells on which it blocks the home end.
inline constexpr const char* matched = "matched";
inline constexpr const char* mismatched = "mismatched";
inline constexpr const char* blocksHome = "blocks home";
inline constexpr const char* blocksAway = "blocks away";
/// An AND's key ball rests on one of these.
inline constexpr const char* up = "up";
inline constexpr const char* down = "down";
/// Where the snowman of the first magazine goes; without one, where the key rests.
inline constexpr const char* site = "site";
/// The large ball of the second magazine, and where it goes.
inline constexpr const char* guard = "guard";
}  // namespace marks

/// A gadget drawn for k = 2, for any k. Refuses (see `guarded`) one that cannot grow. Afterwards a
/// magazine's mark lists its balls, largest first.
Gadget grownTo(Gadget gadget, int sizes);
bool canGrow(const Gadget& gadget);

/// Moves the ball that rests on one mark of a built-in gadget to another.
void moveRestingBall(Gadget& gadget, const char* from, const char* to);

Direction outwardOf(const Gadget& gadget, const Port& port);
/// Turned so that the port faces this way.
Gadget facing(Gadget gadget, std::size_t port, Direction direction);

}  // namespace gadgetry::snowman
