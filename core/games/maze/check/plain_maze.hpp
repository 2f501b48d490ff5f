#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/check/referee.hpp"
#include "core/games/maze/maze.hpp"

namespace gadgetry::maze {

/// The rules of the maze once more, for the checkers. Nothing here is shared with play or with a
/// search.
class PlainMaze {
public:
    /// Where the avatar is. Cells are numbered row by row.
    struct Stand {
        int cell = 0;
        /// The way across a crossover.
        Axis axis = Axis::None;
    };

    struct Position {
        Stand stand;
        int tokens = 0;
        int keys = 0;
        /// For each thing that can change, row by row: '1' if it is open, taken or used.
        std::string marks;

        bool sameHoldingsAs(const Position& other) const {
            return tokens == other.tokens && keys == other.keys && marks == other.marks;
        }

        std::string text() const;
    };

    /// The board must be valid.
    explicit PlainMaze(const Board& board);

    const Position& start() const { return start_; }

    int cellCount() const { return countOf(tileAt_); }

    Cell cellOf(int cell) const { return {cell % extent_.width, cell / extent_.width}; }

    /// Nothing unless the text is that of a position of this maze.
    std::optional<Position> read(const std::string& text) const;

    /// The cell of each mark, and whether it is a door's.
    int cellOfMark(int mark) const { return markCells_[mark]; }

    bool isDoorMark(int mark) const { return tileAt(markCells_[mark]).thing == Thing::Door; }

    bool isSolved(const Position& position, Stand stand) const;
    /// Where an action leads, if it is legal.
    std::optional<Stand> after(const Position& position, Stand stand, Action action) const;
    /// Whether anything may happen on arriving by that action.
    bool mayAct(Stand arrival, Action action) const;
    Position arrive(Position position, Stand arrival, Action action) const;

    /// Whether the exit or an item is out of reach even if no door ever closed again, tolls and
    /// locks were free, and one could turn anywhere.
    bool isCutOff(const Position& position) const;

private:
    struct Tile {
        bool isWall = false;
        Thing thing = Thing::None;
        Action direction = Action::Left;
        int mark = -1;
        /// A door's mark, and what it becomes.
        std::vector<std::pair<int, char>> effects = {};
    };

    const Tile& tileAt(int cell) const { return tiles_[tileAt_[cell]]; }

    std::optional<int> floorBeside(int cell, Action direction) const;
    void addThing(int cell, const Piece& piece);

    Extent extent_;
    /// The first two are any wall and any bare floor.
    std::vector<Tile> tiles_;
    std::vector<int> tileAt_;
    std::vector<int> markCells_;
    std::vector<int> itemMarks_;
    std::optional<int> exit_;
    std::optional<int> mostTokens_;
    std::optional<int> mostKeys_;
    Position start_;
};

std::unique_ptr<Referee> plainReferee(const Board& board);

}  // namespace gadgetry::maze
