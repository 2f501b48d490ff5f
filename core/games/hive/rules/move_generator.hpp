#pragma once

#include <span>

#include "core/games/hive/rules/pins.hpp"

namespace gadgetry::hive {

/// A step on the ground needs an empty goal, and exactly one of the two hexes beside the step
/// occupied.
constexpr Sides slides(Sides around) {
    const Sides left = around << 1 | around >> 5;
    const Sides right = around >> 1 | around << 5;
    return (left ^ right) & ~around & allSides;
}

/// Lists or counts the legal plays of a table. It changes the table while it works, and leaves it
/// as it was. It keeps only scratch space, for one window and one thread.
class MoveGenerator {
public:
    /// Appends at least one play, which may be the pass. The game must be open.
    void list(Table& table, std::vector<Play>& plays);
    int count(Table& table);

    /// Where the side to move can bring this piece, by its own move or by a throw. The result lasts
    /// until the next call.
    std::span<const Spot> goalsOf(Table& table, Spot from);
    /// The same for the piece's own moves, whoever's turn it is and however it is pinned.
    std::span<const Spot> reachOf(Table& table, Spot from);

    bool isPinned(const Table& table, Spot spot) { return pins_.holds(table, spot); }

    /// One bit for each kind of bug that the side to move may place.
    static unsigned placeableBugs(const Table& table);
    static bool isPlacement(const Table& table, Spot spot);
    /// Not before its Queen is down.
    static bool mayMove(const Table& table, Side side);

private:
    struct Marks {
        /// The last search that made this hex a goal, and the last in which an Ant walked over it.
        std::uint32_t goal = 0;
        std::uint32_t walked = 0;
    };

    template <class OnPlacement, class OnGoals>
    void generate(Table& table, const OnPlacement& onPlacement, const OnGoals& onGoals);

    void begin(const Table& table, Spot from);
    void addGoal(Spot spot);
    void addOwnMoves(Table& table, Spot from);
    void addMovesAs(const Table& table, PieceKind bug, Spot from);
    void addWalk(const Table& table, Spot from);
    void addThreeSteps(const Table& table, Spot from);
    void addJumps(const Table& table, Spot from);
    void addLadybugMoves(const Table& table, Spot from);
    void addThrows(Table& table, Spot from);

    Pins pins_;
    std::vector<Marks> marks_;
    std::uint32_t search_ = 0;
    std::vector<Spot> goals_;
    std::vector<Spot> pending_;
};

/// Freedom to Move at any height: the directions in which a raised piece can take one step.
Sides openSides(const Table& table, Spot from);

/// Nothing if the budget runs out.
std::optional<std::uint64_t> countPlays(const Table& table, int depth, Budget& budget);

}  // namespace gadgetry::hive
