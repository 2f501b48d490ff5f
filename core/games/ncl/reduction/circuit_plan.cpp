#include "core/games/ncl/reduction/circuit_plan.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/limits.hpp"

namespace gadgetry::ncl {

namespace {

/// Ports of the quantifiers.
constexpr int tryOut = 3;
constexpr int satisfiedIn = 4;
constexpr int satisfiedOut = 5;

constexpr double partGap = 70;
/// How far below the try wire the way back runs, as the universal quantifier has it.
constexpr double returnLane = 300;

Point portOffset(const Gadget& gadget, int port) {
    return gadget.board.nodes().at(gadget.design.ports[port].at).position.value_or(Point());
}

bool facesUpOrDown(PartKind kind, int port) {
    switch (kind) {
        case PartKind::Forced:
            return true;
        case PartKind::Or:
            return port != 1;
        case PartKind::And:
            return port == 0;
        case PartKind::Fanout:
            return port == 2;
        case PartKind::Crossover:
            return port % 2 == 1;
        case PartKind::Exists:
        case PartKind::Forall:
            return port == 1 || port == 2;
        default:
            return false;
    }
}

/// Every literal has a row for its wire and one below for taps. Every clause has a column for
/// fanouts and one for its sweep.
class CircuitPlanner {
public:
    CircuitPlanner(const Formula& formula, const Kit& kit)
        : formula_(formula), cnf_(*formula.cnf()), tryRow_(4 * countOf(formula.prefix) + 1) {
        for (const char* role : partRoles) {
            plan_.roles.push_back(kit[role]);
        }
        for (int clause = 0; clause < countOf(cnf_); ++clause) {
            for (const Literal literal : cnf_[clause]) {
                lastUse_[literal] = clause;
            }
        }
    }

    CircuitPlan plan() {
        Terminal signal{add({PartKind::Source, {column_++, tryRow_}}, {})};
        std::vector<PartId> universals;
        for (const Binding& binding : formula_.prefix) {
            const PartId part = addQuantifier(binding, signal);
            signal = {part, tryOut};
            if (binding.quantifier == Quantifier::Forall) {
                universals.push_back(part);
            }
        }
        endUnusedLiterals();
        for (int clause = 0; clause < countOf(cnf_); ++clause) {
            signal = addClause(clause, signal);
        }
        firstReturnWire_ = plan_.wires.size();
        for (const PartId part : std::views::reverse(universals)) {
            plan_.wires.push_back(
                {std::exchange(signal, {part, satisfiedOut}), {part, satisfiedIn}});
        }
        add({PartKind::Latch, {0, tryRow_}}, {{signal}});
        place();
        return std::move(plan_);
    }

private:
    /// An output that is still to be connected.
    struct Lead {
        Terminal terminal;
        std::optional<int> row = {};
    };

    struct BusLine {
        Literal literal;
        int row;
        Lead lead;
    };

    /// The leads go to the first ports.
    PartId add(const Part& part, const std::vector<Lead>& inputs) {
        const PartId id(countOf(plan_.parts));
        plan_.parts.push_back(part);
        plan_.nodes +=
            countOf(plan_.gadgetOf(id).board.nodes()) - countOf(plan_.gadgetOf(id).design.ports);
        if (plan_.nodes > limits::graphNodes) {
            refuse(msg("ncl", "The graph would have more than %1 nodes, which is the limit.")
                       .arg(limits::graphNodes));
        }
        for (int port = 0; port < countOf(inputs); ++port) {
            plan_.wires.push_back({inputs[port].terminal, {id, port}, inputs[port].row});
        }
        return id;
    }

    PartId addQuantifier(const Binding& binding, Terminal signal) {
        const PartKind kind =
            binding.quantifier == Quantifier::Exists ? PartKind::Exists : PartKind::Forall;
        const PartId part = add({.kind = kind,
                                 .slot = {column_++, tryRow_},
                                 .literal = Literal::of(binding.variable, true)},
                                {{signal}});
        for (const bool value : {true, false}) {
            const int row = 2 * countOf(bus_);
            bus_.push_back(
                {Literal::of(binding.variable, value), row, {{part, value ? 1 : 2}, row}});
        }
        return part;
    }

    void endUnusedLiterals() {
        for (const BusLine& line : bus_) {
            if (!lastUse_.contains(line.literal)) {
                add({.kind = PartKind::Free, .slot = {column_, line.row}, .literal = line.literal},
                    {line.lead});
            }
        }
        std::erase_if(bus_,
                      [this](const BusLine& line) { return !lastUse_.contains(line.literal); });
        ++column_;
    }

