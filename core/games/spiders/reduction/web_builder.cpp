#include <algorithm>
#include <set>

#include "core/games/spiders/reduction/quantifier_body.hpp"
#include "core/games/spiders/reduction/tower_captions.hpp"
#include "core/games/spiders/reduction/web_captions.hpp"
#include "core/games/spiders/reduction/web_guide.hpp"
#include "core/games/spiders/reduction/web_layout.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::spiders {

namespace {

/// What the drawing keeps, where it cannot keep both.
enum class Keeping : std::uint8_t { Order, Planarity };

struct WebRecipe {
    WebTiming timing = WebTiming::Clock;
    std::optional<Side> restricted = {};
    Keeping keeping = Keeping::Order;
    bool towers = false;

    const Wording& wording() const { return towers ? towerWording() : webWording(); }
};

WebLayout tidiestLayout(const WebPlan& plan, Keeping keeping, Budget& budget) {
    WebLayout rows = layOutInRows(plan, budget);
    return rows.planar || keeping == Keeping::Order ? rows : layOutOnTracks(plan).value_or(rows);
}

class WebBuilder {
public:
    WebBuilder(const Board& source, Kit kit, WebRecipe recipe, Budget& budget)
        : source_(source),
          kit_(std::move(kit)),
          formula_(*source.formula()),
          terms_(termsOf(formula_).value_or(Terms())),
          plan_(formula_),
          recipe_(recipe),
          words_(recipe.wording()),
          phrases_(words_.phrases()),
          layout_(tidiestLayout(plan_, recipe.keeping, budget)),
          construction_(BoardKind::Graph, budget),
          laneEnds_(layout_.lanes.size()) {
        for (const Binding& binding : plan_.prefix) {
            names_.push_back(binding.variable == Variable(0) ? "_"
                                                             : formula_.name(binding.variable));
        }
        sites_.terms = plan_.terms();
    }

    Stage build(bool mustMove) {
        const std::optional<Side> restricted = recipe_.restricted;
        if (mustMove) {
            construction_.open(words_.mustMove());
            construction_.setting(everySpiderMoves, 1);
            construction_.setting(toldInTowers, recipe_.towers ? std::optional(1) : std::nullopt);
            construction_.close();
        }
        addGroup(words_.quantifiers(plan_), plan_.rows(), &WebBuilder::addQuantifier);
        if (plan_.pieces() > 0) {
            addGroup(words_.lanes(plan_), countOf(laneEnds_), &WebBuilder::addLane);
        }
        addGroup(words_.terms(plan_), plan_.terms(), &WebBuilder::addTerm);
        addTiming();
        const bool isPlanar = layout_.planar || hasPlanarDrawing(plan_);
        addGroup(words_.planarity(isPlanar, layout_.planar));
        if (restricted) {
            addGroup(words_.shortStrategy(*restricted));
        }
        if (restricted == attacker && recipe_.keeping == Keeping::Planarity) {
            addGroup(copiesStep());
        }

        auto [board, trace] = construction_.finish();
        std::shared_ptr<const Guide> guide =
            kit_.hasStandIn() ? nullptr
                              : makeWebGuide(source_, board, std::move(sites_), restricted, words_);
        return {.board = std::move(board),
                .trace = std::move(trace),
                .guide = std::move(guide),
                .ruler = rulerOf(plan_, names_, recipe_.timing, words_),
                .notice = words_.bridges(isPlanar, layout_.planar),
                .key = phrases_.key};
    }

private:
    void addGroup(Step step, int count = 0, void (WebBuilder::*add)(int) = nullptr) {
        construction_.open(std::move(step));
        for (int index = 0; index < count; ++index) {
            (this->*add)(index);
        }
        construction_.close();
    }

    void openGadget(Step step, std::vector<ElementId> sources, GadgetMark mark) {
        step.sources = std::move(sources);
        step.gadget = std::move(mark);
        construction_.open(std::move(step));
    }

    Tint tintOf(int row) const { return Tint(plan_.prefix[row].variable.value); }

    std::vector<ElementId> sourcesOf(int row) const {
        return formula_.prefix.empty()
                   ? std::vector<ElementId>()
                   : std::vector{ElementId::variable(plan_.prefix[row].variable.value)};
    }

