#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <vector>

#include <QPointF>

#include "core/board/edit/graph_edits.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/document/annotation.hpp"
#include "core/explain/narrated_play.hpp"
#include "core/gadget/gadget.hpp"
#include "core/game/game.hpp"
#include "core/game/lens.hpp"
#include "core/trace/schematic.hpp"
#include "core/trace/trace.hpp"

namespace gadgetry {

/// What is known of a legal move, for the side that would make it.
enum class MoveMark : std::uint8_t { Legal, Open, Won, Lost, Drawn };

struct Target {
    ElementId element;
    MoveMark mark = MoveMark::Legal;
};

/// How much of a reduced board's schematic is shown.
struct SchematicView {
    enum class Depth : std::uint8_t { ByZoom, Parts, Pieces };

    std::shared_ptr<const Schematic> schematic = {};
    /// What this step and the later ones build is only sketched.
    StepId firstUnbuilt = StepId(std::numeric_limits<int>::max());
    Depth depth = Depth::ByZoom;
};

/// An arrow of a play.
struct NumberedTrail {
    enum class Standing : std::uint8_t { Past, Current, Refused, OneOfMany };

    Trail trail;
    int number = 0;
    Standing standing = Standing::Current;
};

/// A piece that follows the pointer.
struct DraggedPiece {
    Piece piece;
    /// It is not shown there meanwhile.
    ElementId from;
    /// In the scene.
    QPointF place = {};
};

/// All that is shown on top of a board.
struct Overlay {
    /// The kin of what the pointer is on.
    std::vector<Run> lit;
    /// What the current step stands for.
    std::vector<Run> emphasised;
    SchematicView schematic;
    /// Where play is. It is marked while the schematic hides the pieces.
    std::optional<ElementId> token;
    /// A gadget's own part of its rig.
    std::optional<Area> frame;
    /// Everything else is dimmed.
    std::optional<Area> spotlight;

    std::vector<Target> targets;
    std::vector<ElementId> hint;
    /// Where the last move began and ended.
    Selection lastMove;
    std::optional<DraggedPiece> dragged;
    /// By which the moves' notation tells pieces of one kind apart.
    std::map<ElementId, int> pieceNumbers;
    /// Who draws must be able to count the cells of a wall too.
    bool hasGridOnWalls = false;
    std::vector<StampedPart> parts;
    /// What the lenses have found, and what the proof's protocol points out. Only hex boards show
    /// them.
    std::vector<Sighting> sightings;
    std::vector<Sighting> protocol;
    bool coordinates = false;
    std::vector<Annotation> annotations;
    /// Steps that are staged and not yet made.
    std::vector<std::pair<ElementId, ElementId>> steps;
    /// Pieces on their way, and how far they have come, from 0 to 1.
    std::vector<Patch::Motion> motions;
    double motionProgress = 1;
    /// An edge that is turning round meanwhile.
    std::optional<ElementId> turning;

    std::vector<Port> ports;
    std::vector<PortArrow> portArrows;
    std::vector<NumberedTrail> trails;
    Trail ring;
    /// Pieces and nodes that take no part in the play shown.
    Selection dimmed;
    /// The rig around a gadget, which is all but hidden: its pieces, or on a grid all that lies
    /// outside the spotlight.
    Selection rig;
    bool hidesSurroundings = false;
    /// What a search may fill.
    Selection free;

    Selection selection;
    std::vector<Wire> wires;
    /// Those of the piece under the pointer.
    std::vector<Wire> pointedWires;
    std::vector<Diagnostic> problems;
    /// Drawn in the colour of alarm, such as the reason why a graph is not planar.
    Selection witness;

    std::vector<const Sighting*> allSightings() const {
        std::vector<const Sighting*> all;
        for (const auto* list : {&sightings, &protocol}) {
            for (const Sighting& sighting : *list) {
                if (!sighting.elements.empty()) {
                    all.push_back(&sighting);
                }
            }
        }
        return all;
    }
};

}  // namespace gadgetry
