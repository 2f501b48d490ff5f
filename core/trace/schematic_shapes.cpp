#include "core/trace/schematic_shapes.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "core/board/hex.hpp"

namespace gadgetry {
namespace {

using Shape = Schematic::Shape;

/// A shape that does not have its outline yet.
struct ShapeDraft {
    Shape shape;
    std::vector<Point> points = {};
    /// The board's own gadgets in it.
    std::vector<StepId> members = {};
};

/// How far an outline keeps from the points that it encloses.
double outlineMarginOn(BoardKind kind) {
    if (kind == BoardKind::Graph) {
        return 32;
    }
    return kind == BoardKind::Hex ? 1 : 0.3;
}

/// The box round the points, once each is moved left by `slant` times its height.
Area uprightBoxOf(std::vector<Point> points, double slant) {
    for (Point& point : points) {
        point.x -= slant * point.y;
    }
    return areaAround(points);
}

/// The middle of a region's longest run among the central third of its rows.
Point middleOfRegion(std::vector<Run> runs) {
    std::ranges::sort(runs, {}, &Run::first);
    const auto outer = std::ssize(runs) / 3;
    const Run widest =
        *std::ranges::max_element(runs.begin() + outer, runs.end() - outer, {}, &Run::count);
    return hexCentre(widest.first.cell()) + Point{(widest.count - 1) / 2.0, 0};
}

class ShapeFinder {
public:
    explicit ShapeFinder(const Chain& chain)
        : chain_(chain),
          link_(countOf(chain.links) - 1),
          board_(chain.result()),
          trace_(chain[link_].stage.trace) {}

    void addTo(Schematic& schematic) {
        gatherOrigins();
        for (StepId id; id.value < countOf(trace_.steps()); ++id.value) {
            addGadget(id);
        }
        chooseSlant();
        joinNamesakes();
        for (ShapeDraft& draft : drafts_) {
            if (draft.points.empty()) {
                continue;
            }
            finish(draft);
            for (const StepId member : draft.members) {
                ShapeDraft& gadget = gadgets_.at(member);
                if (gadget.points.size() < draft.points.size()) {
                    finish(gadget);
                    schematic.gadgets.push_back(std::move(gadget.shape));
                }
            }
            schematic.shapes.push_back(std::move(draft.shape));
        }
    }

private:
    const GadgetMark& markOf(ChainGadget gadget) const {
        static const GadgetMark none;
        const Step& step = chain_[gadget.link].stage.trace.step(gadget.step);
        return step.gadget ? *step.gadget : none;
    }

    ShapeDraft& draftFor(ChainGadget gadget, StepId step) {
        const auto [entry, added] = draftIndices_.try_emplace(gadget, drafts_.size());
        if (added) {
            const GadgetMark& mark = markOf(gadget);
            drafts_.push_back({{.role = mark.role,
                                .name = nameOfPart(chain_, gadget),
                                .tint = mark.tint,
                                .step = step}});
        }
        return drafts_[entry->second];
    }

    void addRuns(ShapeDraft& draft, const Origin& origin) const {
        for (const Run& run : origin.runs) {
            if (const std::optional<Area> area = areaOf(board_, run)) {
                draft.points.insert(draft.points.end(), {area->low, area->high});
            }
        }
        if (!draft.shape.sample && !origin.sources.empty() && !origin.runs.empty()) {
            draft.shape.sample = origin.runs.front().first;
        }
    }

    /// Outside this board's own gadgets, an earlier gadget lies where its cells and nodes were
    /// first copied to.
    void gatherOrigins() {
        std::set<ElementId> copied;
        for (const Origin& origin : trace_.origins()) {
            if (const std::optional<StepId> own = trace_.gadgetOf(origin.step)) {
                addRuns(gadgets_[*own], origin);
                if (markOf({link_, *own}).role == SchematicRole::Region) {
                    regions_[*own].insert(regions_[*own].end(), origin.runs.begin(),
                                          origin.runs.end());
                }
                continue;
            }
            const bool isCopy = origin.claims && origin.sources.size() == 1 &&
                                origin.sources.front().kind != ElementKind::Edge &&
                                copied.insert(origin.sources.front()).second;
            const std::optional<ChainGadget> earlier =
                isCopy ? earliestGadgetOf(chain_, link_, origin.sources) : std::nullopt;
            if (earlier && isWithin(*earlier, origin.sources.front())) {
                addRuns(draftFor(*earlier, origin.step), origin);
            }
        }
    }

    /// A step may also dig the corridor that leads to its gadget.
    bool isWithin(ChainGadget gadget, ElementId source) const {
        const Stage& stage = chain_[gadget.link].stage;
        const std::optional<Area> whole = stage.trace.step(gadget.step).area;
        const std::optional<Area> own = areaOf(stage.board, {source});
        return gadget.link.value + 1 != link_.value || !whole || !own ||
               whole->contains(own->centre());
    }

