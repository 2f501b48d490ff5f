#include "core/games/ncl/reduction/circuit.hpp"

#include <cmath>

#include "core/board/typeset.hpp"
#include "core/games/ncl/reduction/circuit_guide.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::ncl {

namespace {

bool startsPointingIn(const Gadget& gadget, int port) {
    return std::ranges::any_of(gadget.board.edges(), [&](const auto& entry) {
        return entry.second.from == gadget.design.ports[port].at;
    });
}

void requireSamePorts(const Gadget& standIn, const Gadget& builtIn) {
    for (const auto& [id, edge] : standIn.board.edges()) {
        for (const ElementId end : {edge.from, edge.to}) {
            const bool isPort = std::ranges::count(standIn.design.ports, end, &Port::at) > 0;
            if (isPort ? weightOf(edge) == 1 : standIn.board.piece(end, loosePiece) != nullptr) {
                refuse(msg("ncl",
                           "In a stand-in for %1, every loose end must be a port with an edge of "
                           "weight 2.")
                           .arg(builtIn.id));
            }
        }
    }
    for (int port = 0; port < countOf(builtIn.design.ports); ++port) {
        if (startsPointingIn(standIn, port) != startsPointingIn(builtIn, port)) {
            refuse(
                msg("ncl",
                    "In a stand-in for %1, the edge at port %2 must start pointing the other way.")
                    .arg(builtIn.id)
                    .arg(standIn.design.ports[port].name));
        }
    }
}

SchematicRole schematicRoleOf(PartKind kind) {
    switch (kind) {
        case PartKind::Or:
        case PartKind::Fanout:
        case PartKind::Free:
        case PartKind::Forced:
            return SchematicRole::Junction;
        case PartKind::Crossover:
            return SchematicRole::Wiring;
        default:
            return SchematicRole::Part;
    }
}

class CircuitBuilder {
public:
    CircuitBuilder(const Formula& formula, const CircuitPlan& plan, Budget& budget)
        : formula_(formula),
          plan_(plan),
          construction_(BoardKind::Graph, budget),
          wiresOf_(plan.parts.size()) {
        for (const CircuitWire& wire : plan.wires) {
            wiresOf_[std::max(wire.producer.part, wire.consumer.part).value].push_back(&wire);
        }
    }

    std::pair<Stage, PartEdges> build() {
        std::optional<int> openClause;
        for (PartId id; id.value < countOf(plan_.parts); ++id.value) {
            const std::optional<int> clause = plan_[id].clause;
            if (clause != openClause && openClause) {
                construction_.close();
            }
            if (clause != openClause && clause) {
                construction_.open({msg("ncl", "Clause %1: %2")
                                        .arg(*clause + 1)
                                        .arg(clauseText(formula_, (*formula_.cnf())[*clause])),
                                    msg("ncl",
                                        "One wire sweeps across the bus of literals. It takes in "
                                        "those of the clause and crosses the rest, so it can turn "
                                        "on exactly if the clause is true."),
                                    {ElementId::clause(*clause)}});
            }
            openClause = clause;
            addPart(id);
        }
        auto [board, trace] = construction_.finish();
        Stage stage{std::move(board), std::move(trace)};
        stage.key = msg("ncl",
                        "A coloured wire is on if its literal is true, and dashed if that is "
                        "negated. Dots join wires. The grey signal must get from “try” to ✓.");
        return {std::move(stage), std::move(edges_)};
    }

private:
    Step stepOf(const Part& part) const {
        const std::string literal = part.literal ? formula_.name(*part.literal) : "";
        const auto step = [&](const Message& title, const Message& caption,
                              const std::string& label) {
            const Tint tint(part.literal && part.kind != PartKind::Crossover
                                ? part.literal->variable().value
                                : 0);
            return Step{
                title, caption, sourcesOf(part),
                GadgetMark{label, tint, plan_.roleOf(part.kind).id(), schematicRoleOf(part.kind)}};
        };
        switch (part.kind) {
            case PartKind::Source:
                return step(msg("ncl", "The source"),
                            msg("ncl",
                                "A wire is a heavy edge, and is on while it is flipped. These "
                                "three nodes feed each other, so the try wire that leaves them can "
                                "turn on at any time."),
                            "try");
            case PartKind::Latch:
                return step(msg("ncl", "The final latch"),
                            msg("ncl",
                                "Its four inner edges can turn only while the satisfied wire is "
                                "on. The target is the start with just those reversed, so "
                                "everything else must then be played backwards."),
                            "✓");
            case PartKind::Free:
                return step(msg("ncl", "%1 is not used").arg(literal),
                            msg("ncl",
                                "No clause reads %1. Every node needs three edges, so its wire "
                                "ends in a loop that asks nothing of it.")
                                .arg(literal),
                            literal);
            case PartKind::Forced:
                return step(msg("ncl", "Never on"),
                            msg("ncl",
                                "An empty clause is false. This ring needs its wire to point in, "
                                "so the wire can never turn on."),
                            "⊥");
            case PartKind::Or:
                return step(
                    msg("ncl", "Or %1").arg(literal),
                    msg("ncl",
                        "One OR vertex. The sweep may go on if it was on already, or if %1 is.")
                        .arg(literal),
                    "∨");
            case PartKind::And:
                return step(msg("ncl", "And onto the try wire"),
                            msg("ncl",
                                "The try signal passes only while this clause is on. Light edges "
                                "form closed cycles, so the AND vertex comes with a ring."),
                            "C" + std::to_string(part.clause.value_or(0) + 1));
            case PartKind::Fanout:
                return step(msg("ncl", "Copy %1").arg(literal),
                            msg("ncl",
                                "A later clause needs %1 too, so the wire is split. Both copies "
                                "can be on while it is.")
                                .arg(literal),
                            literal);
            case PartKind::Crossover:
                return step(msg("ncl", "Cross %1").arg(literal),
                            msg("ncl",
                                "The sweep must get past the wire of %1, and edges may not cross. "
                                "Four half crossovers let both signals through, and neither can "
                                "turn the corner.")
                                .arg(literal),
                            "✚");
            case PartKind::Exists:
                return step(
                    Message::verbatim("∃" + literal),
                    msg("ncl",
                        "The try signal takes one of two ways, for %1 true or false. Once it has "
                        "gone on, the choice is locked, and only that literal's wire can turn on.")
                        .arg(literal),
                    "∃" + literal);
            default:
                return step(Message::verbatim("∀" + literal),
                            msg("ncl",
                                "%1 must first be true. When the satisfied signal returns, a latch "
                                "remembers it, and only then can %1 be false. The signal passes "
                                "out only if it returns again.")
                                .arg(literal),
                            "∀" + literal);
        }
    }

