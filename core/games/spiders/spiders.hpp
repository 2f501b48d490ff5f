#pragma once

#include <memory>

#include "core/game/game.hpp"

namespace gadgetry::spiders {

/// Greedy Spiders, as in de Haan and Wolf, "Restricted Power", section 3.
///
/// The defender removes one edge of the web, and then the attacker moves any of the spiders one
/// edge each. Spiders may wait, swap and follow each other, but never share a node. The attacker
/// wins with a spider on a fly, and the defender once no path leads from a spider to a fly. The
/// paper asks for a planar simple graph; we take any graph.
///
/// Section 6 has every attacker move, and does not say what becomes of one that cannot. Under the
/// setting `everySpiderMoves` a spider stays only if, after the move, no intact thread leads from
/// it to a free node. So the attacker always has a move. We leave the direction of a step to him.

inline constexpr Side defender = Side::First;
inline constexpr Side attacker = Side::Second;

inline constexpr PieceKind fly(0);
inline constexpr PieceKind spider(1);
/// On a stretch of an edge. The edge stays in the board, so that the names along it hold.
inline constexpr PieceKind snip(2);

/// Set to 1 while the attacker is to move.
inline constexpr const char* attackerToMove = "to_move";
/// Set to 1 for the rule of section 6.
inline constexpr const char* everySpiderMoves = "must_move";
/// Set to 1 where the board is a level of tower defence (section 7). It changes no rule.
inline constexpr const char* toldInTowers = "towers";

inline constexpr std::int64_t mostThreads = 2'000'000;
inline constexpr int mostSpiders = 2'000;

/// A board's setting, and a route's parameter.
SettingEntry mustMoveSetting();

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::spiders
