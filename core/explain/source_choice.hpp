#pragma once

#include "core/trace/chain_play.hpp"

namespace gadgetry {

/// The source moves that the user has chosen, each by the source's moves before it.
using SourceDecisions = std::map<Line, std::string>;

/// The next thing to decide on a reduced board, in its source's terms.
struct SourceChoice {
    /// The board's moves up to there. Nothing that the user could choose would change them.
    Line lead = {};
    /// None if the construction goes no further than `lead`.
    std::vector<MoveOption> options = {};
    Line sourceMoves = {};
    Side side = Side::First;
    /// What is to be decided, or why nothing is left. Empty if the game ends.
    Message prompt = {};
    /// The moves on the board that go on with the construction, right now.
    Line sensible = {};
    bool isOnLine = true;
};

/// Looks ahead from where the target stands, and leaves it there. A variable that a normal form has
/// added is given its best value without asking. If the budget runs out, the lead stops short.
SourceChoice nextChoice(ChainPlay& play, const SourceDecisions& decided, Budget& budget);

}  // namespace gadgetry
