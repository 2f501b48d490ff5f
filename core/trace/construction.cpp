#include "core/trace/construction.hpp"

#include <algorithm>
#include <cassert>

#include "core/base/result.hpp"
#include "core/board/hex.hpp"

namespace gadgetry {

Construction::Construction(BoardKind kind, Budget& budget)
    : budget_(budget), board_(kind), edit_(board_) {}

void Construction::flush() {
    Patch written = edit_.take();
    if (written.empty()) {
        return;
    }
    assert(open_.back().id.value + 1 == countOf(trace_.steps_));
    trace_.steps_.back().patch = std::move(written);
}

void Construction::open(Step step) {
    if (budget_.exhausted()) {
        refuse(explain(budget_.reason()));
    }
    flush();
    if (!open_.empty()) {
        step.parent = open_.back().id;
    }
    open_.push_back({StepId(countOf(trace_.steps_)), step.area.has_value()});
    trace_.steps_.push_back(std::move(step));
}

void Construction::close() {
    flush();
    Step& closed = trace_.steps_[open_.back().id.value];
    closed.end = StepId(countOf(trace_.steps_));
    open_.pop_back();
    if (closed.area && !open_.empty()) {
        cover(*closed.area);
    }
}

void Construction::cover(const Area& area) {
    if (open_.back().areaGiven) {
        return;
    }
    std::optional<Area>& covered = trace_.steps_[open_.back().id.value].area;
    covered = covered ? covered->united(area) : area;
}

void Construction::as(Message role) {
    as(std::move(role), trace_.step(open_.back().id).sources);
}

void Construction::as(Message role, std::vector<ElementId> sources) {
    for (const ElementId source : sources) {
        trace_.bySource_.emplace(source, countOf(trace_.origins_));
    }
    trace_.origins_.push_back({open_.back().id, std::move(role), std::move(sources), {}});
}

void Construction::notePlacement(Placement placement) {
    Step& step = trace_.steps_[open_.back().id.value];
    const auto isStandIn = [](const Placement& copy) { return copy.gadget->id != copy.id; };
    if (isStandIn(placement) && std::ranges::none_of(step.placements, isStandIn)) {
        step.caption =
            msg("reduce", "A stand-in is built here. Of the built-in gadget, this would hold: %1")
                .arg(step.caption);
    }
    step.placements.push_back(std::move(placement));
}

void Construction::connect(Connection connection) {
    trace_.origins_.back().connections.push_back(std::move(connection));
}

void Construction::claim(Run run) {
    light(run);
    trace_.origins_.back().claims = true;
    trace_.claims_[{run.first.kind, run.first.index}].push_back(
        {run, OriginId(countOf(trace_.origins_) - 1)});
}

void Construction::light(Run run) {
    assert(trace_.origins_.back().step == open_.back().id);
    trace_.origins_.back().runs.push_back(run);
    if (const std::optional<Area> area = areaOf(board_, run)) {
        cover(*area);
    }
}

void Construction::resize(Extent extent) {
    edit_.resize(extent);
    for (int y = 0; y < extent.height; ++y) {
        claim({ElementId::of({0, y}), extent.width});
    }
}

void Construction::hexagon(const Palette& palette, int side, GroundKind kind) {
    edit_.resize(hexagonExtent(side));
    setting(palette.sideSetting, side);
    for (int y = 1 - side; y < side; ++y) {
        const Run row = hexagonRow(side, y);
        ground(row.first.cell(), row.count, kind);
    }
}

void Construction::ground(Cell first, int count, GroundKind kind) {
    edit_.setGround(first, count, kind);
    claim({ElementId::of(first), count});
}

void Construction::put(const Palette& palette, ElementId element, Piece piece) {
    edit_.put(palette, element, std::move(piece));
    claim({element});
}

void Construction::stack(ElementId element, Stack stack) {
    edit_.setStack(element, std::move(stack));
    claim({element});
}

void Construction::setting(const std::string& key, std::optional<int> value) {
    edit_.setSetting(key, value);
}

ElementId Construction::addNode(const Node& node) {
    const ElementId id = edit_.addNode(node);
    claim({id});
    return id;
}

ElementId Construction::addEdge(const Edge& edge) {
    const ElementId id = edit_.addEdge(edge);
    claim({id});
    return id;
}

void Construction::setEdge(ElementId id, const Edge& edge) {
    edit_.setEdge(id, edge);
    claim({id});
}

void Construction::formula(std::shared_ptr<const Formula> formula) {
    edit_.setFormula(std::move(formula));
}

std::pair<Board, Trace> Construction::finish() {
    assert(open_.empty());
    return {std::move(board_), std::move(trace_)};
}

}  // namespace gadgetry