    std::string literalOf(Lane lane) const {
        return (lane.value % 2 == 0 ? "" : "¬") + names_[lane.value / 2];
    }

    /// Node 0 of a lane is the paper's y, and its last node the paper's x.
    ElementId addLaneNode(Lane lane, int index) {
        const WebLayout::LanePlace& place = layout_.lanes[lane.value];
        const std::string literal =
            (lane.value % 2 == 0 ? "" : "n") + std::to_string(lane.value / 2 + 1);
        const bool last = index == plan_.pieces();
        const std::string inner =
            index == 0 ? "y" + literal : "k" + literal + "." + std::to_string(index);
        const Point at = last ? place.end
                              : place.start + Point{(place.end.x > place.start.x ? index : -index) *
                                                        WebLayout::pieceLength,
                                                    0};
        return construction_.addNode({last ? "x" + literal : inner, at,
                                      last ? literalOf(lane) : " ", tintOf(lane.value / 2)});
    }

    ElementId addHolder(PieceKind kind, const std::string& name, Point at, Tint tint = {}) {
        // The name says whose spider or fly it is, which the drawing shows anyway.
        const std::string label = name.substr(name.find('.') + 1);
        const ElementId node = construction_.addNode({name, at, label, tint});
        construction_.put(descriptor().palette, node, {kind});
        return node;
    }

    ElementId addPath(ElementId from, ElementId to, int length, std::vector<Point> bends = {}) {
        return construction_.addEdge(
            {.from = from, .to = to, .length = length, .via = std::move(bends)});
    }

    /// Its spider arrives at the node a, and leaves from c or d.
    void stampQuantifier(const KitRole& role, int row, WebSites::Row& sites) {
        const std::set<ElementId> body = bodyOf(role);
        const Gadget& gadget = *role.gadget;
        Placement placement{role.id(), role.gadget};
        const WebLayout::RowPlace& place = layout_.rows[row];
        std::map<ElementId, ElementId> copyOf;
        for (const auto& [id, node] : gadget.board.nodes()) {
            if (!body.contains(id)) {
                continue;
            }
            const Point offset = node.position.value_or(Point());
            const Point at = place.origin + Point{offset.x, place.flipped ? -offset.y : offset.y};
            const std::string name = "g" + std::to_string(row + 1) + "." + node.name;
            sites.parts[node.name] =
                gadget.board.piece(id, fly) != nullptr
                    ? addHolder(fly, name, at, tintOf(row))
                    : construction_.addNode({name, at, node.name, tintOf(row)});
            copyOf[id] = sites.parts[node.name];
            placement.copies.emplace_back(id, copyOf[id]);
        }
        construction_.notePlacement(std::move(placement));
        for (const auto& [id, edge] : gadget.board.edges()) {
            if (body.contains(edge.from) && body.contains(edge.to)) {
                const auto& nodes = gadget.board.nodes();
                sites.parts[nodes.at(edge.from).name + "-" + nodes.at(edge.to).name] =
                    addPath(copyOf[edge.from], copyOf[edge.to], edge.length);
            }
        }
    }

