#include "core/games/boulder_dash/lab/workbench.hpp"

#include <algorithm>

#include "core/board/edit/pieces.hpp"
#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/boulder_dash/rules/physics.hpp"

namespace gadgetry::boulders {
namespace {

class BoulderWorkbench final : public tiles::WalkWorkbench {
public:
    BoulderWorkbench()
        : WalkWorkbench(
              boulders::game(), minerPiece, "boulder-dash/path",
              msg("boulders", "A play counts only if every diamond can still be fetched.")) {}

    bool isFinished(const Gadget& /*gadget*/, std::string_view codes) const override {
        return codes.find(diamond) == std::string_view::npos;
    }

    bool hasEscaped(const tiles::Physics& physics, const tiles::State& state,
                    CellBox box) const override {
        return std::ranges::any_of(physics.changingCells(), [&](Cell cell) {
            const tiles::Code code = physics.at(state, cell);
            return (code == boulder || code == diamond) && !box.contains(cell);
        });
    }

protected:
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        tiles::Enclosure closed = ringAround(gadget, cave);
        BoardEdit edit(closed.board);
        placePieces(edit, game().descriptor().palette, {ElementId::of({0, 0})}, {exitPiece});
        return closed;
    }
};

}  // namespace

const Workbench& workbench() {
    static const BoulderWorkbench only;
    return only;
}

}  // namespace gadgetry::boulders
