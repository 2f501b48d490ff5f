#include "tests/support/placements.hpp"

#include <algorithm>

#include "core/board/cell_flood.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/board/hex.hpp"
#include "core/game/game.hpp"

namespace gadgetry::test {
namespace {

std::string placeOf(ElementId element) {
    return " at " + std::to_string(element.part) + "," + std::to_string(element.index);
}

class CopyComparison {
public:
    CopyComparison(const Placement& placement, const Board& board, bool wallsAreTrails)
        : placement_(placement),
          gadget_(*placement.gadget),
          palette_(gadget_.game->descriptor().palette),
          board_(board),
          wallsAreTrails_(wallsAreTrails),
          copies_(placement.copies.begin(), placement.copies.end()) {
        if (copies_.empty()) {
            for (const Cell cell : boxCells({{}, gadget_.board.extent()})) {
                copies_.emplace(ElementId::of(cell), ElementId::of(placement.corner + cell));
            }
        }
        for (const auto& [element, stack] : gadget_.board.stacks()) {
            for (const Piece& piece : stack) {
                if (!piece.name.empty() && !isPort(element)) {
                    ownDoors_[piece.name] = element;
                }
            }
        }
    }

    std::string firstDifference() {
        for (const auto& [source, copy] : copies_) {
            if (!isPort(source) && !hasSameContent(source, copy)) {
                return "other content" + placeOf(source);
            }
            if (!keepsShapeAround(source, copy)) {
                return "another shape" + placeOf(source);
            }
        }
        for (const ElementId element : elementsNeeded()) {
            if (!copies_.contains(element)) {
                return "nothing copied" + placeOf(element);
            }
        }
        return hasSameEdges() ? "" : "other edges";
    }

private:
    bool isPort(ElementId element) const {
        return std::ranges::count(gadget_.design.ports, element, &Port::at) > 0;
    }

    bool isOptional(const Piece& piece) const {
        const auto isInside = [&](const Link& link) { return ownDoors_.contains(link.target); };
        const bool worksOnlyOutside =
            !piece.links.empty() && std::ranges::none_of(piece.links, isInside);
        return palette_[piece.kind].supply != Supply::Any || worksOnlyOutside;
    }

    std::vector<ElementId> elementsNeeded() const {
        std::vector<ElementId> needed = gadget_.design.mark("body");
        if (!needed.empty()) {
            return needed;
        }
        for (const auto& [node, drawn] : gadget_.board.nodes()) {
            needed.push_back(node);
        }
        for (const auto& [element, stack] : gadget_.board.stacks()) {
            const auto optional = [this](const Piece& piece) { return isOptional(piece); };
            if (element.kind == ElementKind::Cell && !std::ranges::all_of(stack, optional)) {
                needed.push_back(element);
            }
        }
        std::erase_if(needed, [this](ElementId element) { return isPort(element); });
        return needed;
    }

    bool isCopyOf(ElementId source, ElementId copy) const {
        const auto [first, last] = copies_.equal_range(source);
        return std::any_of(first, last, [&](const auto& entry) { return entry.second == copy; });
    }

    bool hasSameContent(ElementId source, ElementId copy) {
        const bool isCell = source.kind == ElementKind::Cell;
        if (isCell && wallsAreTrails_ && gadget_.board.ground(source.cell()) == GroundKind(0)) {
            return true;
        }
        if (isCell && gadget_.board.ground(source.cell()) != board_.ground(copy.cell())) {
            return false;
        }
        const Stack& built = board_.stack(copy);
        std::size_t matched = 0;
        for (const Piece& piece : gadget_.board.stack(source)) {
            if (matched < built.size() && built[matched].kind == piece.kind) {
                if (!hasSameVariant(piece, built[matched], source, copy) ||
                    !hasSameWires(piece, built[matched])) {
                    return false;
                }
                ++matched;
            } else if (!isOptional(piece)) {
                return false;
            }
        }
        return matched == built.size();
    }

    bool hasSameVariant(const Piece& drawn, const Piece& built, ElementId source, ElementId copy) {
        if (palette_[drawn.kind].directional && !placement_.copies.empty()) {
            // A stretched gadget has a seam, which may lie on one side of the piece.
            const auto isAlikeTowards = [&](int sign) {
                const auto beside = [sign](ElementId at, const Piece& piece) {
                    const Cell step = stepOf(static_cast<Direction>(piece.variant));
                    return ElementId::of(sign > 0 ? at.cell() + step : at.cell() - step);
                };
                return isCopyOf(beside(source, drawn), beside(copy, built));
            };
            return isAlikeTowards(1) || isAlikeTowards(-1);
        }
        // On a table of stacks the variants are the two sides, which may swap all at once.
        const bool isSwapped = drawn.variant != built.variant;
        if (palette_.stacksFreely && !swapsSides_) {
            swapsSides_ = isSwapped;
        }
        return isSwapped == swapsSides_.value_or(false);
    }

