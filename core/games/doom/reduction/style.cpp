#include "core/games/doom/reduction/style.hpp"

#include "core/board/direction.hpp"
#include "core/games/doom/doom.hpp"

namespace gadgetry::doom {

blocks::BlockStyle blockStyle() {
    constexpr Cell beforeLine = {blocks::blockCentre.x - 1, blocks::blockCentre.y};
    return {.game = game(),
            .rowsOf = [](blocks::MazeCell cell) -> std::vector<std::string> {
                return {cell.opensUp ? "#.#" : "###", "..."};
            },
            .avatar = marinePiece,
            .exit = exitPiece,
            .door = sectorPiece,
            .trigger = {linePiece, static_cast<int>(Direction::Left)},
            .triggerPlace = blocks::blockCentre,
            .fires =
                [beforeLine](Cell from, Cell to) {
                    return (from == beforeLine && to == blocks::blockCentre) ||
                           (from == blocks::blockCentre && to == beforeLine);
                },
            .corridorCaption = msg("doom",
                                   "Each cell of the maze becomes three cells of corridor. That "
                                   "keeps every line away from every sector."),
            .doorCaption = msg(
                "doom",
                "Door %1 becomes a sector that is too high to step onto, and its plates become "
                "lines across the corridor. No line touches it, or the marine could ride it up.")};
}

}  // namespace gadgetry::doom