    Terminal addClause(int clause, Terminal signal) {
        const int tapColumn = column_++;
        const int sweepColumn = column_++;
        std::optional<Lead> sweep;
        for (BusLine& line : bus_) {
            const auto addHere = [&](PartKind kind, Cell slot, const std::vector<Lead>& inputs) {
                return add({kind, slot, {}, clause, line.literal}, inputs);
            };
            const bool ends = lastUse_.at(line.literal) == clause;
            std::optional<Lead> copy;
            if (ends) {
                copy = line.lead;
            } else if (std::ranges::count(cnf_[clause], line.literal) > 0) {
                const PartId fanout = addHere(
                    PartKind::Fanout, {sweep ? tapColumn : sweepColumn, line.row}, {line.lead});
                line.lead = {{fanout, 1}};
                copy = Lead{{fanout, 2}};
            }
            if (sweep && !ends) {
                const PartId crossover =
                    addHere(PartKind::Crossover, {sweepColumn, line.row}, {line.lead, *sweep});
                line.lead = {{crossover, 2}};
                sweep = Lead{{crossover, 3}};
            }
            if (copy) {
                sweep = sweep
                            ? Lead{{addHere(PartKind::Or, {sweepColumn, line.row + (ends ? 0 : 1)},
                                            {*sweep, *copy}),
                                    2}}
                            : *copy;
            }
        }
        std::erase_if(bus_,
                      [&](const BusLine& line) { return lastUse_.at(line.literal) == clause; });
        const Lead result =
            sweep ? *sweep
                  : Lead{{add({PartKind::Forced, {sweepColumn, tryRow_ - 1}, {}, clause}, {})}};
        return {add({PartKind::And, {sweepColumn, tryRow_}, {}, clause}, {result, {signal}}), 2};
    }

    /// Each row or column is as large as the parts in it need.
    std::vector<double> centresAlong(int Cell::* slot, double Point::* axis, int count) const {
        std::vector<std::optional<std::pair<double, double>>> reach(count);
        for (const CircuitWire& wire : plan_.wires) {
            if (wire.row && slot == &Cell::y) {
                reach[*wire.row] = {0, 0};
            }
        }
        for (PartId id; id.value < countOf(plan_.parts); ++id.value) {
            auto [low, high] = reach[plan_[id].slot.*slot].value_or(std::pair(0.0, 0.0));
            for (const auto& [element, node] : plan_.gadgetOf(id).board.nodes()) {
                low = std::min(low, node.position.value_or(Point()).*axis);
                high = std::max(high, node.position.value_or(Point()).*axis);
            }
            reach[plan_[id].slot.*slot] = {low, high};
        }
        std::vector<double> centres;
        double next = 0;
        for (const auto& line : reach) {
            centres.push_back(line ? next - line->first : next);
            next = line ? centres.back() + line->second + partGap : next;
        }
        return centres;
    }

    Point pointOf(Terminal terminal) const {
        return plan_[terminal.part].origin +
               portOffset(plan_.gadgetOf(terminal.part), terminal.port);
    }

    void place() {
        const std::vector<double> columns = centresAlong(&Cell::x, &Point::x, column_);
        const std::vector<double> rows = centresAlong(&Cell::y, &Point::y, tryRow_ + 1);
        for (Part& part : plan_.parts) {
            part.origin = {columns[part.slot.x],
                           rows[part.slot.y] + (part.kind == PartKind::Latch ? returnLane : 0)};
        }
        for (std::size_t index = 0; index < plan_.wires.size(); ++index) {
            CircuitWire& wire = plan_.wires[index];
            const Point from = pointOf(wire.producer);
            const Point to = pointOf(wire.consumer);
            wire.via = {from};
            bool vertical = facesUpOrDown(plan_[wire.producer.part].kind, wire.producer.port);
            if (wire.row) {
                wire.via.push_back({from.x, rows[*wire.row]});
                vertical = false;
            } else if (index == firstReturnWire_) {
                wire.via.push_back(from + Point{partGap, 0});
                vertical = true;
            }
            const Point last = wire.via.back();
            wire.via.push_back(vertical ? Point{last.x, to.y} : Point{to.x, last.y});
            wire.via.push_back(to);
            wire.via.erase(std::ranges::unique(wire.via).begin(), wire.via.end());
        }
    }

    const Formula& formula_;
    const Cnf& cnf_;
    int tryRow_;
    int column_ = 0;
    std::map<Literal, int> lastUse_;
    std::vector<BusLine> bus_;
    std::size_t firstReturnWire_ = 0;
    CircuitPlan plan_;
};

}  // namespace

int edgeAtPort(const Gadget& gadget, int port) {
    const ElementId node = gadget.design.ports[port].at;
    const auto& edges = gadget.board.edges();
    const auto found = std::ranges::find_if(edges, [&](const auto& entry) {
        return entry.second.from == node || entry.second.to == node;
    });
    return static_cast<int>(std::distance(edges.begin(), found));
}

CircuitPlan planCircuit(const Formula& formula, const Kit& kit) {
    return CircuitPlanner(formula, kit).plan();
}

}  // namespace gadgetry::ncl
