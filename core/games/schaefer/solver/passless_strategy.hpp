#pragma once

#include "core/check/referee.hpp"
#include "core/game/game.hpp"

/// Strategies that do not say what to do after a pass. Files from before the game had one hold
/// them, and the solver writes one where the full strategy would be too large.
///
/// They still win, which is the paper's Claim 2: the winner pretends that whoever passes has taken
/// a variable, and does so again when that one is really taken. The winner then has the same
/// variables as in a play without passes, and they alone decide.
namespace gadgetry::schaefer {

bool isPassless(const StrategyProof& proof);

/// `strict` lets nobody pass.
CheckReport checkPassless(Referee& strict, const StrategyProof& proof, Budget& budget);

/// `first` moved first in the match. Nothing on the loser's turn, or if the winner has strayed.
std::optional<std::string> replyDespitePasses(const StrategyProof& proof, Side first,
                                              const Match& match);

}  // namespace gadgetry::schaefer