    void addQuantifier(int row) {
        const bool exists = plan_.prefix[row].quantifier == Quantifier::Exists;
        const KitRole& role = kit_[exists ? "exists" : "forall"];
        const Point origin = layout_.rows[row].origin;
        const bool flipped = layout_.rows[row].flipped;
        Step step = words_.quantifier(plan_, row, names_[row]);
        const double below = exists ? 108 : 45;
        step.area = Area{origin - Point{row == 0 ? 0 : WebLayout::gadgetLeft, flipped ? below : 62},
                         origin + Point{160, flipped ? 62 : below}};
        openGadget(step, sourcesOf(row), {step.title.english(), tintOf(row), role.id()});

        WebSites::Row& sites = sites_.rows.emplace_back(WebSites::Row{plan_.prefix[row]});
        construction_.as(msg("spiders", "Where %1 is chosen").arg(names_[row]));
        stampQuantifier(role, row, sites);
        construction_.as(phrases_.spiderRole.arg(names_[row]).arg(3 * row + 1));
        if (row == 0) {
            construction_.put(descriptor().palette, sites.parts.at("a"), {spider});
        } else {
            const ElementId start =
                addHolder(spider, "g" + std::to_string(row + 1) + ".S",
                          origin - Point{WebLayout::gadgetLeft, 0}, tintOf(row));
            sites.lead = addPath(start, sites.parts.at("a"), 3 * row);
        }
        for (const bool value : {true, false}) {
            const Lane lane = laneOf(row, value);
            construction_.as(msg("spiders", "The road that makes %1 true").arg(literalOf(lane)));
            laneEnds_[lane.value] = addLaneNode(lane, 0);
            sites.roads[value ? 0 : 1] =
                addPath(sites.parts.at(exists && !value ? "d" : "c"), laneEnds_[lane.value],
                        plan_.roadLength(row), layout_.lanes[lane.value].roadBends);
            const WebLayout::LanePlace& place = layout_.lanes[lane.value];
            std::vector<Point> road = {positionOf(sites.parts.at(exists && !value ? "d" : "c"))};
            road.insert(road.end(), place.roadBends.begin(), place.roadBends.end());
            road.insert(road.end(), {place.start, place.end});
            construction_.connect({std::move(road), tintOf(row), literalOf(lane), !value});
        }
        construction_.close();
    }

    Point positionOf(ElementId node) const {
        return construction_.board().nodes().at(node).position.value_or(Point());
    }

    void addLane(int number) {
        const Lane lane(number);
        const WebLayout::LanePlace& place = layout_.lanes[number];
        const Point reach{0, std::max(0.0, pieceReach(plan_) - 20)};
        Step step = words_.lane(plan_, literalOf(lane));
        step.area = Area{place.start - reach, place.start + reach}.united({place.end, place.end});
        openGadget(step, sourcesOf(number / 2),
                   {"k", tintOf(number / 2), "spiders/k", SchematicRole::Wiring});
        construction_.as(msg("spiders", "The delay on the road of %1").arg(literalOf(lane)));
        for (int piece = 1; piece <= plan_.pieces(); ++piece) {
            const ElementId from = std::exchange(laneEnds_[number], addLaneNode(lane, piece));
            const Point middle = (positionOf(from) + positionOf(laneEnds_[number])) * 0.5;
            for (int path = 0; path < plan_.terms(); ++path) {
                addPath(from, laneEnds_[number], 2,
                        {middle + Point{0, path * pathSpacing(plan_) - pieceReach(plan_)}});
            }
        }
        construction_.close();
    }

    void addTerm(int term) {
        const bool written = term < countOf(terms_);
        // A DNF that is stored as a CNF has no parts of its own but its variables.
        const bool hasParts = written && formula_.circuit() != nullptr;
        const std::string text = written ? termText(formula_, terms_[term]) : "⊥";
        const std::string name = "h" + std::to_string(term + 1);
        const WebLayout::TermPlace& place = layout_.terms[term];
        openGadget(words_.term(term, text),
                   hasParts ? std::vector{ElementId::clause(term)} : std::vector<ElementId>(),
                   {name, {}, "spiders/h"});
        construction_.as(msg("spiders", "The term %1").arg(text));
        const ElementId centre = construction_.addNode({name, place.centre});
        addPath(centre, addHolder(fly, name + ".F", place.fly), 1);
        for (std::size_t index = 0; index < place.bends.size(); ++index) {
            const WebPlan::Leg leg = plan_.legs[term][index];
            construction_.as(phrases_.legRole.arg(literalOf(leg.lane)),
                             hasParts ? std::vector{ElementId::literal(term, leg.place)}
                                      : sourcesOf(leg.lane.value / 2));
            addPath(laneEnds_[leg.lane.value], centre, 1, place.bends[index]);
            std::vector<Point> course = place.bends[index];
            course.insert(course.begin(), positionOf(laneEnds_[leg.lane.value]));
            course.push_back(place.centre);
            construction_.connect(
                {std::move(course), tintOf(leg.lane.value / 2), "", leg.lane.value % 2 == 1});
        }
        construction_.close();
    }

