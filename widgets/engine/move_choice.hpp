#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "core/trace/chain_play.hpp"

namespace gadgetry {

/// Kept from move to move, so that a long play is not replayed each time. A cancelled job may
/// still be using it when the next one starts, hence the lock.
struct SharedChainPlay {
    explicit SharedChainPlay(std::shared_ptr<const Chain> built) : chain(std::move(built)) {}

    /// Call with the mutex held.
    ChainPlay& at(const Line& line);

    std::mutex mutex;
    std::shared_ptr<const Chain> chain;
    std::optional<ChainPlay> play;
};

struct MoveRequest {
    const Game* game;
    std::shared_ptr<const Board> board;
    Line line;
    /// If given, the source's strategy is asked first.
    std::shared_ptr<SharedChainPlay> source;
    /// If a side is committed: its strategy, and the board that `line` starts from.
    std::shared_ptr<const Commitment> commitment = {};
    std::shared_ptr<const Board> start = {};
};

struct MoveChoice {
    /// The move, and those that would follow. Empty in a puzzle with no known way on.
    Line moves;
    /// What the choice rests on.
    Message reason;
};

MoveChoice chooseMove(const MoveRequest& request, Budget& budget);

}  // namespace gadgetry
