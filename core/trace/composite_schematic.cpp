#include "core/trace/composite_schematic.hpp"

#include <algorithm>
#include <cmath>

#include "core/board/cell_flood.hpp"
#include "core/board/hex.hpp"
#include "core/gadget/parts.hpp"

namespace gadgetry {
namespace {

Point middleOfElement(const Board& board, ElementId element) {
    if (board.kind() == BoardKind::Graph) {
        return board.nodes().at(element).position.value_or(Point());
    }
    const Cell cell = element.cell();
    return board.kind() == BoardKind::Hex ? hexCentre(cell) : Point{cell.x + 0.5, cell.y + 0.5};
}

class CompositeWiring {
public:
    CompositeWiring(const Board& board, const Palette& palette,
                    const std::vector<StampedPart>& parts)
        : board_(board), palette_(palette), parts_(parts) {}

    void joinCells(const std::vector<Port>& outerPorts) {
        std::vector<Port> all = outerPorts;
        for (const StampedPart& part : parts_) {
            all.insert(all.end(), part.design.ports.begin(), part.design.ports.end());
        }
        for (const Port& port : all) {
            unjoined_.insert(port.at);
        }
        while (!unjoined_.empty()) {
            joinFrom(unjoined_.extract(unjoined_.begin()).value().cell());
        }
        for (const Wire& link : wiresOf(board_)) {
            if (partAt(link.source) != partAt(link.target)) {
                add({.course = {middleOfElement(board_, link.source),
                                middleOfElement(board_, link.target)},
                     .tint = Tint(link.kind.value + 1),
                     .isNegated = link.kind != LinkKind(0)});
            }
        }
    }

    void joinNodes() {
        for (const auto& [id, edge] : board_.edges()) {
            if (partAt(id) == nullptr) {
                std::vector<Point> course = edge.via;
                course.insert(course.begin(), middleOfElement(board_, edge.from));
                course.push_back(middleOfElement(board_, edge.to));
                add({.course = std::move(course), .isDirected = edge.directed});
            }
        }
    }

    std::vector<Schematic::Wire> take() { return std::move(wires_); }

private:
    const StampedPart* partAt(ElementId element) const {
        const auto found = std::ranges::find_if(
            parts_, [&](const StampedPart& part) { return partHolds(board_, part, element); });
        return found == parts_.end() ? nullptr : &*found;
    }

    bool carriesWire(Cell cell) const {
        if (board_.kind() == BoardKind::Hex) {
            return !board_.stack(ElementId::of(cell)).empty();
        }
        return board_.contains(cell) && !palette_.grounds[board_.ground(cell).value].solid;
    }

    /// By shortest ways, to each port that can be reached without passing through a part.
    void joinFrom(Cell first) {
        // An open field of this size is no corridor.
        constexpr std::size_t mostCells = 20'000;
        std::map<ElementId, Cell> cameFrom = {{ElementId::of(first), first}};
        const auto enter = [&](Cell cell, Cell from) {
            const ElementId element = ElementId::of(cell);
            const StampedPart* part = partAt(element);
            if (cameFrom.size() > mostCells || cameFrom.contains(element) || !carriesWire(cell) ||
                (part != nullptr && part == partAt(ElementId::of(from)))) {
                return false;
            }
            cameFrom[element] = from;
            if (unjoined_.erase(element) > 0) {
                std::vector<Cell> way = {cell};
                while (way.back() != first) {
                    way.push_back(cameFrom.at(ElementId::of(way.back())));
                }
                add({.course = courseAlong(way), .isDirected = false});
            }
            return part == nullptr;
        };
        if (board_.kind() == BoardKind::Hex) {
            floodCells({first}, hexSteps, enter);
        } else {
            floodCells({first}, gridSteps, enter);
        }
    }

    std::vector<Point> courseAlong(const std::vector<Cell>& way) const {
        if (board_.kind() == BoardKind::Grid) {
            return cornersAlong(way);
        }
        std::vector<Point> course(way.size());
        std::ranges::transform(way, course.begin(), hexCentre);
        return course;
    }

    void add(Connection connection) {
        Area bounds{connection.course.front(), connection.course.front()};
        for (const Point corner : connection.course) {
            bounds = bounds.united({corner, corner});
        }
        wires_.push_back({std::move(connection), bounds, StepId()});
    }

    const Board& board_;
    const Palette& palette_;
    const std::vector<StampedPart>& parts_;
    Selection unjoined_;
    std::vector<Schematic::Wire> wires_;
};

}  // namespace

Area areaOfPart(const Board& board, const StampedPart& part) {
    constexpr double roomRoundNode = 28;
    const double roomRoundCell = board.kind() == BoardKind::Hex ? 0.6 : 0.5;
    const double reach = board.kind() == BoardKind::Graph ? roomRoundNode : roomRoundCell;
    const auto areaOf = [&](ElementId element) {
        const Point middle = middleOfElement(board, element);
        return Area{middle - Point{reach, reach}, middle + Point{reach, reach}};
    };
    Area area = areaOf(part.elements.front());
    for (const ElementId element : part.elements) {
        area = area.united(areaOf(element));
    }
    return area;
}

std::shared_ptr<const Schematic> schematicOfParts(const Board& board, const Palette& palette,
                                                  const std::vector<StampedPart>& parts,
                                                  const std::vector<Port>& ports) {
    Schematic schematic;
    for (const StampedPart& part : parts) {
        const Area area = areaOfPart(board, part);
        const Point size = area.high - area.low;
        schematic.partSize += std::sqrt(size.x * size.y) / countOf(parts);
        schematic.shapes.push_back(
            {.name = {part.name},
             .tint = Tint(countOf(schematic.shapes) + 1),
             .outline =
                 {{area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}}},
             .bounds = area,
             .centre = (area.low + area.high) * 0.5});
    }
    CompositeWiring wiring(board, palette, parts);
    if (board.kind() == BoardKind::Graph) {
        wiring.joinNodes();
    } else {
        wiring.joinCells(ports);
    }
    schematic.wires = wiring.take();
    return std::make_shared<const Schematic>(std::move(schematic));
}

}  // namespace gadgetry
