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
};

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

/// A placed gadget, as the schematic shows it.
struct GadgetMark {
    std::string label;
    Tint tint = {};
    /// The built-in gadget that it is, or stands in for, if it has a file.
    std::string id = {};
};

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
