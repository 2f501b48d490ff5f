#include "core/frameworks/beams/beam_level.hpp"

#include <algorithm>
#include <cmath>

#include "core/frameworks/beams/beam_guide.hpp"
#include "core/frameworks/tiles/stamping.hpp"
#include "core/gadget/stand_in.hpp"

namespace gadgetry::beams {
namespace {

constexpr int gadgetPitch = 7;

struct BeamKit {
    const optics::LightGame& game;
    Kit kit;
    bool directs = false;
    PathEnds ends;
};

enum class Way : std::uint8_t { LeftIn, LowerIn, RightOut, UpperOut };

struct Socket {
    Cell cell;
    /// Into the gadget.
    Direction facing;
};

struct Arc {
    ElementId edge;
    ElementId from;
    ElementId to;
};

/// A node is a row of gadgets, each of which leads into the next. All its ways in come before all
/// its ways out, so any number of edges fit.
struct Row {
    int ins = 0;
    int outs = 0;
    /// Of its first gadget.
    Cell corner = {};

    int gadgets() const { return std::max(1, ins - 1) + std::max(1, outs - 1) - 1; }
};

struct BeamPlan {
    ElementId start;
    ElementId goal;
    std::vector<Arc> arcs = {};
    std::map<ElementId, Row> rows = {};
    Extent extent = {};
};

BeamPlan planBeams(const Board& graph, const BeamKit& setup) {
    BeamPlan plan{graph.find(setup.ends.start).value_or(ElementId()),
                  graph.find(setup.ends.goal).value_or(ElementId())};
    for (const auto& [id, edge] : graph.edges()) {
        if (edge.from != edge.to) {
            plan.arcs.push_back({id, edge.from, edge.to});
        }
        if (edge.from != edge.to && !edge.directed && setup.directs) {
            plan.arcs.push_back({id, edge.to, edge.from});
        }
    }
    ++plan.rows[plan.start].ins;
    ++plan.rows[plan.goal].outs;
    for (const Arc& arc : plan.arcs) {
        ++plan.rows[arc.from].outs;
        ++plan.rows[arc.to].ins;
    }
    int total = 0;
    int columns = 1;
    for (const auto& [id, node] : graph.nodes()) {
        total += plan.rows[id].gadgets();
        columns = std::max(columns, plan.rows[id].gadgets());
    }
    constexpr double aspect = 1.5;
    columns = std::max(columns, static_cast<int>(std::ceil(std::sqrt(aspect * total))));
    Cell place;
    for (auto& [id, row] : plan.rows) {
        place = place.x + row.gadgets() > columns ? Cell{0, place.y + 1} : place;
        row.corner = {1 + gadgetPitch * place.x, 1 + gadgetPitch * place.y};
        place.x += row.gadgets();
    }
    plan.extent = {gadgetPitch * columns, gadgetPitch * (place.y + 1)};
    return plan;
}

class BeamBuilder {
public:
    BeamBuilder(const Board& graph, const BeamKit& setup, const KitRole& node, Budget& budget)
        : graph_(graph),
          setup_(setup),
          node_(node),
          gadget_(std::make_shared<const Gadget>(inBuiltInFrame(node))),
          plan_(planBeams(graph, setup)),
          construction_(BoardKind::Grid, budget) {}

    Stage build() {
        construction_.open(
            {msg("beams", "Nodes"), msg("beams",
                                        "Each node becomes a gadget with two ways in and two ways "
                                        "out, or a row of them if it has more edges.")});
        construction_.as(msg("plates", "Filler: solid wall"));
        construction_.resize(plan_.extent);
        for (const auto& [id, node] : graph_.nodes()) {
            addNode(id, node.name);
        }
        construction_.close();
        addEnds();
        if (!plan_.arcs.empty()) {
            construction_.open(
                {msg("beams", "Edges"),
                 msg("beams",
                     "Each edge becomes a pair of teleporters, so the graph need not be planar.")});
            for (const Arc& arc : plan_.arcs) {
                addArc(arc);
            }
            construction_.close();
        }
        auto [board, trace] = construction_.finish();
        if (node_.gadget != node_.builtIn) {
            orRefuse(setup_.game.requireValid(board));
            return {std::move(board), std::move(trace)};
        }
        auto guide = std::make_shared<BeamGuide>(setup_.game.physicsOf(board), std::move(nodeAt_),
                                                 nameOf(plan_.goal));
        return {std::move(board), std::move(trace), std::move(guide)};
    }

private:
    const std::string& nameOf(ElementId node) const { return graph_.nodes().at(node).name; }

    Socket socketOf(ElementId node, int gadget, Way way) const {
        const Cell port = gadget_->design.ports[static_cast<std::size_t>(way)].at.cell();
        return {plan_.rows.at(node).corner + Cell{gadget * gadgetPitch, 0} + port,
                opposite(outwardFrom(port, gadget_->board.extent()).value_or(Direction::Left))};
    }

