#pragma once

#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/gates.hpp"

namespace gadgetry::hive {

/// A literal for each of some hexes. It is false for all others.
using HexLiterals = std::map<ElementId, Literal>;

/// A position without stacks whose pieces the solver has yet to choose, and the rules of Hive as
/// gates over it. It must be connected and enclose one region of empty hexes at most.
class PositionEncoding {
public:
    struct Hex {
        Literal full;
        /// The gadget's own piece. The rig's chains keep still.
        Literal own;
        Literal white;
        /// A piece that is none of these is an Ant.
        Literal queen;
        Literal hopper;
        Literal spider;
        /// Empty, and enclosed by the Hive.
        Literal enclosed;
    };

    /// All hexes are empty to begin with.
    explicit PositionEncoding(Gates& gates);

    const std::map<ElementId, Hex>& hexes() const { return hexes_; }

    const Hex& operator[](Cell cell) const;
    Hex& change(Cell cell);

    Literal belongsTo(Side side, Cell cell) const;
    /// Whether the occupied neighbours form so many unbroken runs, or more.
    Literal hasTwoArcs(Cell cell) const;
    Literal hasThreeArcs(Cell cell) const;
    Literal touchesEnclosure(Cell cell) const;
    Literal isRinged(Cell cell) const;

    /// One Hive. The first is for a piece that one region of empty hexes reaches from two sides.
    /// The second is for one on the ring around the enclosure, which is open once that has left.
    Literal isPinned(Cell cell) const;
    Literal opensRing(Cell cell) const;

    /// Freedom to Move: whether a piece has a first step.
    Literal canSlide(Cell cell) const;
    /// Where a Spider would get in three steps.
    HexLiterals walksFrom(Cell from) const;

    /// Whether the move surrounds a Queen of the victim's, and none of the other side's.
    Literal moveSurrounds(Side victim, Cell from, Cell to) const;
    Literal jumpSurrounds(Side victim, Cell from, Cell step) const;

private:
    /// For each direction, whether a run of empty hexes begins there.
    using Ring = std::array<Literal, 6>;

    Ring gapsAround(Cell cell) const;
    /// Only those gaps that are part of the enclosure, or only the others.
    Ring gapsAround(Cell cell, bool enclosed) const;
    Literal twoOf(const Ring& gaps) const;
    Literal slides(Cell lifted, Cell from, int direction) const;
    Literal fillsLastSide(Side victim, Cell from, Cell to) const;

    Gates* gates_;
    Hex nothing_;
    std::map<ElementId, Hex> hexes_;
};

}  // namespace gadgetry::hive