    /// These gadgets touch nothing else, and go in a column to the right of it all.
    void addTiming() {
        Area drawn{positionOf(ElementId::node(0)), positionOf(ElementId::node(0))};
        for (const auto& [id, node] : construction_.board().nodes()) {
            drawn = drawn.united({positionOf(id), positionOf(id)});
        }
        Point corner{drawn.high.x + 130, drawn.low.y};
        if (recipe_.timing == WebTiming::Clock) {
            corner.y += addClock(corner) + 120;
        }
        for (const int turn : plan_.deadlines(recipe_.timing)) {
            const std::string name = "f" + std::to_string(turn);
            openGadget(words_.deadline(plan_, turn), {}, {name, {}, "spiders/f"});
            construction_.as(phrases_.deadlineRole.arg(turn));
            const ElementId start = addHolder(spider, name + ".S", corner);
            sites_.lastDeadline =
                addPath(start, addHolder(fly, name + ".F", corner + Point{300, 0}), turn);
            construction_.close();
            corner.y += 110;
        }
    }

    /// Returns its height.
    double addClock(Point corner) {
        constexpr double spokePitch = 56;
        const int spokes = 2 * plan_.terms() - 1;
        const double height = spokePitch * (spokes - 1);
        openGadget(words_.clock(plan_), {}, {"◷", {}, "spiders/clock"});
        construction_.as(msg("spiders", "The clock, which takes all remaining turns"));
        const ElementId start = addHolder(spider, "clock.S", corner + Point{0, height / 2});
        const ElementId hub =
            construction_.addNode({"clock", corner + Point{170, height / 2}, " "});
        sites_.clockLead = addPath(start, hub, 3 * plan_.rows());
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const ElementId end = addHolder(fly, "clock.F" + std::to_string(spoke + 1),
                                            corner + Point{300, spoke * spokePitch});
            sites_.clockFlies.insert(end);
            addPath(hub, end, 2);
        }
        construction_.close();
        return height;
    }

    const Board& source_;
    Kit kit_;
    const Formula& formula_;
    Terms terms_;
    WebPlan plan_;
    WebRecipe recipe_;
    const Wording& words_;
    Wording::Phrases phrases_;
    WebLayout layout_;
    Construction construction_;
    std::vector<std::string> names_;
    /// The last node of each lane so far.
    std::vector<ElementId> laneEnds_;
    WebSites sites_;
};

class WebReduction final : public Reduction {
public:
    explicit WebReduction(WebRecipe recipe) : recipe_(recipe) {}

    Message name() const override { return recipe_.wording().phrases().result; }

    std::string targetGame() const override { return descriptor().id; }

    /// Raiders always march.
    std::vector<SettingEntry> parameters() const override {
        return recipe_.towers ? std::vector<SettingEntry>() : std::vector{mustMoveSetting()};
    }

    const Kit* kit() const override { return &kit_; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        constexpr std::int64_t largeFrom = 20'000;
        const WebPlan plan(*source.formula());
        const std::int64_t threads = plan.threadCount(recipe_.timing);
        const Message size =
            recipe_.wording().phrases().size.arg(plan.rows()).arg(plan.terms()).arg(threads);
        if (threads > mostThreads) {
            refuse(msg("spiders", "%1 That is past the limit of %2.").arg(size).arg(mostThreads));
        }
        return {plan.elementCount(), size, threads >= largeFrom};
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        return WebBuilder(source, variation.appliedTo(kit_), recipe_, budget)
            .build(recipe_.towers || variation.number(mustMoveSetting()) == 1);
    }

private:
    Kit kit_ = builtInKit(game(), "quantifiers", "spiders");
    WebRecipe recipe_;
};

}  // namespace

std::shared_ptr<const Reduction> web(WebTiming timing, std::optional<Side> restricted) {
    return std::make_shared<WebReduction>(WebRecipe{.timing = timing, .restricted = restricted});
}

std::shared_ptr<const Reduction> uncrossedWeb(std::optional<Side> restricted) {
    return std::make_shared<WebReduction>(
        WebRecipe{.restricted = restricted, .keeping = Keeping::Planarity});
}

std::shared_ptr<const Reduction> towerMap() {
    return std::make_shared<WebReduction>(WebRecipe{.restricted = attacker, .towers = true});
}

}  // namespace gadgetry::spiders
