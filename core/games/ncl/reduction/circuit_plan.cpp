#include "core/games/ncl/reduction/circuit_plan.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/base/limits.hpp"

namespace gadgetry::ncl {

namespace {

/// Ports of the quantifiers.
constexpr int tryOut = 3;
constexpr int satisfiedIn = 4;
constexpr int satisfiedOut = 5;

/// Kept free round each part's nodes, which is room for its ports. Parts that lie so far apart also
/// stay apart when the graph is drawn anew with right angles.
constexpr double partMargin = 110;
/// How far above the try wire the way back runs, as the universal quantifier has it.
constexpr double returnLane = 300;

Point portOffset(const Gadget& gadget, int port) {
    return gadget.board.nodes().at(gadget.design.ports[port].at).position.value_or(Point());
}

bool isInQuantifierRow(PartKind kind) {
    return kind == PartKind::Source || kind == PartKind::Latch || kind == PartKind::Exists ||
           kind == PartKind::Forall;
}

/// On the board, for a port by which a wire leaves.
bool leavesDownwards(PartKind kind, int port) {
    switch (kind) {
        case PartKind::And:
            return true;
        case PartKind::Fanout:
            return port == 1;
        case PartKind::Crossover:
            return port == 2;
        default:
            return false;
    }
}

/// From a part's origin to either side.
struct Reach {
    double before = 0;
    double after = 0;
};

/// The quantifiers stand in a row, and their literals hang down from it. Every literal has a column
/// for its wire and one beside it for taps. Every clause has a row for fanouts and one for its
/// sweep, which runs to the try wire on the right.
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

    Reach reachOf(PartId id, double Point::* axis) const {
        const Gadget& gadget = plan_.gadgetOf(id);
        Reach reach;
        for (const auto& [element, node] : gadget.board.nodes()) {
            const bool isPort = std::ranges::count(gadget.design.ports, element, &Port::at) > 0;
            const double offset = plan_[id].reflected(node.position.value_or(Point())).*axis;
            const double margin = isPort ? 10 : partMargin;
            reach = {std::max(reach.before, margin - offset),
                     std::max(reach.after, offset + margin)};
        }
        return reach;
    }

    /// For each row or column of the clauses' table, as much as its parts need.
    std::vector<Reach> reachesAlong(int Cell::* slot, double Point::* axis, int count) const {
        std::vector<Reach> lines(count);
        for (PartId id; id.value < countOf(plan_.parts); ++id.value) {
            if (!isInQuantifierRow(plan_[id].kind)) {
                Reach& line = lines[plan_[id].slot.*slot];
                const Reach own = reachOf(id, axis);
                line = {std::max(line.before, own.before), std::max(line.after, own.after)};
            }
        }
        return lines;
    }

    Point pointOf(Terminal terminal) const {
        return plan_[terminal.part].onBoard(
            portOffset(plan_.gadgetOf(terminal.part), terminal.port));
    }

    /// Each quantifier stands over the columns of its two literals. Returns the columns' places.
    std::vector<double> placeQuantifiers() {
        constexpr double leastColumnReach = 50;
        const std::vector<Reach> reaches = reachesAlong(&Cell::y, &Point::x, tryRow_ + 1);
        std::vector<double> columns(reaches.size());
        double tableEnd = 0;
        const auto addColumn = [&](int index, double leftmost) {
            const bool isTap = index % 2 == 1 && index != tryRow_;
            const double least = isTap ? 0 : leastColumnReach;
            columns[index] = std::max(leftmost, tableEnd + std::max(least, reaches[index].before));
            tableEnd = columns[index] + std::max(least, reaches[index].after);
        };
        const PartId latch(countOf(plan_.parts) - 1);
        plan_.parts.back().origin = {0, -returnLane};
        double rowEnd =
            std::max(reachOf(PartId(0), &Point::x).after, reachOf(latch, &Point::x).after);
        tableEnd = -reachOf(PartId(0), &Point::x).before;
        for (int index = 0; index < countOf(formula_.prefix); ++index) {
            const PartId id(index + 1);
            const Reach reach = reachOf(id, &Point::x);
            const double positive = portOffset(plan_.gadgetOf(id), 1).x;
            const double negative = portOffset(plan_.gadgetOf(id), 2).x;
            double x = rowEnd + reach.before;
            // The first column may begin to the left of its port, but not under another quantifier.
            const int first = 4 * index;
            addColumn(first, std::min(x + positive, rowEnd + reaches[first].before));
            addColumn(4 * index + 1, 0);
            addColumn(4 * index + 2, x + negative);
            addColumn(4 * index + 3, 0);
            x = std::max(
                x, std::round((columns[first] + columns[first + 2] - positive - negative) / 2));
            plan_.parts[id.value].origin = {x, 0};
            rowEnd = x + reach.after;
        }
        addColumn(tryRow_ - 1, 0);
        addColumn(tryRow_, rowEnd + leastColumnReach);
        return columns;
    }

    void placeClauses(const std::vector<double>& columns) {
        double bottom = 0;
        for (PartId id; id.value < countOf(plan_.parts); ++id.value) {
            if (isInQuantifierRow(plan_[id].kind)) {
                bottom = std::max(bottom, reachOf(id, &Point::y).after);
            }
        }
        busRow_ = bottom + 30;
        bottom += 60;
        std::vector<double> rows;
        for (const Reach reach : reachesAlong(&Cell::x, &Point::y, column_)) {
            rows.push_back(bottom + reach.before);
            bottom = rows.back() + reach.after;
        }
        for (Part& part : plan_.parts) {
            if (!isInQuantifierRow(part.kind)) {
                part.origin = {columns[part.slot.y], rows[part.slot.x]};
            }
        }
    }

    void place() {
        const std::vector<double> columns = placeQuantifiers();
        placeClauses(columns);
        const double outside =
            columns.back() + reachesAlong(&Cell::y, &Point::x, tryRow_ + 1).back().after + 30;
        for (std::size_t index = 0; index < plan_.wires.size(); ++index) {
            CircuitWire& wire = plan_.wires[index];
            const Point from = pointOf(wire.producer);
            const Point to = pointOf(wire.consumer);
            wire.via = {from};
            bool isUpright = leavesDownwards(plan_[wire.producer.part].kind, wire.producer.port);
            if (wire.row) {
                wire.via.insert(wire.via.end(), {{from.x, busRow_}, {columns[*wire.row], busRow_}});
                isUpright = true;
            } else if (index == firstReturnWire_) {
                wire.via.push_back({from.x, from.y + (isUpright ? 30 : 0)});
                wire.via.push_back({outside, wire.via.back().y});
                isUpright = true;
            }
            const Point last = wire.via.back();
            wire.via.push_back(isUpright ? Point{last.x, to.y} : Point{to.x, last.y});
            wire.via.push_back(to);
            wire.via.erase(std::ranges::unique(wire.via).begin(), wire.via.end());
        }
    }

    const Formula& formula_;
    const Cnf& cnf_;
    int tryRow_;
    int column_ = 0;
    /// Where the literals spread out from their quantifiers to their columns.
    double busRow_ = 0;
    std::map<Literal, int> lastUse_;
    std::vector<BusLine> bus_;
    std::size_t firstReturnWire_ = 0;
    CircuitPlan plan_;
};

}  // namespace

Point Part::reflected(Point offset) const {
    return isInQuantifierRow(kind) ? Point{offset.x, -offset.y} : Point{offset.y, offset.x};
}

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