    bool hasSameWires(const Piece& drawn, const Piece& built) const {
        return std::ranges::all_of(drawn.links, [&](const Link& link) {
            const auto door = ownDoors_.find(link.target);
            if (door == ownDoors_.end()) {
                return true;
            }
            const auto copy = copies_.find(door->second);
            return copy != copies_.end() && !board_.stack(copy->second).empty() &&
                   std::ranges::count(
                       built.links, Link{link.kind, board_.stack(copy->second).front().name}) == 1;
        });
    }

    /// Neighbours stay neighbours, unless the placement says that it is stretched.
    bool keepsShapeAround(ElementId source, ElementId copy) const {
        if (source.kind != ElementKind::Cell || placement_.copies.empty()) {
            return true;
        }
        const bool isHex = board_.kind() == BoardKind::Hex;
        const std::span<const Cell> steps = isHex ? std::span<const Cell>(hexSteps) : gridSteps;
        return std::ranges::all_of(steps, [&](Cell step) {
            const ElementId beside = ElementId::of(source.cell() + step);
            if (!copies_.contains(beside) || placement_.isStretched) {
                return true;
            }
            return std::ranges::any_of(steps, [&](Cell turned) {
                return isCopyOf(beside, ElementId::of(copy.cell() + turned));
            });
        });
    }

    bool hasSameEdges() const {
        using Shape = std::tuple<ElementId, ElementId, int, std::optional<double>>;
        std::multiset<Shape> drawn;
        std::set<ElementId> nodes;
        for (const auto& [id, edge] : gadget_.board.edges()) {
            if (copies_.contains(edge.from) && copies_.contains(edge.to)) {
                drawn.emplace(copies_.find(edge.from)->second, copies_.find(edge.to)->second,
                              edge.length, edge.weight);
            }
        }
        for (const auto& [source, copy] : copies_) {
            nodes.insert(copy);
        }
        std::multiset<Shape> built;
        for (const auto& [id, edge] : board_.edges()) {
            if (nodes.contains(edge.from) && nodes.contains(edge.to)) {
                built.emplace(edge.from, edge.to, edge.length, edge.weight);
            }
        }
        // A wire may lead from one of the gadget's ports back to another.
        std::set<ElementId> ends;
        for (const auto& [id, edge] : gadget_.board.edges()) {
            for (const auto& [port, inner] :
                 {std::pair(edge.from, edge.to), {edge.to, edge.from}}) {
                if (isPort(port) && copies_.contains(inner)) {
                    ends.insert(copies_.find(inner)->second);
                }
            }
        }
        std::vector<Shape> added;
        std::ranges::set_difference(built, drawn, std::back_inserter(added));
        return std::ranges::includes(built, drawn) &&
               std::ranges::all_of(added, [&](const Shape& edge) {
                   return ends.contains(std::get<0>(edge)) && ends.contains(std::get<1>(edge));
               });
    }

    const Placement& placement_;
    const Gadget& gadget_;
    const Palette& palette_;
    const Board& board_;
    bool wallsAreTrails_;
    std::multimap<ElementId, ElementId> copies_;
    std::map<std::string, ElementId> ownDoors_;
    std::optional<bool> swapsSides_;
};

}  // namespace

std::string differenceFrom(const Placement& placement, const Board& board, bool wallsAreTrails) {
    return CopyComparison(placement, board, wallsAreTrails).firstDifference();
}

Gadget withoutClosedPorts(Gadget gadget) {
    std::set<std::string> closed;
    std::erase_if(gadget.design.ports, [&](const Port& port) {
        return gadget.board.kind() == BoardKind::Grid &&
               gadget.board.ground(port.at.cell()) == GroundKind(0) &&
               closed.insert(port.name).second;
    });
    const auto isClosed = [&](const std::string& event) {
        const std::size_t arrow = event.find('>');
        return arrow != std::string::npos && (closed.contains(event.substr(0, arrow)) ||
                                              closed.contains(event.substr(arrow + 1)));
    };
    if (auto* machine = std::get_if<Machine>(&gadget.design.contract)) {
        std::erase_if(machine->transitions,
                      [&](const Machine::Transition& step) { return isClosed(step.event); });
    } else if (auto* rule = std::get_if<Rule>(&gadget.design.contract)) {
        std::erase_if(rule->passes, [&](const auto& pass) { return isClosed(pass.first); });
    }
    return gadget;
}

}  // namespace gadgetry::test
