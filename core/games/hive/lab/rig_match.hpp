#pragma once

#include <memory>

#include "core/games/hive/lab/rig_table.hpp"

namespace gadgetry::hive {

/// What the paper allows for punishing a move of a tower's top Beetle: one move to cover it, and
/// five to surround the Queen.
inline constexpr int mostPunishingMoves = 6;

/// Play on a rig's table under the real rules, where the rig's own pieces only wait.
class RigMatch {
public:
    /// A legal move of one of the gadget's pieces.
    struct InnerMove {
        std::string text;
        Cell from;
        Cell to;
        PieceKind kind;
    };

    /// Refuses (see `guarded`) a table that is no legal position.
    RigMatch(const RigTable& table, Budget& budget);

    Match& match() { return *match_; }

    std::vector<InnerMove> innerMoves() const;
    /// The jump of the spare Grasshopper of the side to move.
    std::string waitingMove() const;

    /// Whether the move just played has lost: at once, to the next move of a marked winner or, if
    /// it was a Beetle's, to a forced win of the enemy Beetles. Refuses when the budget is spent.
    bool wasFatal(const InnerMove& move);
    /// A move of a marked winner that wins at once for the side to move.
    std::optional<InnerMove> moveOfWinner();

private:
    int fewestFreeSides(Side side) const;
    /// With so many moves left for the attacker, who is to move in the first and not in the second.
    bool beetlesWin(int moves);
    bool nothingSaves(int moves);

    const RigTable& table_;
    Budget& budget_;
    std::unique_ptr<Match> match_;
    std::map<std::pair<Key, int>, bool> attacks_;
};

}  // namespace gadgetry::hive
