#pragma once

#include "core/frameworks/tiles/rig.hpp"

namespace gadgetry::tiles {

/// The workbench of a game with an avatar. Ways lie on the border. A port on a piece that wires can
/// lead to is a signal or, if the gadget works it, an indicator; its code is 1 while it is on.
class WalkWorkbench : public TileWorkbench {
public:
    PortRole roleOf(const Gadget& gadget, const Port& port) const final;
    bool startsOn(const Gadget& gadget, const Port& port) const final;
    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override;

    /// Whether a level could be solved with the gadget's cells holding these codes.
    virtual bool isFinished(const Gadget& /*gadget*/, std::string_view /*codes*/) const {
        return true;
    }

    /// Whether a level ends with its last task, wherever the avatar is then.
    virtual bool endsWithLastTask() const { return false; }

    /// Whether something that must stay in the gadget is outside its box.
    virtual bool hasEscaped(const Physics& physics, const State& state, CellBox box) const;

    Message whyNoStandIn(const Gadget& own, const Gadget& builtIn) const override;

protected:
    /// Whether the rig heeds on which side a port is.
    enum class Sides : std::uint8_t { Heeded, Ignored };

    /// `duty` says what `isFinished` asks.
    WalkWorkbench(const TileGame& game, PieceKind avatar, const std::string& starter,
                  const Message& duty = {}, Sides sides = Sides::Heeded);
    WalkWorkbench(const TileGame& game, PieceKind avatar, Options options);

    static Options walkOptions(const TileGame& game, const std::string& starter,
                               const Message& duty, Sides sides);

    bool canBeWay(const Board& board, Cell cell) const override;

    /// It must have a goal that cannot be reached, or its play would end.
    virtual Enclosure enclose(const Gadget& gadget) const = 0;

    /// A corridor round the gadget that joins its ways. The two rows above it are wall.
    Enclosure ringAround(const Gadget& gadget, GroundKind corridor) const;
    /// Unless the gadget has brought an avatar.
    void putAvatar(BoardEdit& edit, Cell cell) const;
    /// For each signal, a piece like `blank` that switches it on, and one that switches it off.
    std::vector<Piece> switchesFor(const Gadget& gadget, const Piece& blank) const;

private:
    /// Whether a level is unsolved until something has been done in the gadget.
    bool needsWork(const Gadget& gadget) const;

    PieceKind avatar_;
};

/// Where the rig keeps what can be brought in by a way: across the ring from its threshold.
Cell supplyOf(const Gadget& gadget, const Port& port, Cell corner);

}  // namespace gadgetry::tiles
