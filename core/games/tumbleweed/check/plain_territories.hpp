#pragma once

#include "core/games/tumbleweed/check/door_tree.hpp"
#include "core/games/tumbleweed/check/plain_board.hpp"

namespace gadgetry::tumbleweed {

/// The territories that a proof names, once the checker has found them to be such.
struct PlainTerritories {
    struct Door {
        int cell = 0;
        bool isOpenToWinner = false;
        bool isOpenToLoser = false;
    };

    struct Territory {
        int size = 0;
        std::vector<Door> doors = {};
    };

    /// The cells outside the territories whose owner can change. Doors go by their numbers here.
    PlainBoard core;
    /// The largest first.
    std::vector<Territory> territories = {};
    /// The winner's margin outside the territories, if it loses every cell that it is not sure of.
    int marginAtWorst = 0;
};

/// Refuses (see `guarded`) what is no territory, or no door.
PlainTerritories checkTerritories(const Board& board, const DoorTree& tree);

/// Refuses (see `guarded`) a cell that the board lacks.
int requireCell(const PlainBoard& board, Cell cell);

}  // namespace gadgetry::tumbleweed
