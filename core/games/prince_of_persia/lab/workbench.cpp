#include "core/games/prince_of_persia/lab/workbench.hpp"

#include <algorithm>

#include "core/board/edit/pieces.hpp"
#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/prince_of_persia/rules/physics.hpp"

namespace gadgetry::prince {
namespace {

class PrinceWorkbench final : public tiles::WalkWorkbench {
public:
    PrinceWorkbench() : WalkWorkbench(prince::game(), princePiece, "prince-of-persia/valve") {}

protected:
    bool canBeWay(const Board& board, Cell cell) const override {
        return board.ground(cell) != rock && (cell.x == 0 || cell.x == board.extent().width - 1);
    }

    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        std::vector<Diagnostic> problems = WalkWorkbench::validateDrawing(gadget);
        for (Diagnostic& problem : problems) {
            const bool aboutPort =
                !problem.elements.empty() &&
                std::ranges::count(gadget.design.ports, problem.elements.front(), &Port::at) > 0;
            if (aboutPort) {
                problem.text = msg("prince", "%1 Here a way must be on the left or right border.")
                                   .arg(problem.text);
            }
        }
        return problems;
    }

    /// A shaft on either side, and a gallery over the top. Its plates for the signals are on level
    /// ground, so each can be pressed or jumped over.
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        constexpr Cell corner{4, 4};
        constexpr int gallery = 2;
        const Palette& palette = game().descriptor().palette;
        const std::vector<Piece> plates = switchesFor(gadget, {platePiece});
        const Extent inner = gadget.board.extent();
        const int rightShaft = corner.x + std::max(inner.width + 1, 2 * countOf(plates) + 1);
        Board board(BoardKind::Grid);
        board.setExtent({rightShaft + 3, corner.y + inner.height + 2});
        BoardEdit edit(board);
        pasteFragment(edit, palette, gadget.board, corner);
        edit.setGround({3, gallery}, rightShaft - 3, air);
        for (int y = gallery; y < board.extent().height - 1; ++y) {
            for (const int x : {1, 2, rightShaft, rightShaft + 1}) {
                const bool isInner = x == 2 || x == rightShaft;
                edit.setGround({x, y}, 1, isInner == (y % 2 == 0) ? slab : air);
            }
        }
        for (const Port& port : gadget.design.ports) {
            if (roleOf(gadget, port) == PortRole::Way) {
                const Cell threshold = tiles::thresholdOf(gadget, port, corner);
                edit.setGround(threshold, threshold.x < corner.x ? 1 : rightShaft - threshold.x,
                               slab);
            }
        }
        for (int index = 0; index < countOf(plates); ++index) {
            edit.put(palette, ElementId::of({corner.x + 2 * index, gallery}), plates[index]);
        }
        putAvatar(edit, {3, gallery});
        placePieces(edit, palette, {ElementId::of({0, 0})}, {exitPiece});
        return {std::move(board), corner};
    }
};

}  // namespace

const Workbench& workbench() {
    static const PrinceWorkbench only;
    return only;
}

}  // namespace gadgetry::prince
