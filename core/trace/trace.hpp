#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/message.hpp"
#include "core/board/patch.hpp"
#include "core/gadget/gadget.hpp"

namespace gadgetry {

using StepId = Id<struct StepTag>;
using OriginId = Id<struct OriginTag>;

/// A rectangle in a board's own coordinates. Cell (x, y) of a grid reaches from x to x + 1. On a
/// hex board it spans the cells' centres, as `hexCentre` has them.
struct Area {
    Point low;
    Point high;

    Area united(const Area& other) const;

    Point centre() const { return (low + high) * 0.5; }

    bool contains(Point point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }

    bool overlaps(const Area& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
               other.low.y < high.y;
    }
};

/// There must be a point.
Area areaAround(const std::vector<Point>& points);

/// Nothing for what is neither cells nor a node of the board.
std::optional<Area> areaOf(const Board& board, Run run);

/// The cells on each side of a centre, and the centre.
Area areaAround(Cell centre, Cell radius);

/// Where a gadget of a kit lies on the board.
struct Placement {
    /// The built-in gadget that it is, or stands in for.
    std::string id;
    /// As it was copied: turned and grown, unless `copies` says where each element went.
    std::shared_ptr<const Gadget> gadget;
    /// Where its cell (0, 0) lies, if all of it was copied as it is.
    Cell corner = {};
    /// Otherwise: elements of the gadget, each with one of the board that it became.
    std::vector<std::pair<ElementId, ElementId>> copies = {};
    /// The copies are not rigid, since lines were repeated, left out or bent.
    bool isStretched = false;
};

/// What a gadget is from afar.
enum class SchematicRole : std::uint8_t {
    /// It means something in the source, and gets a box.
    Part,
    /// Wires split or meet in it, and it is a dot on them.
    Junction,
    /// It only carries a wire on, as a bend or a crossing does.
    Wiring,
    /// Its size is what matters, and it is drawn with its true outline.
    Region
};

/// A placed gadget, as the schematic shows it.
struct GadgetMark {
    std::string label;
    Tint tint = {};
    /// The built-in gadget that it is, or stands in for, if it has a file.
    std::string id = {};
    SchematicRole role = SchematicRole::Part;
};

/// A way from gadget to gadget, as the schematic shows it.
struct Connection {
    /// Its corners, in the coordinates of an Area.
    std::vector<Point> course;
    Tint tint = {};
    std::string label = {};
    /// It carries a negated literal.
    bool isNegated = false;
    bool isDirected = true;
};

/// The middles of a grid's cells, without those on a straight line between two others.
std::vector<Point> cornersAlong(const std::vector<Cell>& cells);

struct Step {
    Message title;
    /// Why the gadget has its shape.
    Message caption;
    /// The parts of the source that the step stands for.
    std::vector<ElementId> sources = {};
    std::optional<GadgetMark> gadget = {};
    /// Where the step and its children build. Unless given, it is what they write to.
    std::optional<Area> area = {};
    /// Figures to show under the caption. The first row is the header.
    std::vector<std::vector<Message>> table = {};

    std::optional<StepId> parent = {};
    /// Steps are stored parents first, so a step's descendants are those after it and before this.
    StepId end = {};
    Patch patch = {};
    std::vector<Placement> placements = {};
};

/// Why some elements of the target exist.
struct Origin {
    StepId step;
    Message role;
    std::vector<ElementId> sources;
    std::vector<Run> runs;
    /// False if the runs are only pointed out, and keep the origin that they have.
    bool claims = false;
    std::vector<Connection> connections = {};
};

/// How a reduction built its board. Applying the steps' patches in order to an empty board gives
/// that board, and every element of it has an origin.
class Trace {
public:
    const std::vector<Step>& steps() const { return steps_; }

    const Step& step(StepId id) const { return steps_[id.value]; }

    const std::vector<Origin>& origins() const { return origins_; }

    const Origin* originOf(ElementId element) const;
    /// The origins that name `source` among their sources.
    std::vector<const Origin*> builtFor(ElementId source) const;
    /// The gadget that a step is, or is part of.
    std::optional<StepId> gadgetOf(StepId id) const;

private:
    friend class Construction;

    struct Claim {
        Run run;
        OriginId origin;
    };

    std::vector<Step> steps_;
    std::vector<Origin> origins_;
    /// By row, in the order made. A later claim overrides an earlier one.
    std::map<std::pair<ElementKind, int>, std::vector<Claim>> claims_;
    std::multimap<ElementId, OriginId> bySource_;
};

}  // namespace gadgetry
