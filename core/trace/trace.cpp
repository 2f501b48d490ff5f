#include "core/trace/trace.hpp"

#include <algorithm>
#include <ranges>

#include "core/board/hex.hpp"

namespace gadgetry {

Area Area::united(const Area& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

Area areaAround(const std::vector<Point>& points) {
    Area area{points.front(), points.front()};
    for (const Point point : points) {
        area = area.united({point, point});
    }
    return area;
}

std::optional<Area> areaOf(const Board& board, Run run) {
    if (run.first.kind == ElementKind::Cell && board.kind() == BoardKind::Hex) {
        const Point centre = hexCentre(run.first.cell());
        return Area{centre, centre + Point{run.count - 1.0, 0}};
    }
    if (run.first.kind == ElementKind::Cell) {
        const Point corner{static_cast<double>(run.first.cell().x),
                           static_cast<double>(run.first.cell().y)};
        return Area{corner, corner + Point{static_cast<double>(run.count), 1}};
    }
    const auto node = board.nodes().find(run.first);
    if (node == board.nodes().end()) {
        return std::nullopt;
    }
    const Point centre = node->second.position.value_or(Point());
    return Area{centre, centre};
}

Area areaAround(Cell centre, Cell radius) {
    const Cell low = centre - radius;
    const Cell high = centre + radius;
    return {{static_cast<double>(low.x), static_cast<double>(low.y)}, {high.x + 1.0, high.y + 1.0}};
}

std::vector<Point> cornersAlong(const std::vector<Cell>& cells) {
    std::vector<Point> course;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell cell = cells[index];
        const bool isInner = index > 0 && index + 1 < cells.size();
        const bool isStraight =
            isInner && ((cells[index - 1].x == cell.x && cell.x == cells[index + 1].x) ||
                        (cells[index - 1].y == cell.y && cell.y == cells[index + 1].y));
        if (!isStraight) {
            course.push_back({cell.x + 0.5, cell.y + 0.5});
        }
    }
    return course;
}

const Origin* Trace::originOf(ElementId element) const {
    const auto row = claims_.find({element.kind, element.index});
    if (row == claims_.end()) {
        return nullptr;
    }
    for (const Claim& claim : std::views::reverse(row->second)) {
        if (claim.run.contains(element)) {
            return &origins_[claim.origin.value];
        }
    }
    return nullptr;
}

std::vector<const Origin*> Trace::builtFor(ElementId source) const {
    std::vector<const Origin*> found;
    const auto [first, last] = bySource_.equal_range(source);
    for (auto entry = first; entry != last; ++entry) {
        found.push_back(&origins_[entry->second.value]);
    }
    return found;
}

std::optional<StepId> Trace::gadgetOf(StepId id) const {
    std::optional<StepId> candidate = id;
    while (candidate && !step(*candidate).gadget) {
        candidate = step(*candidate).parent;
    }
    return candidate;
}

}  // namespace gadgetry
