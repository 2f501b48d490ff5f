#pragma once

#include "core/games/hive/scene.hpp"

namespace gadgetry::hive {

/// One way in which a port's chain may lie.
struct Mouth {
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
struct Intent {
    Scene after;
    /// A Spider's walk.
    HexLiterals walker = {};
    HexLiterals goal = {};
    /// A Grasshopper's jump out, by its hex and its step.
    std::map<std::pair<ElementId, ElementId>, Literal> jumps = {};
};

/// Makes moves in scenes, and demands that they are legal. A landing may close one ring, and the
/// next move must open it, so the solver never has to follow a path round the Hive.
class Stagecraft {
public:
    Stagecraft(Gates& gates, Hints hints) : gates_(gates), hints_(std::move(hints)) {}

    /// A Grasshopper comes in along a port's chain. Unless `survives`, it surrounds its own Queen.
    Scene enter(const Scene& scene, const std::vector<Mouth>& port, Side side, bool survives);
    Intent leave(const Scene& scene, const std::vector<Mouth>& port, Side side);
    Intent walk(const Scene& scene, Side side);

    /// Every move of this side is one of those intended, or surrounds its own Queen.
    void forbidOthers(const Scene& scene, Side side, const std::vector<Intent>& intended);
    /// The side has some legal move, and so may not pass.
    void requireMove(const Scene& scene, Side side);
    /// A Grasshopper of this side that was pinned at rest is free now, and wins at once.
    void requireWin(const Scene& rest, const Scene& scene, Side side);
    void requireQueensAlive(const Scene& scene);

private:
    bool isInAction(ElementId hex) const;
    void lift(const Scene& before, const HexLiterals& from, Scene& after);
    void land(Scene& scene, const HexLiterals& to, Side side, PieceKind kind);
    void forbidOtherWalks(const Scene& scene, Side side, const std::vector<Intent>& intended);

    Gates& gates_;
    Hints hints_;
};

}  // namespace gadgetry::hive
