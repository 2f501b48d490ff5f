#include "core/frameworks/tiles/stamping.hpp"

#include "core/board/grid_json.hpp"

namespace gadgetry::tiles {
namespace {

Board withNamesEndingIn(const std::string& suffix, const Board& drawn) {
    Board renamed = drawn;
    for (auto [element, stack] : drawn.stacks()) {
        for (Piece& piece : stack) {
            piece.name += piece.name.empty() ? "" : suffix;
            for (Link& link : piece.links) {
                link.target += suffix;
            }
        }
        renamed.setStack(element, std::move(stack));
    }
    return renamed;
}

}  // namespace

void stamp(Construction& construction, const Board& stencil, Cell corner, Walls walls) {
    for (int y = 0; y < stencil.extent().height; ++y) {
        const std::span<const std::uint8_t> row = stencil.groundRow(y);
        for (int x = 0, end = 0; x < countOf(row); x = end) {
            while (end < countOf(row) && row[end] == row[x]) {
                ++end;
            }
            if (row[x] != 0 || walls == Walls::Copied) {
                construction.ground(corner + Cell{x, y}, end - x, GroundKind(row[x]));
            }
        }
    }
    for (const auto& [element, stack] : stencil.stacks()) {
        construction.stack(ElementId::of(corner + element.cell()), stack);
    }
}

void place(Construction& construction, const Placement& placement, Walls walls,
           const std::string& nameSuffix) {
    const Board& drawn = placement.gadget->board;
    if (nameSuffix.empty()) {
        stamp(construction, drawn, placement.corner, walls);
    } else {
        stamp(construction, withNamesEndingIn(nameSuffix, drawn), placement.corner, walls);
    }
    if (!placement.id.empty()) {
        construction.notePlacement(placement);
    }
}

Size sizeOfLevel(Extent extent) {
    constexpr std::int64_t largeFrom = 100'000;
    if (const std::optional<Message> reason = whyTooLarge(extent)) {
        refuse(*reason);
    }
    return {extent.cells(),
            msg("tiles", "The level will be %1 × %2 cells.").arg(extent.width).arg(extent.height),
            extent.cells() >= largeFrom};
}

}  // namespace gadgetry::tiles
