#include "core/games/hive/reduction/table_writer.hpp"

#include <algorithm>
#include <set>

#include "core/board/cell_flood.hpp"
#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/captions.hpp"

namespace gadgetry::hive::layout {
namespace {

enum class Duty : std::uint8_t { None, Walks, Wins, Leaves };

Duty dutyAt(const Stencil& stencil, Cell cell) {
    if (std::ranges::count(stencil.ways, cell, &Way::inner) > 0) {
        return Duty::Leaves;
    }
    if (std::ranges::count(stencil.winners, cell) > 0) {
        return Duty::Wins;
    }
    return !stencil.walk.empty() && stencil.walk.front() == cell ? Duty::Walks : Duty::None;
}

Message roleIn(Device device, PieceKind kind, Duty duty) {
    if (duty == Duty::Wins) {
        return isQuantifier(device)
                   ? msg("hive", "The piece that a true test frees, to surround a White Queen")
                   : msg("hive",
                         "The piece that wins if the other side stops halfway across the gap");
    }
    if (kind == spider && isQuantifier(device)) {
        return msg("hive", "The Spider whose place is the variable's value");
    }
    return duty == Duty::Walks && kind == ant ? msg("hive", "The Ant that walks across the gap")
                                              : pieceRole({kind}, duty == Duty::Leaves);
}

bool isCrossedByAnt(const Stencil& stencil) {
    return std::ranges::any_of(stencil.stacks, [&](const auto& entry) {
        return dutyAt(stencil, entry.first) == Duty::Walks && entry.second.back().kind == ant;
    });
}

}  // namespace

void TableWriter::stamp(int index) {
    stamp(assembly_.parts[index], [&](Cell cell) { return assembly_.hexOf(index, cell); });
}

void TableWriter::stamp(const Part& part, const std::function<Cell(Cell)>& hexOf) {
    const Stencil& stencil = *part.stencil;
    std::map<std::pair<Duty, PieceKind>, std::vector<std::pair<Cell, Stack>>> byRole;
    for (const auto& entry : stencil.stacks) {
        byRole[{dutyAt(stencil, entry.first), entry.second.back().kind}].push_back(entry);
    }
    for (auto& [role, stacks] : byRole) {
        const auto [duty, kind] = role;
        construction_.as(roleIn(stencil.device, kind, duty));
        for (auto& [cell, stack] : stacks) {
            for (Piece& piece : stack) {
                piece = part.recoloured(piece);
            }
            construction_.stack(ElementId::of(hexOf(cell)), std::move(stack));
        }
    }
    Placement placement{stencil.id, stencil.gadget};
    auto copy = stencil.stacks.begin();
    for (const auto& [source, stack] : stencil.gadget->board.stacks()) {
        placement.copies.emplace_back(source, ElementId::of(hexOf(copy++->first)));
    }
    construction_.notePlacement(std::move(placement));
}

std::vector<Point> TableWriter::courseOf(int list) const {
    std::vector<Point> course;
    if (!assembly_.courses.empty()) {
        for (const Cell corner : assembly_.courses[list]) {
            course.push_back(hexCentre(assembly_.onTable(corner)));
        }
        return course;
    }
    const std::vector<Wire>& wires = assembly_.wires[list];
    course.push_back(hexCentre(assembly_.way(wires.front().from, wires.front().exit).inner));
    for (const Wire& wire : wires) {
        const Device device = assembly_.parts[wire.to].stencil->device;
        if (device != Device::Switcher && device != Device::Gap) {
            course.push_back(hexCentre(assembly_.way(wire.to, wire.entry).inner));
        }
    }
    return course;
}

void TableWriter::addWires(int list, const std::vector<ElementId>& sources, Connection connection,
                           const std::optional<Clause>& clause) {
    const std::vector<Wire>& wires = assembly_.wires[list];
    construction_.as(msg("hive", "An Ant of a wire, pinned by One Hive"));
    connection.course = courseOf(list);
    construction_.connect(std::move(connection));
    std::vector<Cell> crossings;
    for (const Wire& wire : wires) {
        const Piece link{ant, variantOf(assembly_.way(wire.from, wire.exit).side)};
        for (const Cell cell : assembly_.cellsOf(wire)) {
            if (construction_.board().stack(ElementId::of(cell)).empty()) {
                construction_.stack(ElementId::of(cell), {link});
            } else {
                crossings.push_back(cell);
            }
        }
    }
    for (std::size_t index = 1; index < wires.size(); ++index) {
        addWirePart(wires[index].from, sources, clause);
    }
    for (const Cell cell : crossings) {
        addCrossing(cell, sources);
    }
}

void TableWriter::addWirePart(int index, std::vector<ElementId> sources,
                              const std::optional<Clause>& clause) {
    const Part& part = assembly_.parts[index];
    const Device device = part.stencil->device;
    GadgetMark mark{signOf(device), {}, part.stencil->id, SchematicRole::Wiring};
    if (clause && assembly_.lastOfClauses.contains(index)) {
        mark = {clause->label, {}, part.stencil->id};
        sources.insert(sources.begin(), clause->source);
    }
    const Message caption = device == Device::Gap && isCrossedByAnt(*part.stencil)
                                ? antGapCaption(part.entering)
                                : deviceCaption(device, part.entering);
    construction_.open({deviceTitle(device), caption, std::move(sources), mark});
    stamp(index);
    construction_.close();
}

void TableWriter::addCrossing(Cell cell, const std::vector<ElementId>& sources) {
    construction_.open({msg("hive", "Crossing"),
                        msg("hive",
                            "Two wires share one Ant, and each Grasshopper jumps along its own "
                            "as before. The cycle that this would close has a gap elsewhere."),
                        sources, GadgetMark{"×", {}, "hive/crossing", SchematicRole::Wiring}});
    construction_.as(msg("hive", "The Ant that two wires share"));
    construction_.claim({ElementId::of(cell)});
    construction_.close();
}

void TableWriter::equaliseSets(const Stencils& stencils) {
    // This one lies as in its file, with its chain to the west.
    const Stencil& cap = stencils.get(Device::Cap, Heading::West);
    PieceSets sets(construction_.board());
    for (const auto& [cell, stack] : cap.stacks) {
        sets.add(stack.front());
    }
    const std::optional<SpareChain> chain = spareChainFor(construction_.board(), sets, opener());
    construction_.open(chain ? equalSetsStep(sets) : unequalSetsStep());
    if (chain) {
        addSpareChain(*chain, cap);
    }
    construction_.close();
}

void TableWriter::showMissingBugs() {
    if (std::optional<Step> step = missingBugsStep(construction_.board())) {
        construction_.open(std::move(*step));
        construction_.close();
    }
}

void TableWriter::addSpareChain(const SpareChain& chain, const Stencil& cap) {
    construction_.as(msg("hive", "A spare piece, pinned by One Hive"));
    for (const auto& [cell, piece] : chain.links) {
        construction_.stack(ElementId::of(cell), {piece});
    }
    construction_.connect({.course = chain.corners, .isDirected = false});
    construction_.open(
        {msg("hive", "Cap on the spare pieces"),
         msg("hive",
             "The last piece of a chain would be free. The paper puts a tower of Beetles there. "
             "This cap does the same job with Grasshoppers whose every jump is a selfmate."),
         {},
         GadgetMark{signOf(Device::Cap), {}, cap.id, SchematicRole::Wiring}});
    stamp({&cap, {}, cap.entering},
          [&](Cell cell) { return chain.capTip + turnedHex(cell, chain.capTurn); });
    construction_.close();
    endOfSpares_ = chain.capTip;
}

void TableWriter::lightPart(int index) {
    for (const auto& [cell, stack] : assembly_.parts[index].stencil->stacks) {
        construction_.light({ElementId::of(assembly_.hexOf(index, cell))});
    }
}

void TableWriter::lightWires(const std::vector<Wire>& wires) {
    for (const Wire& wire : wires) {
        for (const Cell cell : assembly_.cellsOf(wire)) {
            construction_.light({ElementId::of(cell)});
        }
        lightPart(wire.to);
    }
}

Cell TableWriter::opener() const {
    return assembly_.way(0, countOf(assembly_.parts.front().stencil->ways) - 1).inner;
}

std::map<ElementId, ElementId> TableWriter::waysFromStart() const {
    const ElementId root = ElementId::of(opener());
    std::map<ElementId, ElementId> before = {{root, root}};
    floodCells({root.cell()}, hexSteps, [&](Cell next, Cell from) {
        return !construction_.board().stack(ElementId::of(next)).empty() &&
               before.try_emplace(ElementId::of(next), ElementId::of(from)).second;
    });
    return before;
}

void TableWriter::showTree(std::vector<ElementId> sources) {
    construction_.open(
        {msg("hive", "One Hive, one path"),
         msg("hive",
             "The lit pieces form a tree: from any gadget to any other there is exactly one "
             "path (Lemma 19). With none the Hive would be split, and with two the Ants on "
             "them would be free. The gaps are where the tree breaks off."),
         std::move(sources)});
    construction_.as(msg("hive", "On the one path between the gadgets"), {});
    const std::map<ElementId, ElementId> before = waysFromStart();
    std::set<ElementId> tree;
    const auto lightWayTo = [&](Cell tip) {
        auto piece = before.find(ElementId::of(tip));
        while (piece != before.end() && tree.insert(piece->first).second) {
            construction_.light({piece->first});
            piece = before.find(piece->second);
        }
    };
    for (int part = 0; part < countOf(assembly_.parts); ++part) {
        for (int port = 0; port < countOf(assembly_.parts[part].stencil->ways); ++port) {
            lightWayTo(assembly_.way(part, port).tip);
        }
    }
    if (endOfSpares_) {
        lightWayTo(*endOfSpares_);
    }
    construction_.close();
}

}  // namespace gadgetry::hive::layout
