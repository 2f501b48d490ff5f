#pragma once

#include "core/games/hive/lab/position_encoding.hpp"

namespace gadgetry::hive {

/// One way in which a port's chain may lie.
struct ChainEnd {
    Cell tip;
    Cell inward;
    Literal used;
};

/// Where the solver may let things happen. An empty set leaves it free.
struct Hints {
    /// The hexes that pieces leave, land on or enclose.
    std::set<ElementId> action = {};
    /// Where a Spider that walks may stand.
    std::set<ElementId> spiders = {};
};

/// A move that the gadget is meant to offer, with the position after it.
struct IntendedMove {
    PositionEncoding after;
    /// A Spider's walk.
    HexLiterals walker = {};
    HexLiterals goal = {};
    /// A Grasshopper's jump out, by its hex and its step.
    std::map<std::pair<ElementId, ElementId>, Literal> jumps = {};
};

/// Makes moves in encoded positions, and demands that they are legal. A landing may close one ring,
/// and the next move must open it, so the solver never has to follow a path round the Hive.
class MoveEncoding {
public:
    MoveEncoding(Gates& gates, Hints hints) : gates_(gates), hints_(std::move(hints)) {}

    /// A Grasshopper comes in along a port's chain. Unless `survives`, it surrounds its own Queen.
    PositionEncoding enter(const PositionEncoding& position, const std::vector<ChainEnd>& port,
                           Side side, bool survives);
    IntendedMove leave(const PositionEncoding& position, const std::vector<ChainEnd>& port,
                       Side side);
    IntendedMove walk(const PositionEncoding& position, Side side);

    /// Every move of this side is one of those intended, or surrounds its own Queen.
    void forbidOthers(const PositionEncoding& position, Side side,
                      const std::vector<IntendedMove>& intended);
    /// The side has some legal move, and so may not pass.
    void requireMove(const PositionEncoding& position, Side side);
    /// A Grasshopper of this side that was pinned at rest is free now, and wins at once.
    void requireWin(const PositionEncoding& rest, const PositionEncoding& position, Side side);
    void requireQueensAlive(const PositionEncoding& position);

private:
    bool isInAction(ElementId hex) const;
    void lift(const PositionEncoding& before, const HexLiterals& from, PositionEncoding& after);
    void land(PositionEncoding& position, const HexLiterals& to, Side side, PieceKind kind);
    void forbidOtherWalks(const PositionEncoding& position, Side side,
                          const std::vector<IntendedMove>& intended);

    Gates& gates_;
    Hints hints_;
};

}  // namespace gadgetry::hive