    std::vector<ElementId> sourcesOf(const Part& part) const {
        if (!part.clause) {
            return part.literal ? std::vector{ElementId::variable(part.literal->variable().value)}
                                : std::vector<ElementId>();
        }
        const Clause& clause = (*formula_.cnf())[*part.clause];
        const auto place = std::ranges::find(clause, part.literal);
        const bool readsIt = part.kind != PartKind::Crossover && place != clause.end();
        return {readsIt ? ElementId::literal(*part.clause, static_cast<int>(place - clause.begin()))
                        : ElementId::clause(*part.clause)};
    }

    ArcId addEdge(const Edge& edge, PieceKind target) {
        const ElementId id = construction_.addEdge(edge);
        construction_.put(descriptor().palette, id, {target});
        return ArcId(id.index);
    }

    void addPart(PartId id) {
        const Part& part = plan_[id];
        const Gadget& gadget = plan_.gadgetOf(id);
        const Step step = stepOf(part);
        construction_.open(step);
        construction_.as(step.title);
        std::map<ElementId, ElementId>& nodes = nodes_.emplace_back();
        for (const auto& [local, node] : gadget.board.nodes()) {
            if (std::ranges::count(gadget.design.ports, local, &Port::at) == 0) {
                const std::string name = std::to_string(construction_.board().nodes().size() + 1);
                nodes[local] = construction_.addNode({name,
                                                      part.onBoard(node.position.value_or(Point())),
                                                      {},
                                                      step.gadget.value_or(GadgetMark()).tint});
            }
        }
        const KitRole& role = plan_.roleOf(part.kind);
        construction_.notePlacement({role.id(), role.gadget, {}, {nodes.begin(), nodes.end()}});
        std::vector<ArcId>& edges = edges_.emplace_back();
        for (auto [local, edge] : gadget.board.edges()) {
            edges.emplace_back();
            if (nodes.contains(edge.from) && nodes.contains(edge.to)) {
                edge.from = nodes[edge.from];
                edge.to = nodes[edge.to];
                std::ranges::transform(edge.via, edge.via.begin(),
                                       [&](Point bend) { return part.onBoard(bend); });
                edges.back() =
                    addEdge(edge, gadget.board.piece(local, reversePiece) != nullptr ? reversePiece
                                                                                     : keepPiece);
            }
        }
        for (const CircuitWire* wire : wiresOf_[id.value]) {
            addWire(*wire);
        }
        construction_.close();
    }

