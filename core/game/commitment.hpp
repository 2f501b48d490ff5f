#pragma once

#include <memory>

#include "core/base/budget.hpp"
#include "core/base/result.hpp"
#include "core/board/board.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry {

class Game;

/// A way to play that one side discloses at the start and then keeps to, as in de Haan and Wolf,
/// "Restricted Power", section 6. It has no state, so any thread may use it.
class Commitment {
public:
    virtual ~Commitment() = default;

    virtual Side side() const = 0;
    /// The whole strategy, in words.
    virtual Message disclosure() const = 0;

    /// Both are about the position that `line` leads to from `start`, and refuse (see `guarded`)
    /// where the strategy does not apply.
    virtual std::string move(const Board& start, const Line& line, Budget& budget) const = 0;
    /// Who wins if the other side replies as well as it can, and a play that shows it.
    virtual Verdict bestReply(const Board& start, const Line& line, Budget& budget) const = 0;
};

/// One that a game has built in.
struct Policy {
    std::string id;
    Message name;
    std::shared_ptr<const Commitment> commitment;
};

/// Commits the winner of a saved strategy to it. Fails unless the checker accepts it for the board.
Result<std::shared_ptr<const Commitment>> commitToSaved(const Game& game, const Board& board,
                                                        Certificate certificate, Budget& budget);

}  // namespace gadgetry
