#pragma once

#include "core/check/referee.hpp"

namespace gadgetry::tumbleweed {

/// The whole game, with its set-up, on a PlainBoard.
std::unique_ptr<Referee> plainReferee(const Board& board);

/// A shorter game, which `prover` wins if it gets at least that margin over its opponent. It rests
/// on the lemma that an extra or stronger stone never hurts its owner:
///
/// - A side that is sure of some cells, and can gain no other by them, gets them at once.
/// - Nobody passes who can place. One who cannot plays "wait".
/// - It ends once the cells that each side is sure of, or can reach, settle it.
///
/// Only right after a real pass is "pass" a move, and then it ends the game. The set-up must be
/// over.
std::unique_ptr<Referee> endgameReferee(const Board& board, Side prover, int margin);

inline constexpr const char* waitText = "wait";

}  // namespace gadgetry::tumbleweed
