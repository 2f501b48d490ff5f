#pragma once

/// Andel and Rin, "Hive is PSPACE-Hard", Theorem 14: from Geography of degree 3 to n-Hive.
///
/// The plan is theirs: the token is a Grasshopper that jumps along chains of locked pieces. The
/// gadgets' shapes are ours. They hold no Beetles and no dead pieces, since every legal move in
/// them is either intended or surrounds the mover's own Queen, and in `hivePosition` a chooser
/// with joins does the work of the quantifier/tester. A chain of spare pieces gives both sides
/// equal sets. docs/hive-reduction.md lists the departures.

#include <cstdint>
#include <memory>

#include "core/trace/reduction.hpp"

namespace gadgetry::hive {

/// Black is First.
std::shared_ptr<const Reduction> hivePosition();

/// The same with gaps that an Ant crosses, so it has only Queens, Ants and Grasshoppers. An Ant
/// that stops halfway makes no selfmate, but loses to the next move.
std::shared_ptr<const Reduction> hivePositionWithoutSpiders();

/// From a prenex CNF, with the Spider quantifier/tester of section 3.1.2 for each variable.
std::shared_ptr<const Reduction> spiderQuantifiers();

/// A Geography graph of about so many nodes that the reduction takes once its degree is 3: it has
/// no cycle, and the players keep to their own nodes.
Board layeredGeography(std::uint64_t seed, int size);

}  // namespace gadgetry::hive
