#include "core/games/hive/reduction/stencil.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"

namespace gadgetry::hive::layout {
namespace {

/// The symmetries of the lattice that keep the two axes, after a reflection in the first.
Cell oriented(Cell cell, Heading east, bool mirrored) {
    if (mirrored) {
        cell = mirroredHex(cell);
    }
    const Cell ahead = stepOf(east);
    const Cell aside = stepOf(gentleTurn(east));
    return {cell.x * ahead.x + cell.y * aside.x, cell.x * ahead.y + cell.y * aside.y};
}

void traceOutline(Stencil& stencil) {
    bool grew = false;
    const auto widen = [&grew](std::map<int, Slice>& slices, int line, int place) {
        const auto [entry, added] = slices.try_emplace(line, Slice{place, place});
        Slice& slice = entry->second;
        grew = grew || added || place < slice.low || place > slice.high;
        slice = {std::min(slice.low, place), std::max(slice.high, place)};
    };
    const auto surround = [&](Cell cell) {
        for (const Cell step : hexSteps) {
            widen(stencil.outline[0], cell.y + step.y, cell.x + step.x);
        }
    };
    for (const auto& [cell, stack] : stencil.stacks) {
        surround(cell);
    }
    for (const Way& way : stencil.ways) {
        surround(way.inner);
    }
    while (std::exchange(grew, false)) {
        for (const int axis : {0, 1}) {
            for (const auto& [line, slice] : stencil.outline[axis]) {
                for (int place = slice.low; place <= slice.high; ++place) {
                    widen(stencil.outline[1 - axis], place, line);
                }
            }
        }
    }
}

int entriesOf(Device device) {
    if (isQuantifier(device)) {
        return device == Device::FirstQuantifier ? 2 : 3;
    }
    return device == Device::Start ? 0 : (device == Device::Join ? 2 : 1);
}

/// A quantifier has fixed colours. Elsewhere the ways in have one colour, and so have the ways out:
/// the same across a gap, and else the other.
Side sideAtPort(Device device, int port, Side atFirstPort) {
    const bool in = port < entriesOf(device);
    if (isQuantifier(device)) {
        return device == Device::Forall && (port == 0 || !in) ? Side::First : Side::Second;
    }
    return port == 0 || in || device == Device::Gap ? atFirstPort : opponent(atFirstPort);
}

std::vector<Way> waysOf(const KitRole& role, Device device) {
    const Gadget& gadget = *role.gadget;
    const std::vector<Heading> wanted = portHeadings(device, Heading::East);
    std::vector<Way> ways;
    for (int port = 0; port < countOf(wanted); ++port) {
        const std::optional<Way> way = wayAt(gadget, gadget.design.ports[port]);
        const bool in = port < entriesOf(device);
        if (!way || way->in != in ||
            (in ? Cell() - way->outward : way->outward) != stepOf(wanted[port]) ||
            way->side != sideAtPort(device, port, port == 0 ? way->side : ways.front().side)) {
            refuse(msg("hive",
                       "The port %1 of the stand-in for %2 must keep its direction and its colour.")
                       .arg(gadget.design.ports[port].name)
                       .arg(role.id()));
        }
        ways.push_back(*way);
    }
    return ways;
}

/// The chain of a cap counts as a way out, by which nothing ever leaves.
Way wayOutOfCap(const Gadget& cap) {
    const Cell tip = cap.design.ports.front().at.cell();
    return {tip, stepOf(Heading::West), false, Side::Second, tip + stepOf(Heading::West)};
}

/// The wires from a quantifier run side by side, with a gap on the one for true.
void requireRoomForBranches(const KitRole& role, Device device, const std::vector<Way>& ways) {
    const Gadget& gadget = *role.gadget;
    constexpr int leastRows = 6;
    const int ifTrue = entriesOf(device);
    if (ways[ifTrue].tip.y - ways[ifTrue + 1].tip.y < leastRows ||
        gadget.design.mark(walkMark).size() != 3) {
        refuse(msg("hive",
                   "The stand-in for %1 must keep the marks of its Spider's walks, and its way out "
                   "for true at least %2 rows below the one for false.")
                   .arg(role.id())
                   .arg(leastRows));
    }
}

Stencil stencilOf(const KitRole& role, Device device, Heading first, bool mirrored) {
    const Gadget& gadget = *role.gadget;
    Stencil stencil;
    stencil.id = role.id();
    stencil.gadget = role.gadget;
    stencil.device = device;
    if (device == Device::Cap) {
        // Its file has the chain to the west.
        stencil.ways = {wayOutOfCap(gadget)};
        first = gentleTurn(sharpTurn(first));
    } else {
        stencil.ways = waysOf(role, device);
    }
    if (isQuantifier(device)) {
        requireRoomForBranches(role, device, stencil.ways);
    }
    const Way lead = stencil.ways.front();
    stencil.entering = lead.in ? lead.side : opponent(lead.side);
    const auto place = [&](Cell cell) {
        const Cell offset = cell - lead.tip;
        if (std::max(std::abs(offset.x), std::abs(offset.y)) > stencilReach) {
            refuse(msg("hive", "The stand-in for %1 must stay within %2 hexes of its first port.")
                       .arg(role.id())
                       .arg(stencilReach));
        }
        return oriented(offset, first, mirrored);
    };
    for (const auto& [element, stack] : gadget.board.stacks()) {
        // A cap's Spider only tells the lab that nothing jumps there.
        const bool anchors = device == Device::Cap && element.cell() == lead.tip;
        const Stack anchor = {Piece{ant, variantOf(lead.side)}};
        stencil.stacks.emplace_back(place(element.cell()), anchors ? anchor : stack);
    }
    for (Way& way : stencil.ways) {
        way = {place(way.tip), oriented(way.outward, first, mirrored), way.in, way.side,
               place(way.inner)};
    }
    for (const ElementId element : gadget.design.mark(walkMark)) {
        stencil.walk.push_back(place(element.cell()));
    }
    for (const ElementId element : gadget.design.mark(winnersMark)) {
        stencil.winners.push_back(place(element.cell()));
    }
    traceOutline(stencil);
    return stencil;
}

}  // namespace

Stencils::Stencils(const Kit& kit) {
    // In the order of Device.
    constexpr std::array roles = {"start",   "stop", "chooser", "join",  "switcher", "turn60",
                                  "turn120", "gap",  "cap",     "first", "exists",   "forall"};
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const KitRole* role = kit.find(roles[index]);
        if (role == nullptr) {
            continue;
        }
        const auto device = static_cast<Device>(index);
        for (const Heading first : headings) {
            all_[{device, first, false}] = stencilOf(*role, device, first, false);
            if (device == Device::Switcher || device == Device::Gap) {
                all_[{device, first, true}] = stencilOf(*role, device, first, true);
            }
        }
    }
}

}  // namespace gadgetry::hive::layout