    void addGadget(StepId id) {
        const Step& step = trace_.step(id);
        if (!step.gadget || !step.area) {
            return;
        }
        ShapeDraft& gadget = gadgets_[id];
        if (board_.kind() != BoardKind::Hex || gadget.points.empty()) {
            gadget.points = {step.area->low, step.area->high};
        }
        gadget.shape = {.role = step.gadget->role,
                        .name = {step.gadget->label},
                        .tint = step.gadget->tint,
                        .step = id,
                        .sample = gadget.shape.sample};
        const ChainGadget own{link_, id};
        const bool isPart = step.gadget->role == SchematicRole::Part;
        ShapeDraft& draft = draftFor(
            isPart ? earliestGadgetOf(chain_, link_, step.sources).value_or(own) : own, id);
        draft.points.insert(draft.points.end(), gadget.points.begin(), gadget.points.end());
        draft.members.push_back(id);
        draft.shape.sample = draft.shape.sample ? draft.shape.sample : gadget.shape.sample;
    }

    /// On a hex board, boxes lean with the lines that the parts are built along.
    void chooseSlant() {
        if (board_.kind() != BoardKind::Hex) {
            return;
        }
        const auto coverAt = [this](double slant) {
            double cover = 0;
            for (const ShapeDraft& draft : drafts_) {
                if (draft.shape.role == SchematicRole::Part && !draft.points.empty()) {
                    const Area box = uprightBoxOf(draft.points, slant);
                    cover += (box.high.x - box.low.x) * (box.high.y - box.low.y);
                }
            }
            return cover;
        };
        slant_ =
            std::ranges::min({0.0, std::numbers::inv_sqrt3, -std::numbers::inv_sqrt3}, {}, coverAt);
    }

    /// Parts that have one name become one, unless that would cover another.
    void joinNamesakes() {
        std::vector<std::pair<ShapeDraft*, Area>> parts;
        for (ShapeDraft& draft : drafts_) {
            if (draft.shape.role == SchematicRole::Part && !draft.points.empty()) {
                parts.emplace_back(&draft, uprightBoxOf(draft.points, slant_));
            }
        }
        std::ranges::stable_sort(parts, {}, [](const auto& part) -> const std::string& {
            return part.first->shape.name.label;
        });
        for (auto first = parts.begin(); first != parts.end();) {
            const std::string& label = first->first->shape.name.label;
            auto end = first + 1;
            Area all = first->second;
            for (; end != parts.end() && end->first->shape.name.label == label; ++end) {
                all = all.united(end->second);
            }
            const auto isCovered = [&](const auto& other) { return all.overlaps(other.second); };
            if (end - first > 1 && !label.empty() &&
                std::none_of(parts.begin(), first, isCovered) &&
                std::none_of(end, parts.end(), isCovered)) {
                std::for_each(first + 1, end,
                              [&](const auto& part) { absorb(*first->first, *part.first); });
            }
            first = end;
        }
    }

    static void absorb(ShapeDraft& whole, ShapeDraft& part) {
        whole.points.insert(whole.points.end(), part.points.begin(), part.points.end());
        whole.members.insert(whole.members.end(), part.members.begin(), part.members.end());
        part.points.clear();
    }

    void finish(ShapeDraft& draft) const {
        Shape& shape = draft.shape;
        const auto region = regions_.find(shape.step);
        if (shape.role == SchematicRole::Region && board_.kind() == BoardKind::Hex &&
            region != regions_.end() && !region->second.empty()) {
            shape.outline = bordersOfHexes(region->second);
            shape.bounds = areaAround(draft.points);
            shape.centre = middleOfRegion(region->second);
            return;
        }
        const Area box = uprightBoxOf(draft.points, slant_);
        const Point margin = Point{1, 1} * outlineMarginOn(board_.kind());
        const Point low = box.low - margin;
        const Point high = box.high + margin;
        Polygon outline = {low, {high.x, low.y}, high, {low.x, high.y}};
        for (Point& corner : outline) {
            corner.x += slant_ * corner.y;
        }
        shape.bounds = areaAround(outline);
        shape.centre = shape.bounds.centre();
        shape.outline = {std::move(outline)};
    }

    const Chain& chain_;
    LinkId link_;
    const Board& board_;
    const Trace& trace_;
    std::map<StepId, ShapeDraft> gadgets_;
    std::map<StepId, std::vector<Run>> regions_;
    std::vector<ShapeDraft> drafts_;
    std::map<ChainGadget, std::size_t> draftIndices_;
    double slant_ = 0;
};

}  // namespace

void addShapes(const Chain& chain, Schematic& schematic) {
    ShapeFinder(chain).addTo(schematic);
}

}  // namespace gadgetry
