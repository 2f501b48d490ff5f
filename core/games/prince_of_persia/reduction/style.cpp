#include "core/games/prince_of_persia/reduction/style.hpp"

#include "core/games/prince_of_persia/prince_of_persia.hpp"

namespace gadgetry::prince {

blocks::BlockStyle blockStyle() {
    constexpr Cell pedestalTop = {blocks::blockCentre.x, blocks::blockCentre.y - 1};
    return {.game = game(),
            .rowsOf = [](blocks::MazeCell cell) -> std::vector<std::string> {
                if (cell.hasPlate) {
                    return {"...", ".#."};
                }
                return {cell.opensUp ? "#._" : "###", cell.opensDown ? "._." : "..."};
            },
            .avatar = princePiece,
            .exit = exitPiece,
            .door = gatePiece,
            .trigger = {platePiece},
            .triggerPlace = pedestalTop,
            .fires = [pedestalTop](Cell /*from*/, Cell to) { return to == pedestalTop; },
            .corridorCaption =
                msg("prince",
                    "The maze is stood on its edge. Where a corridor runs upwards, slabs on "
                    "alternate sides let the prince climb, and keep each fall short."),
            .doorCaption = msg("prince",
                               "Door %1 becomes a gate. Each of its plates lies on a pedestal that "
                               "must be climbed, so it cannot be jumped over.")};
}

}  // namespace gadgetry::prince