    Socket takeWayIn(ElementId node) {
        const int taken = insTaken_[node]++;
        return socketOf(node, std::max(0, taken - 1), taken == 0 ? Way::LeftIn : Way::LowerIn);
    }

    Socket takeWayOut(ElementId node) {
        const int taken = outsTaken_[node]++;
        return socketOf(node, plan_.rows.at(node).gadgets() - std::max(1, taken),
                        taken == 0 ? Way::RightOut : Way::UpperOut);
    }

    void put(Cell cell, Piece piece) {
        construction_.put(setup_.game.descriptor().palette, ElementId::of(cell), std::move(piece));
    }

    void pair(Socket from, Socket to) {
        const std::string name = std::to_string(++pairs_);
        put(to.cell,
            {optics::teleporterPiece, static_cast<int>(to.facing), name, {}, Tint(pairs_)});
        put(from.cell, {optics::teleporterPiece,
                        static_cast<int>(from.facing),
                        name + "′",
                        {{LinkKind(0), name}},
                        Tint(pairs_)});
    }

    void addNode(ElementId id, const std::string& name) {
        const Message title = msg("beams", "Node %1").arg(name);
        construction_.open({title, node_.caption, {id}, GadgetMark{name, {}, node_.id()}});
        construction_.as(title);
        const Row& row = plan_.rows.at(id);
        for (int gadget = 0; gadget < row.gadgets(); ++gadget) {
            const Cell corner = row.corner + Cell{gadget * gadgetPitch, 0};
            tiles::place(construction_, {node_.id(), gadget_, corner}, tiles::Walls::Skipped);
            for (const auto& [element, stack] : gadget_->board.stacks()) {
                nodeAt_[ElementId::of(corner + element.cell())] = name;
            }
            if (gadget > 0) {
                pair(socketOf(id, gadget - 1, Way::RightOut), socketOf(id, gadget, Way::LeftIn));
            }
        }
        construction_.close();
    }

    void addEnds() {
        construction_.open({msg("plates", "Start and exit"),
                            msg("beams",
                                "The beam starts at a way into the first node, and the exit takes "
                                "a way out of the goal."),
                            {plan_.start, plan_.goal}});
        construction_.as(msg("plates", "The start"), {plan_.start});
        const Socket source = takeWayIn(plan_.start);
        put(source.cell, {optics::sourcePiece, static_cast<int>(source.facing)});
        construction_.as(msg("plates", "The exit"), {plan_.goal});
        put(takeWayOut(plan_.goal).cell, {optics::exitPiece});
        construction_.close();
    }

    void addArc(const Arc& arc) {
        const Message title =
            msg("beams", "Edge %1")
                .arg(nameOf(arc.from) + (setup_.directs ? "→" : "–") + nameOf(arc.to));
        construction_.open(
            {title,
             msg("beams", "The teleporters marked %1 join a way out of %2 to a way into %3.")
                 .arg(pairs_ + 1)
                 .arg(nameOf(arc.from))
                 .arg(nameOf(arc.to)),
             {arc.edge}});
        construction_.as(title);
        const Socket from = takeWayOut(arc.from);
        pair(from, takeWayIn(arc.to));
        construction_.close();
    }

    const Board& graph_;
    const BeamKit& setup_;
    const KitRole& node_;
    std::shared_ptr<const Gadget> gadget_;
    BeamPlan plan_;
    Construction construction_;
    std::map<ElementId, int> insTaken_;
    std::map<ElementId, int> outsTaken_;
    std::map<ElementId, std::string> nodeAt_;
    int pairs_ = 0;
};

class BeamLevel final : public Reduction {
public:
    explicit BeamLevel(BeamKit setup) : setup_(std::move(setup)) {}

    Message name() const override { return setup_.game.descriptor().name; }

    std::string targetGame() const override { return setup_.game.descriptor().id; }

    const Kit* kit() const override { return &setup_.kit; }

    std::optional<Diagnostic> objection(const Board& source, Budget& /*budget*/) const override {
        std::vector<ElementId> arrows;
        for (const auto& [id, edge] : source.edges()) {
            if (edge.directed && !setup_.directs) {
                arrows.push_back(id);
            }
        }
        if (arrows.empty()) {
            return std::nullopt;
        }
        return Diagnostic{Severity::Error,
                          msg("beams",
                              "Light in this game can always go back, so the graph may have no "
                              "arrows. Mindbender takes them."),
                          arrows};
    }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return tiles::sizeOfLevel(planBeams(source, setup_).extent);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        return BeamBuilder(source, setup_, variation.appliedTo(setup_.kit)["node"], budget).build();
    }

private:
    BeamKit setup_;
};

}  // namespace

std::shared_ptr<const Reduction> beamReduction(const optics::LightGame& game,
                                               const Resources& resources, const std::string& kit,
                                               PathEnds ends) {
    const KitFile file(game, resources, kit, "beams");
    file.kit().gadgetOf("node");
    return std::make_shared<BeamLevel>(BeamKit{game, file.kit(), file.flag("directed"), ends});
}

}  // namespace gadgetry::beams
