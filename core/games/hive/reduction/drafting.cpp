#include "core/games/hive/reduction/drafting.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>

#include "core/base/flood.hpp"

namespace gadgetry::hive::layout {
namespace {

/// Where wires meet or turn in it, or else its middle.
Cell pivotOf(const Stencil& stencil) {
    const bool isPassedStraight = stencil.device == Device::Gap ||
                                  stencil.device == Device::Switcher ||
                                  isQuantifier(stencil.device);
    const auto [low, high] = boxOf(stencil);
    return isPassedStraight ? Cell{(low.x + high.x) / 2, (low.y + high.y) / 2}
                            : stencil.ways.front().inner;
}

}  // namespace

std::pair<Cell, Cell> boxOf(const Stencil& stencil) {
    const auto& [rows, columns] = stencil.outline;
    return {{columns.begin()->first, rows.begin()->first},
            {columns.rbegin()->first, rows.rbegin()->first}};
}

Drafting::Drafting(const Network& network, const Stencils& stencils)
    : network_(network),
      stencils_(stencils),
      places_(network.stations.size()),
      precedence_(network.stations.size()) {
    assembly_.parts.resize(network.stations.size());
    assembly_.wires.resize(network.passages.size());
    assembly_.courses.resize(network.passages.size());
}

void Drafting::put(int part, const Stencil& stencil, Cell at, Side entering) {
    assembly_.parts[part] = {&stencil, at - pivotOf(stencil), entering};
    places_[part] = at;
    // A join lies where its two wires happen to meet.
    precedence_[part] =
        stencil.device == Device::Join ? std::numeric_limits<int>::max() : ++partsPut_;
}

void Drafting::place(int station, Heading first, Cell at) {
    place(station, first, at, Side::First);
}

void Drafting::place(int station, Heading first, Cell at, Side entering) {
    const Station& own = network_.stations[station];
    put(station, stencils_.get(own.device, first), at, own.entering.value_or(entering));
}

int Drafting::add(Device device, Heading first, Cell at, Side entering) {
    assembly_.parts.emplace_back();
    places_.emplace_back();
    precedence_.emplace_back();
    put(countOf(places_) - 1, stencils_.get(device, first), at, entering);
    return countOf(places_) - 1;
}

void Drafting::pinAt(Cell at) {
    pin(static_cast<int>(std::find(places_.rbegin(), places_.rend(), at).base() - places_.begin()) -
        1);
}

void Drafting::lay(int passage, Terminal from, const std::vector<Waypoint>& way, Terminal to) {
    layWires(passage, from, way, to, countOf(network_.passages[passage].moves));
}

void Drafting::layBranch(int quantifier, Terminal from, const std::vector<Waypoint>& way,
                         Terminal to) {
    assembly_.branches.try_emplace(quantifier, countOf(assembly_.wires));
    assembly_.wires.emplace_back();
    assembly_.courses.emplace_back();
    layWires(countOf(assembly_.wires) - 1, from, way, to, 0);
}

int Drafting::sparesNeeded(Terminal from, const std::vector<Waypoint>& way, Terminal to,
                           int moves) const {
    const auto countKind = [&](Waypoint::Kind kind) {
        return static_cast<int>(std::ranges::count(way, kind, &Waypoint::kind));
    };
    const int switches = countKind(Waypoint::Kind::Turn) + countKind(Waypoint::Kind::Switcher);
    const bool changesColour =
        assembly_.way(from.part, from.port).side != assembly_.way(to.part, to.port).side;
    int needed = changesColour == (switches % 2 == 1) ? 0 : 1;
    const int jumps = 1 + switches + 2 * countKind(Waypoint::Kind::Gap);
    while (jumps + needed < moves && needed + 2 <= countKind(Waypoint::Kind::Spare)) {
        needed += 2;
    }
    assert(needed <= countKind(Waypoint::Kind::Spare));
    return needed;
}

/// A quantifier is so large that its wires do not point at its middle.
Cell Drafting::cornerAt(Terminal terminal) const {
    return isQuantifier(assembly_.parts[terminal.part].stencil->device)
               ? assembly_.way(terminal.part, terminal.port).inner
               : places_[terminal.part];
}

void Drafting::layWires(int list, Terminal from, const std::vector<Waypoint>& way, Terminal to,
                        int moves) {
    int spares = sparesNeeded(from, way, to, moves);
    const Way exit = assembly_.way(from.part, from.port);
    Heading heading = headingBetween({}, exit.outward);
    Side side = exit.side;
    std::vector<Cell> course = {cornerAt(from)};
    for (const Waypoint& next : way) {
        if (next.kind == Waypoint::Kind::Spare && spares-- <= 0) {
            continue;
        }
        Device device = next.kind == Waypoint::Kind::Gap ? Device::Gap : Device::Switcher;
        if (next.kind == Waypoint::Kind::Turn) {
            device = next.onward == gentleTurn(heading) ? Device::Turn60 : Device::Turn120;
            course.push_back(next.at);
        }
        const int part = add(device, heading, next.at, side);
        if (next.mirrored) {
            put(part, stencils_.get(device, heading, true), next.at, side);
        }
        if (next.isOfClause) {
            assembly_.lastOfClauses.insert(part);
        }
        assembly_.wires[list].push_back({from.part, from.port, part, 0});
        from = {part, 1};
        side = leavingSide(device, side);
        heading = next.kind == Waypoint::Kind::Turn ? next.onward : heading;
    }
    assembly_.wires[list].push_back({from.part, from.port, to.part, to.port});
    course.push_back(cornerAt(to));
    assembly_.courses[list] = std::move(course);
}

/// The wires along an axis form no cycle, so each line can be straightened from one of its parts.
void Drafting::alignAlong(int Cell::* axis, int Cell::* across) {
    std::vector<std::vector<std::pair<Terminal, Terminal>>> ends(assembly_.parts.size());
    for (const std::vector<Wire>& wires : assembly_.wires) {
        for (const Wire& wire : wires) {
            if (assembly_.way(wire.from, wire.exit).outward.*axis != 0) {
                ends[wire.from].push_back({{wire.from, wire.exit}, {wire.to, wire.entry}});
                ends[wire.to].push_back({{wire.to, wire.entry}, {wire.from, wire.exit}});
            }
        }
    }
    std::vector<int> order(assembly_.parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int part) { return precedence_[part]; });
    std::vector<bool> aligned(order.size());
    for (const int anchor : order) {
        Flood<int> line = {anchor};
        aligned[anchor] = true;
        for (const int part : line) {
            for (const auto& [own, other] : ends[part]) {
                if (!aligned[other.part]) {
                    aligned[other.part] = true;
                    assembly_.parts[other.part].at.*across +=
                        assembly_.way(own.part, own.port).tip.*across -
                        assembly_.way(other.part, other.port).tip.*across;
                    line.add(other.part);
                }
            }
        }
    }
}

Assembly Drafting::finish() {
    alignAlong(&Cell::x, &Cell::y);
    alignAlong(&Cell::y, &Cell::x);
    return std::move(assembly_);
}

}  // namespace gadgetry::hive::layout
