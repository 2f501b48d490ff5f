#pragma once

#include <map>

#include "core/base/random.hpp"
#include "core/frameworks/tiles/walker.hpp"

namespace gadgetry::tiles {

/// A walker's level in which triggers open and close doors, and whose goal is an exit.
class DoorLevel : public Walker {
public:
    /// A door's variant and its code.
    static constexpr Code open = 1;

    bool isSolved(const State& state) const final {
        return state.avatar == exit_ && state.pose != dead;
    }

protected:
    struct Kinds {
        PieceKind avatar;
        PieceKind exit;
        PieceKind door;
    };

    DoorLevel(const Board& board, const Palette& palette, Kinds kinds, std::string_view letters);

    bool isClosed(const State& state, Cell cell) const {
        return canChange(cell) && at(state, cell) != open;
    }

    /// Does what the trigger on this cell is wired to, if there is one.
    void fire(Turn& turn, Cell trigger) const;

    void depictCell(BoardEdit& edit, Cell cell, Code code) const final {
        setVariant(edit, cell, door_, code);
    }

private:
    PieceKind door_;
    Cell exit_;
    std::map<ElementId, std::vector<std::pair<Cell, Code>>> effects_;
};

/// Puts two doors and three triggers wired to them on random open cells without a piece.
void scatterDoors(Board& board, Random& random, const Piece& door, const Piece& trigger);

}  // namespace gadgetry::tiles
