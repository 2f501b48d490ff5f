#pragma once

#include "core/reductions/metatheorems/slot_layout.hpp"
#include "core/tiles/stamping.hpp"
#include "core/tiles/tile_game.hpp"

/// Metatheorem 1 or 2a in a real game: from Hamiltonian cycle on planar graphs of degree 3.
namespace gadgetry::tours {

enum class Role : std::uint8_t {
    Start,
    Location,
    /// The dead end that hangs on the start, where the tour must finish.
    End
};

struct Room {
    Role role = Role::Location;
    /// The sides on which paths leave it.
    std::vector<Direction> arms;
};

/// One stay in a room.
struct Stay {
    Room room;
    std::optional<Direction> in;
    std::optional<Direction> out;
    /// The arms that the tour never uses, if this is the last stay.
    std::vector<Direction> idle;
};

/// A gadget in the slot of a path.
struct Insert {
    std::string gadget;
    const Board* stencil = nullptr;
    Cell corner;
};

/// The locations that a play has entered, from the start on.
using Rooms = std::vector<meta::LocationId>;

/// How one game draws the tour for one graph.
class TourStyle {
public:
    struct Captions {
        Message start;
        Message location;
        Message path;
        /// Why the level can be solved exactly if there is a Hamiltonian cycle.
        Message end;
    };

    virtual ~TourStyle() = default;

    virtual const meta::SlotLayout& layout() const = 0;
    virtual Captions captions() const = 0;
    /// A room's arms end this far from its centre.
    virtual int roomRadius() const = 0;
    virtual GroundKind corridor() const = 0;

    /// The room's centre is the cell (radius, radius) of the stencil.
    virtual Board stencilOf(const Room& room) const = 0;
    /// The built-in gadget that shows a room of this role, if there is one.
    virtual std::string gadgetOf(Role role) const = 0;

    /// What a path needs beyond its corridor.
    virtual std::optional<Insert> insertFor(const meta::SlotLayout::Path& /*path*/) const {
        return std::nullopt;
    }

    /// Whether the path to the dead end gets its insert too.
    virtual bool guardsTheEnd() const { return false; }

    /// From room to room. Unless a game needs more, it is one corridor.
    virtual void dig(Construction& construction, const meta::SlotLayout::Path& path) const;

    virtual std::map<std::string, int> settings() const { return {}; }

    /// Further steps, once the locations and paths are there.
    virtual void addSurroundings(Construction& /*construction*/) const {}

    /// The cells of the stay, as offsets from the centre, from one arm's end to the other's.
    virtual std::vector<Cell> courseOf(const Stay& /*stay*/) const { return {}; }

    /// Null unless the game has a better guide than one that keeps to a fixed course.
    virtual std::shared_ptr<const Guide> ownGuide(const Board& /*level*/) const { return nullptr; }

    /// For a game in which the moves do not follow from `courseOf`: the play up to the door of the
    /// last room or, if that is the end, to the win. More rooms give a play that goes on from it.
    virtual std::optional<Line> playThrough(const tiles::Physics& /*physics*/,
                                            const Rooms& /*rooms*/) const {
        return std::nullopt;
    }
};

using StyleMaker =
    std::function<std::shared_ptr<const TourStyle>(const Board& graph, const Variation&, Budget&)>;

/// `standIns` names the gadgets that the style takes from the variation.
std::shared_ptr<const Reduction> tourLevel(const tiles::TileGame& game, StyleMaker makeStyle,
                                           std::vector<std::string> standIns = {});

Room roomAt(const meta::SlotLayout& layout, meta::LocationId id);

/// From centre to centre. Empty if no path joins them.
std::vector<Cell> pathBetween(const meta::SlotLayout& layout, meta::LocationId from,
                              meta::LocationId to);

/// Straight from corner to corner.
std::vector<Cell> courseThrough(const std::vector<Cell>& corners);

}  // namespace gadgetry::tours
