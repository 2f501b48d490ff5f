#include "core/games/doom/lab/workbench.hpp"

#include "core/board/edit/pieces.hpp"
#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/doom/rules/physics.hpp"

namespace gadgetry::doom {
namespace {

class DoomWorkbench final : public tiles::WalkWorkbench {
public:
    DoomWorkbench() : WalkWorkbench(doom::game(), marinePiece, "doom/valve") {}

protected:
    /// The corridor is a step, so that it leads to a way of any height. The lines for the signals
    /// lie at the mouths of niches above it.
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        const Palette& palette = game().descriptor().palette;
        tiles::Enclosure closed = ringAround(gadget, stair);
        const std::vector<Piece> lines =
            switchesFor(gadget, {linePiece, static_cast<int>(Direction::Down)});
        Extent extent = closed.board.extent();
        extent.width = std::max(extent.width, 2 * countOf(lines) + 3);
        closed.board.setExtent(extent);
        BoardEdit edit(closed.board);
        edit.setGround({1, 2}, 2 * countOf(lines) + 1, stair);
        for (int index = 0; index < countOf(lines); ++index) {
            placePieces(edit, palette, {ElementId::of({2 * index + 3, 1})}, lines[index]);
        }
        placePieces(edit, palette, {ElementId::of({0, 0})}, {exitPiece});
        return closed;
    }
};

}  // namespace

const Workbench& workbench() {
    static const DoomWorkbench only;
    return only;
}

}  // namespace gadgetry::doom
