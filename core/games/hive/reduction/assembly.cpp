#include "core/games/hive/reduction/assembly.hpp"

#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/spare_chain.hpp"

namespace gadgetry::hive::layout {

Piece Part::recoloured(Piece piece) const {
    const Side owner = sideOf(piece);
    piece.variant = variantOf(entering == stencil->entering ? owner : opponent(owner));
    return piece;
}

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
    PieceSets sets;
    for (const Part& part : assembly.parts) {
        for (const auto& [cell, stack] : part.stencil->stacks) {
            for (const Piece& piece : stack) {
                sets.add(part.recoloured(piece));
            }
        }
    }
    for (const std::vector<Wire>& wires : assembly.wires) {
        for (const Wire& wire : wires) {
            const Way exit = assembly.way(wire.from, wire.exit);
            sets.add({ant, variantOf(exit.side)},
                     hexDistance(exit.tip, assembly.way(wire.to, wire.entry).tip) - 1);
        }
    }
    return sets.sizeWhenEqual() + mostForChainEnds;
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
