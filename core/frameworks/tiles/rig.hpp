#pragma once

#include "core/frameworks/tiles/tile_game.hpp"
#include "core/gadget/workbench.hpp"

namespace gadgetry::tiles {

/// A gadget closed into a level.
struct Enclosure {
    Board board;
    /// Where the gadget's first cell lies.
    Cell corner = {};
};

/// Plays an enclosure move by move. What the outside sees of that is up to each kind of rig.
class TileRig : public Rig {
public:
    const Board& board() const final { return physics_->board(); }

    Key start() final { return keyOf(physics_->initial(), firstTrip()); }

    void expand(const Key& key, const RigVisitor& visit) final;
    std::vector<Line> realise(const std::vector<Key>& path) final;

protected:
    static constexpr int outside = -1;

    /// What a rig remembers beside the level's state.
    struct Trip {
        /// The way by which the avatar entered.
        int entry = outside;
        int group = 0;
        /// The indicators at that time, a bit each.
        int shown = 0;
    };

    struct Passage {
        const State& before;
        Move move;
        const State& after;
    };

    TileRig(const TileGame& game, const Gadget& gadget, const Enclosure& enclosure);

    const Physics& physics() const { return *physics_; }

    static std::pair<Trip, State> partsOf(std::string_view key);

    virtual Trip firstTrip() const { return {}; }

    /// False if the outside may not make this move.
    virtual bool watch(const Passage& passage, Trip& trip, std::optional<Event>& event) const = 0;

private:
    static Key keyOf(const State& state, const Trip& trip);
    void forEachMove(const Key& key, const std::function<void(Move, const RigMove&)>& visit) const;

    std::unique_ptr<Physics> physics_;
};

/// What the workbenches of all tile games share.
class TileWorkbench : public Workbench {
public:
    const Options& options() const final { return options_; }

    Message describeRigs(const Gadget& /*gadget*/) const override { return rigs_; }

    PortRole roleOf(const Gadget& /*gadget*/, const Port& /*port*/) const override {
        return PortRole::Way;
    }

    void preparePort(BoardEdit& edit, ElementId element) const override;
    void complete(Gadget& lifted, const Board& whole) const override;

protected:
    TileWorkbench(const TileGame& game, Options options, Message rigs)
        : game_(game), options_(std::move(options)), rigs_(std::move(rigs)) {}

    const TileGame& game() const { return game_; }

    /// Whether a way in and out can be there.
    virtual bool canBeWay(const Board& board, Cell cell) const;
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override;

private:
    const TileGame& game_;
    Options options_;
    Message rigs_;
};

/// The cell just outside a way on the border, with the gadget's first cell at `corner`.
Cell thresholdOf(const Gadget& gadget, const Port& port, Cell corner);

}  // namespace gadgetry::tiles
