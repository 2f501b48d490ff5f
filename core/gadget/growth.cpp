#include "core/gadget/growth.hpp"

#include <algorithm>

namespace gadgetry {
namespace {

constexpr std::string_view repeatedColumns = "repeat columns";
constexpr std::string_view repeatedRows = "repeat rows";

/// For each column or row of the grown gadget, the one that it is a copy of.
std::vector<int> linesAfterGrowth(const Gadget& gadget, std::string_view kind, int steps) {
    const bool areColumns = kind == repeatedColumns;
    const auto lineOf = [&](ElementId at) { return areColumns ? at.cell().x : at.cell().y; };
    const Extent extent = gadget.board.extent();
    std::vector<int> lines;
    for (int line = 0; line < (areColumns ? extent.width : extent.height); ++line) {
        for (const auto& [name, marked] : gadget.design.marks) {
            if (!name.starts_with(kind) || marked.empty() || lineOf(marked.front()) != line) {
                continue;
            }
            for (int step = 0; step < steps; ++step) {
                std::ranges::transform(marked, std::back_inserter(lines), lineOf);
            }
        }
        lines.push_back(line);
    }
    return lines;
}

}  // namespace

Gadget grownGadget(const Gadget& gadget, int steps) {
    const std::vector<int> columns = linesAfterGrowth(gadget, repeatedColumns, steps);
    const std::vector<int> rows = linesAfterGrowth(gadget, repeatedRows, steps);
    Gadget grown = gadget;
    grown.board = Board(BoardKind::Grid);
    grown.board.setExtent({countOf(columns), countOf(rows)});
    for (const auto& [key, value] : gadget.board.settings()) {
        grown.board.setSetting(key, value);
    }
    std::map<ElementId, std::vector<ElementId>> copiesOf;
    for (Cell cell; cell.y < countOf(rows); ++cell.y) {
        for (cell.x = 0; cell.x < countOf(columns); ++cell.x) {
            const ElementId source = ElementId::of({columns[cell.x], rows[cell.y]});
            grown.board.setGround(cell, 1, gadget.board.ground(source.cell()));
            grown.board.setStack(ElementId::of(cell), gadget.board.stack(source));
            copiesOf[source].push_back(ElementId::of(cell));
        }
    }
    for (Port& port : grown.design.ports) {
        port.at = copiesOf.at(port.at).back();
    }
    grown.design.marks.clear();
    for (const auto& [name, marked] : gadget.design.marks) {
        if (name.starts_with(repeatedColumns) || name.starts_with(repeatedRows)) {
            continue;
        }
        for (const ElementId element : marked) {
            std::ranges::copy(copiesOf.at(element), std::back_inserter(grown.design.marks[name]));
        }
    }
    return grown;
}

std::int64_t copiesAfterGrowth(const Gadget& gadget, Cell cell, int steps) {
    return std::ranges::count(linesAfterGrowth(gadget, repeatedColumns, steps), cell.x) *
           std::ranges::count(linesAfterGrowth(gadget, repeatedRows, steps), cell.y);
}

}  // namespace gadgetry
