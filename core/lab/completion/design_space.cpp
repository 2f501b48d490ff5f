#include "core/lab/completion/design_space.hpp"

#include <algorithm>

#include "core/board/direction.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/board/hex.hpp"
#include "core/lab/completion/designer.hpp"

namespace gadgetry::completion {

namespace {

constexpr int longestNewEdge = 3;

int sizeOfGround(GroundKind ground, BoardKind kind, const Palette& palette) {
    if (palette.grounds.empty()) {
        return 0;
    }
    const GroundEntry& entry = palette.grounds[ground.value];
    return (kind == BoardKind::Grid ? !entry.solid : entry.colour != 0) ? 1 : 0;
}

Stack unwired(Stack stack) {
    for (Piece& piece : stack) {
        piece = {piece.kind, piece.variant};
    }
    return stack;
}

std::vector<Filling> usualFillings(const Task& task, const Palette& palette,
                                   const std::vector<Material>& materials) {
    std::vector<Filling> bare;
    for (const Material& material : materials) {
        if (material.ground && task.freedom.allows(material.key)) {
            bare.push_back({*material.ground});
        }
    }
    if (bare.empty()) {
        bare.push_back({palette.grounds.empty() ? GroundKind() : palette.clearGround()});
    }
    std::ranges::stable_sort(bare, {}, [&](const Filling& filling) {
        return sizeOfGround(filling.ground, task.gadget.board.kind(), palette);
    });
    std::vector<GroundKind> bases;
    for (const Filling& filling : bare) {
        if (palette.grounds.empty() || !palette.grounds[filling.ground.value].solid) {
            bases.push_back(filling.ground);
        }
    }
    if (bases.empty()) {
        bases.push_back(palette.clearGround());
    }
    std::vector<Filling> fillings = bare;
    for (const Material& material : materials) {
        for (const Piece& piece :
             task.freedom.allows(material.key) ? material.pieces : std::vector<Piece>()) {
            for (const GroundKind ground : bases) {
                fillings.push_back({ground, {piece}});
            }
        }
    }
    return fillings;
}

std::vector<Filling> edgeFillings(const EdgeOptions& options, ElementId one, ElementId other) {
    std::vector<Filling> fillings = {{}};
    for (int length = 1; length <= (options.lengths ? longestNewEdge : 1); ++length) {
        for (int weight = 1; weight <= std::max(1, countOf(options.weightNames)); ++weight) {
            Edge edge{one, other, options.alwaysDirected, length};
            if (!options.weightNames.empty()) {
                edge.weight = weight;
            }
            fillings.push_back({.edge = edge});
            if (edge.directed) {
                edge.reverse();
                fillings.push_back({.edge = edge});
            }
        }
    }
    return fillings;
}

/// Keeps the drawn edge among the fillings, with its bends.
void offerDrawn(Slot& slot, const Edge& drawn) {
    std::erase_if(slot.fillings, [&](const Filling& filling) {
        return filling.edge && filling.edge->length == drawn.length &&
               filling.edge->weight == drawn.weight &&
               (!drawn.directed || filling.edge->from == drawn.from);
    });
    slot.fillings.push_back({.edge = drawn});
}

bool carriesPieces(const Board& board, ElementId edge) {
    return std::ranges::any_of(board.stacks(),
                               [&](const auto& entry) { return entry.first.whole() == edge; });
}

}  // namespace

DesignSpace::DesignSpace(const Game& game, Task task)
    : game_(game), task_(std::move(task)), fixed_(task_.gadget.board) {
    const bool isGraph = fixed_.kind() == BoardKind::Graph;
    std::erase_if(task_.freedom.region, [this](ElementId element) {
        return element.kind == ElementKind::Edge || !holdsElement(fixed_, element);
    });
    if (const int most = isGraph ? mostFreeNodes : mostFreeCells;
        countOf(task_.freedom.region) > most) {
        refuse(msg("completion", "The free region is too large: it may have %1 places.").arg(most));
    }
    const std::vector<Material> materials = materialsOf(palette(), fixed_);
    for (const ElementId element : task_.freedom.region) {
        const bool holdsUnique =
            std::ranges::any_of(fixed_.stack(element), [this](const Piece& piece) {
                return palette()[piece.kind].supply != Supply::Any ||
                       palette()[piece.kind].looseEnd;
            });
        if (!holdsUnique &&
            std::ranges::count(task_.gadget.design.ports, element, &Port::at) == 0) {
            addPlace(element, materials);
        }
    }
    if (isGraph) {
        addEdges();
    }
    if (slots_.empty()) {
        refuse(msg("completion", "Nothing is free yet. Mark a region for the search to fill."));
    }
    addWires();
}

void DesignSpace::addPlace(ElementId element, const std::vector<Material>& materials) {
    Slot slot{.at = element, .fillings = usualFillings(task_, palette(), materials)};
    if (const Designer* designer = game_.workbench()->designer()) {
        designer->adjust(task_, element, slot.fillings);
    }
    Filling drawn = fixedAt(element);
    drawn.stack = unwired(drawn.stack);
    if (slot.fillings.empty() || (task_.mayKeep && std::ranges::count(slot.fillings, drawn) == 0)) {
        slot.fillings.push_back(drawn);
    }
    places_[element] = SlotId(countOf(slots_));
    slots_.push_back(std::move(slot));
    fixed_.setStack(element, {});
}

void DesignSpace::addEdges() {
    const std::set<ElementId>& region = task_.freedom.region;
    std::set<std::pair<ElementId, ElementId>> joined;
    int serial = 0;
    for (const auto& [id, edge] : task_.gadget.board.edges()) {
        serial = id.index;
        if (!region.contains(edge.from) || !region.contains(edge.to)) {
            continue;
        }
        const auto [one, other] = std::minmax(edge.from, edge.to);
        joined.emplace(one, other);
        if (!carriesPieces(fixed_, id)) {
            slots_.push_back(
                {SlotKind::Edge, one, other, edgeFillings(palette().edges, one, other), id});
            offerDrawn(slots_.back(), edge);
            fixed_.setEdge(id, std::nullopt);
        }
    }
    for (const ElementId one : region) {
        for (const ElementId other : region) {
            if (one < other && !joined.contains({one, other})) {
                slots_.push_back({SlotKind::Edge, one, other,
                                  edgeFillings(palette().edges, one, other),
                                  ElementId::edge(++serial)});
            }
        }
    }
}

bool DesignSpace::mayHold(ElementId element, bool PieceEntry::* property) const {
    const auto has = [&](const Filling& filling) {
        return std::ranges::any_of(
            filling.stack, [&](const Piece& piece) { return palette()[piece.kind].*property; });
    };
    const std::optional<SlotId> slot = placeAt(element);
    return slot ? std::ranges::any_of((*this)[*slot].fillings, has) : has(fixedAt(element));
}

void DesignSpace::addWires() {
    // Wires to pieces that were free, or that are gone, are for the search to lay again.
    const NamePool remaining = pieceNames(fixed_);
    std::set<ElementId> elements = task_.freedom.region;
    for (auto [element, stack] : std::map(fixed_.stacks())) {
        elements.insert(element);
        for (Piece& piece : stack) {
            std::erase_if(piece.links, [&](const Link& link) {
                return NamePool(remaining).like(link.target) == link.target;
            });
        }
        fixed_.setStack(element, stack);
    }
    std::vector<Filling> fillings = {{}};
    for (LinkKind kind; kind.value < countOf(palette().links); ++kind.value) {
        fillings.push_back({.link = kind});
    }
    std::vector<ElementId> targets;
    std::ranges::copy_if(elements, std::back_inserter(targets), [this](ElementId element) {
        return mayHold(element, &PieceEntry::linkTarget);
    });
    for (const ElementId source : elements) {
        for (const ElementId target :
             mayHold(source, &PieceEntry::linkSource) ? targets : std::vector<ElementId>()) {
            if (source != target && (placeAt(source) || placeAt(target))) {
                wires_[{source, target}] = SlotId(countOf(slots_));
                slots_.push_back({SlotKind::Wire, source, target, fillings});
            }
        }
        if (countOf(wires_) > mostWires) {
            refuse(msg("completion",
                       "The free region is too large for pieces that are wired to each other."));
        }
    }
}

std::optional<SlotId> DesignSpace::placeAt(ElementId element) const {
    const auto found = places_.find(element);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<SlotId> DesignSpace::wireBetween(ElementId source, ElementId target) const {
    const auto found = wires_.find({source, target});
    return found == wires_.end() ? std::nullopt : std::optional(found->second);
}

Filling DesignSpace::fixedAt(ElementId element) const {
    return {element.kind == ElementKind::Cell ? fixed_.ground(element.cell()) : GroundKind(),
            fixed_.stack(element)};
}

Gadget DesignSpace::build(const Picks& picks) const {
    Gadget gadget = task_.gadget;
    Board& board = gadget.board = fixed_;
    NamePool names = pieceNames(board);
    for (const Port& port : gadget.design.ports) {
        names.reserve(port.name);
    }
    BoardEdit edit(board);
    // Wires come last among the slots, so both their ends are there.
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        const Filling& filling = slot.fillings[picks[index]];
        if (slot.kind == SlotKind::Place) {
            Stack stack = filling.stack;
            for (Piece& piece : stack) {
                piece.name = palette()[piece.kind].linkTarget ? names.fresh() : "";
            }
            if (slot.at.kind == ElementKind::Cell && !palette().grounds.empty()) {
                board.setGround(slot.at.cell(), 1, filling.ground);
            }
            board.setStack(slot.at, std::move(stack));
        } else if (filling.edge) {
            board.setEdge(slot.edge, filling.edge);
        } else if (filling.link) {
            toggleLink(edit, palette(), slot.at, slot.to, *filling.link);
        }
    }
    return gadget;
}

int sizeOf(const Board& board, const Palette& palette) {
    int size = countOf(board.nodes());
    for (const auto& [id, edge] : board.edges()) {
        size += edge.length;
    }
    for (const auto& [element, stack] : board.stacks()) {
        size += countOf(stack);
    }
    for (const Cell cell : boxCells({board.origin(), board.extent()})) {
        size += sizeOfGround(board.ground(cell), board.kind(), palette);
    }
    return size;
}

int sizeOf(const Filling& filling, const Slot& slot, const DesignSpace& space) {
    if (slot.kind != SlotKind::Place) {
        return filling.edge ? filling.edge->length : 0;
    }
    return countOf(filling.stack) +
           sizeOfGround(filling.ground, space.fixed().kind(), space.palette());
}

std::vector<Cell> cellsBeside(BoardKind kind, Cell cell) {
    std::vector<Cell> cells;
    if (kind == BoardKind::Hex) {
        for (const Cell step : hexSteps) {
            cells.push_back(cell + step);
        }
        return cells;
    }
    for (const Direction direction : allDirections) {
        cells.push_back(cell + stepOf(direction));
    }
    return cells;
}

}  // namespace gadgetry::completion
