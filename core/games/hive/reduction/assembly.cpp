#include "core/games/hive/reduction/assembly.hpp"

#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"

namespace gadgetry::hive::layout {

Cell Assembly::onTable(Cell cell) const {
    return turnedHex(isMirrored ? mirroredHex(cell) : cell, turn);
}

Cell Assembly::hexOf(int part, Cell inStencil) const {
    return onTable(parts[part].at + inStencil);
}

Way Assembly::way(int part, int port) const {
    const Part& placed = parts[part];
    Way way = placed.stencil->ways[port];
    way.tip = hexOf(part, way.tip);
    way.outward = onTable(way.outward);
    way.inner = hexOf(part, way.inner);
    way.side = placed.entering == placed.stencil->entering ? way.side : opponent(way.side);
    return way;
}

std::vector<Cell> Assembly::cellsOf(const Wire& wire) const {
    const Way exit = way(wire.from, wire.exit);
    const Cell end = way(wire.to, wire.entry).tip;
    std::vector<Cell> cells;
    for (Cell cell = exit.tip + exit.outward; cell != end; cell = cell + exit.outward) {
        cells.push_back(cell);
    }
    return cells;
}

std::int64_t countPieces(const Assembly& assembly) {
    std::int64_t pieces = 0;
    for (const Part& part : assembly.parts) {
        for (const auto& [cell, stack] : part.stencil->stacks) {
            pieces += countOf(stack);
        }
    }
    for (const std::vector<Wire>& wires : assembly.wires) {
        for (const Wire& wire : wires) {
            pieces += hexDistance(assembly.way(wire.from, wire.exit).tip,
                                  assembly.way(wire.to, wire.entry).tip) -
                      1;
        }
    }
    return pieces;
}

Size sizeOf(const Assembly& assembly) {
    constexpr std::int64_t largeFrom = 50'000;
    const std::int64_t pieces = countPieces(assembly);
    if (pieces > mostPieces) {
        const Message size =
            msg("hive", "The Hive would have up to %1 pieces, past the limit of %2.")
                .arg(pieces)
                .arg(mostPieces);
        refuse(assembly.courses.empty()
                   ? size
                   : followedBy(
                         size, msg("hive", "It may fit with “Fewest pieces”, or --set packed=1.")));
    }
    return {pieces, msg("hive", "The Hive will have up to %1 pieces.").arg(pieces),
            pieces >= largeFrom};
}

}  // namespace gadgetry::hive::layout
