#include "core/frameworks/plates/stamp.hpp"

#include <algorithm>
#include <set>

#include "core/board/direction.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/frameworks/plates/door_maze.hpp"

namespace gadgetry::plates {

namespace {

constexpr std::size_t wayCount = 4;

bool hasSlotShape(const Gadget& gadget) {
    const int last = gadget.board.extent().width - 1;
    const std::array<Cell, wayCount> ways = {
        {{0, outwardRow}, {last, outwardRow}, {last, homewardRow}, {0, homewardRow}}};
    for (std::size_t port = 0; port < gadget.design.ports.size(); ++port) {
        const ElementId at = gadget.design.ports[port].at;
        if (port < wayCount ? at.cell() != ways[port]
                            : gadget.board.piece(at, maze::kindOf(maze::Thing::Door)) == nullptr) {
            return false;
        }
    }
    // The slot takes neither the outer rows nor the outer columns, so nothing there may matter.
    for (const Cell cell : outlineCells({{}, {last + 1, bandPitch + 1}})) {
        const bool isWay = std::ranges::count(ways, cell) > 0;
        if ((gadget.board.ground(cell) == maze::floor) != isWay ||
            !gadget.board.stack(ElementId::of(cell)).empty()) {
            return false;
        }
    }
    return last >= 2;
}

void requireFit(const Gadget& gadget) {
    if (!hasSlotShape(gadget)) {
        refuse(
            msg("plates",
                "A stand-in must keep the built-in gadget's frame: its ways in the second and the "
                "eighth row, wall round them, and its other ports on doors. It may be wider."));
    }
    for (const SettingEntry& setting : gadget.game->descriptor().palette.settings) {
        if (gadget.board.setting(setting.key)) {
            refuse(msg("plates", "A stand-in cannot set what the avatar carries or has room for."));
        }
    }
}

}  // namespace

SlotStamp::SlotStamp(const Gadget& gadget, const std::vector<Occurrence>& occurrences,
                     bool isClause)
    : gadget_(gadget), occurrences_(occurrences), isClause_(isClause) {
    requireFit(gadget);
    for (std::size_t port = wayCount; port < gadget.design.ports.size(); ++port) {
        portDoors_.push_back(gadget.board.stack(gadget.design.ports[port].at).front().name);
    }
    for (int x = 1; x + 1 < gadget.board.extent().width; ++x) {
        std::set<int> worked;
        bool hasDoor = false;
        for (int y = outwardRow; y <= homewardRow && !isClause; ++y) {
            for (const Piece& piece : gadget.board.stack(ElementId::of({x, y}))) {
                hasDoor = hasDoor || !piece.name.empty();
                for (const Link& link : piece.links) {
                    worked.insert(doorPortOf(link.target).value_or(-1));
                }
            }
        }
        const bool repeats = worked.contains(0) || worked.contains(1);
        if (repeats && (hasDoor || worked.contains(-1))) {
            refuse(msg("plates",
                       "Column %1 of the stand-in is repeated for each occurrence of a literal, so "
                       "it may hold no door and work no other.")
                       .arg(x));
        }
        if (!repeats) {
            columns_.push_back({x});
        }
        for (const Occurrence& occurrence : occurrences) {
            if (worked.contains(occurrence.literal.positive() ? 0 : 1)) {
                columns_.push_back({x, &occurrence});
            }
        }
    }
}

std::optional<int> SlotStamp::doorPortOf(const std::string& door) const {
    const auto found = std::ranges::find(portDoors_, door);
    return found == portDoors_.end() ? std::nullopt
                                     : std::optional(static_cast<int>(found - portDoors_.begin()));
}

std::optional<Piece> SlotStamp::fitted(Piece piece, const Column& column,
                                       const Occurrence*& occurrence) const {
    if (gadget_.game->descriptor().palette[piece.kind].supply != Supply::Any) {
        return std::nullopt;
    }
    if (const std::optional<int> port = doorPortOf(piece.name)) {
        if (!isClause_ || *port >= countOf(occurrences_)) {
            return std::nullopt;
        }
        occurrence = &occurrences_[*port];
        return Piece{piece.kind};
    }
    const bool linked = !piece.links.empty();
    const int own = column.occurrence == nullptr
                        ? -1
                        : static_cast<int>(!column.occurrence->literal.positive());
    std::erase_if(piece.links,
                  [&](const Link& link) { return doorPortOf(link.target).value_or(own) != own; });
    for (Link& link : piece.links) {
        if (doorPortOf(link.target)) {
            link.target.clear();
            occurrence = column.occurrence;
        }
    }
    return linked && piece.links.empty() ? std::nullopt : std::optional(piece);
}

std::vector<SlotStamp::Thing> SlotStamp::things() const {
    std::map<ElementId, std::string> marks;
    for (const auto& [name, elements] : gadget_.design.marks) {
        for (const ElementId element : elements) {
            marks[element] = name;
        }
    }
    std::vector<Thing> things;
    for (int y = outwardRow; y <= homewardRow; ++y) {
        for (int x = 1; x < width(); ++x) {
            const ElementId source = ElementId::of({columns_[x - 1].source, y});
            for (const Piece& piece : gadget_.board.stack(source)) {
                const Occurrence* occurrence = nullptr;
                if (const std::optional<Piece> kept = fitted(piece, columns_[x - 1], occurrence)) {
                    things.push_back({{x, y}, *kept, marks[source], occurrence});
                }
            }
        }
    }
    return things;
}

std::vector<std::pair<Cell, Cell>> SlotStamp::copiedCells() const {
    std::vector<std::pair<Cell, Cell>> copies;
    for (const Cell cell : floorCells()) {
        copies.emplace_back(Cell{columns_[cell.x - 1].source, cell.y}, cell);
    }
    for (const Cell cell :
         boxCells(CellBox::spanning({1, outwardRow}, {width() - 1, homewardRow}))) {
        const Cell source{columns_[cell.x - 1].source, cell.y};
        if (gadget_.board.ground(source) == maze::wall) {
            copies.emplace_back(source, cell);
        }
    }
    return copies;
}

std::vector<Cell> SlotStamp::floorCells() const {
    std::set<ElementId> floor;
    for (int x = 1; x < width(); ++x) {
        for (int y = outwardRow; y <= homewardRow; ++y) {
            const Cell source{columns_[x - 1].source, y};
            const Stack& stack = gadget_.board.stack(ElementId::of(source));
            const std::optional<int> port =
                stack.empty() ? std::nullopt : doorPortOf(stack.front().name);
            if (gadget_.board.ground(source) == maze::floor &&
                (!port || (isClause_ && *port < countOf(occurrences_)))) {
                floor.insert(ElementId::of({x, y}));
            }
        }
    }
    std::set<ElementId> needed;
    for (const Thing& thing : things()) {
        needed.insert(ElementId::of(thing.cell));
    }
    const auto isDeadEnd = [&](ElementId element) {
        const Cell cell = element.cell();
        const bool atWay = (cell.x == 1 || cell.x + 1 == width()) &&
                           (cell.y == outwardRow || cell.y == homewardRow);
        const auto ways = std::ranges::count_if(allDirections, [&](Direction way) {
            return floor.contains(ElementId::of(cell + stepOf(way)));
        });
        return ways <= 1 && !atWay && !needed.contains(element);
    };
    while (std::erase_if(floor, isDeadEnd) > 0) {
    }
    std::vector<Cell> cells(floor.size());
    std::ranges::transform(floor, cells.begin(), &ElementId::cell);
    return cells;
}

}  // namespace gadgetry::plates