    /// The edge at a port, from the gadget's own node outwards, in the board's terms.
    Edge stubOf(Terminal terminal) const {
        const Gadget& gadget = plan_.gadgetOf(terminal.part);
        Edge edge =
            std::next(gadget.board.edges().begin(), edgeAtPort(gadget, terminal.port))->second;
        if (edge.from == gadget.design.ports[terminal.port].at) {
            edge.reverse();
        }
        edge.from = nodes_[terminal.part.value].at(edge.from);
        std::ranges::transform(edge.via, edge.via.begin(),
                               [&](Point bend) { return plan_[terminal.part].onBoard(bend); });
        return edge;
    }

    /// A literal's wire has its colour, and its name where it leaves its quantifier.
    Connection connectionOf(const CircuitWire& wire) const {
        const Part& producer = plan_[wire.producer.part];
        Connection connection{wire.via};
        connection.course.insert(connection.course.begin(),
                                 centreBehind(wire.producer, wire.via.front()));
        connection.course.push_back(centreBehind(wire.consumer, wire.via.back()));
        const bool isOnBus = wire.row || producer.kind == PartKind::Fanout ||
                             (producer.kind == PartKind::Crossover && wire.producer.port == 2);
        if (isOnBus && producer.literal) {
            const Literal literal =
                wire.row && wire.producer.port == 2 ? !*producer.literal : *producer.literal;
            connection.tint = Tint(literal.variable().value);
            connection.label = wire.row ? formula_.name(literal) : "";
            connection.isNegated = !literal.positive();
        }
        return connection;
    }

    /// Where a wire that goes straight on from a port comes level with the gadget's origin.
    Point centreBehind(Terminal terminal, Point port) const {
        const Part& part = plan_[terminal.part];
        const Point offset = port - part.origin;
        if (schematicRoleOf(part.kind) != SchematicRole::Part) {
            return part.origin;
        }
        return std::abs(offset.x) > std::abs(offset.y) ? Point{part.origin.x, port.y}
                                                       : Point{port.x, part.origin.y};
    }

    /// Off, a wire points at its producer.
    void addWire(const CircuitWire& wire) {
        construction_.as(stepOf(plan_[std::max(wire.producer.part, wire.consumer.part)]).title);
        construction_.connect(connectionOf(wire));
        Edge edge = stubOf(wire.producer);
        const Edge other = stubOf(wire.consumer);
        edge.to = other.from;

        edge.via.insert(edge.via.end(), wire.via.begin(), wire.via.end());
        edge.via.insert(edge.via.end(), other.via.rbegin(), other.via.rend());
        edge.reverse();
        const ArcId arc = addEdge(edge, keepPiece);
        for (const auto& [part, port] : {wire.producer, wire.consumer}) {
            edges_[part.value][edgeAtPort(plan_.gadgetOf(part), port)] = arc;
        }
    }

    const Formula& formula_;
    const CircuitPlan& plan_;
    Construction construction_;
    /// By the later of the two parts that each joins.
    std::vector<std::vector<const CircuitWire*>> wiresOf_;
    std::vector<std::map<ElementId, ElementId>> nodes_;
    PartEdges edges_;
};

class CircuitReduction final : public Reduction {
public:
    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    const Kit* kit() const override { return &kit_; }

    Size measure(const Board& source, const Variation& variation,
                 Budget& /*budget*/) const override {
        const CircuitPlan plan = planCircuit(*source.formula(), variation.appliedTo(kit_));
        std::int64_t edges = -countOf(plan.wires);
        for (PartId part; part.value < countOf(plan.parts); ++part.value) {
            edges += countOf(plan.gadgetOf(part).board.edges());
        }
        return graphSize(plan.nodes, edges);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        CircuitPlan plan = planCircuit(*source.formula(), variation.appliedTo(kit_));
        for (const KitRole& role : plan.roles) {
            requireSamePorts(*role.gadget, *role.builtIn);
        }
        auto [stage, edges] = CircuitBuilder(*source.formula(), plan, budget).build();
        if (variation.standIns.empty()) {
            stage.guide =
                std::make_shared<CircuitGuide>(std::move(plan), std::move(edges), stage.board);
        }
        return std::move(stage);
    }

private:
    Kit kit_ = builtInKit(game(), "latches", "ncl");
};

}  // namespace

std::shared_ptr<const Reduction> constraintCircuit() {
    return std::make_shared<CircuitReduction>();
}

}  // namespace gadgetry::ncl
