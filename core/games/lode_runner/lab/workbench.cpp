#include "core/games/lode_runner/lab/workbench.hpp"

#include "core/board/edit/pieces.hpp"
#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/lode_runner/rules/physics.hpp"

namespace gadgetry::lode {
namespace {

class LodeRunnerWorkbench final : public tiles::WalkWorkbench {
public:
    LodeRunnerWorkbench()
        : WalkWorkbench(
              lode::game(), runnerPiece, "lode-runner/path",
              msg("lode",
                  "The runner can wait outside, and so enter on any beat. A play counts only "
                  "if all gold can still be fetched.")) {}

    bool isFinished(const Gadget& /*gadget*/, std::string_view codes) const override {
        return codes.find(gold) == std::string_view::npos;
    }

protected:
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        tiles::Enclosure closed = ringAround(gadget, ladder);
        const CellBox inner{closed.corner, gadget.board.extent()};
        BoardEdit edit(closed.board);
        for (const Cell cell : boxCells({{}, closed.board.extent()})) {
            const bool isLevel = closed.board.ground(cell - below) == rock &&
                                 closed.board.ground(cell + below) == rock;
            if (isLevel && !inner.contains(cell) && closed.board.ground(cell) == ladder) {
                edit.setGround(cell, 1, air);
            }
        }
        placePieces(edit, game().descriptor().palette, {ElementId::of({0, 0})}, {exitPiece});
        return closed;
    }
};

}  // namespace

const Workbench& workbench() {
    static const LodeRunnerWorkbench only;
    return only;
}

}  // namespace gadgetry::lode
