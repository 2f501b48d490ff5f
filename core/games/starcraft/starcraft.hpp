#pragma once

/// StarCraft, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.12.
///
/// The player must destroy every Supply Depot. Probes carry minerals from fields to a Nexus, and
/// minerals buy Probes there and Zealots at a Gateway. A Siege Tank destroys the nearest unit in
/// its range with one shot, and must then reload.
///
/// The player gives one order a tick, to the selected unit, and the others stand still.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::starcraft {

inline constexpr GroundKind cliff(0);
inline constexpr GroundKind plain(1);

inline constexpr PieceKind selectionPiece(0);
/// Its variant is its load.
inline constexpr PieceKind probePiece(1);
inline constexpr PieceKind zealotPiece(2);
/// Its variant is the ticks until it has reloaded.
inline constexpr PieceKind tankPiece(3);
/// Its variant is the minerals that have been taken from it.
inline constexpr PieceKind fieldPiece(4);
inline constexpr PieceKind nexusPiece(5);
inline constexpr PieceKind gatewayPiece(6);
inline constexpr PieceKind depotPiece(7);

inline constexpr int fullField = 100;
inline constexpr int fullLoad = 8;
inline constexpr int fullBank = 1'000'000'000;
inline constexpr int probePrice = 50;
inline constexpr int zealotPrice = 100;
inline constexpr int longestReload = 100;

inline constexpr const char* mineralsSetting = "minerals";
/// A tank covers the square of this many cells on each side.
inline constexpr const char* rangeSetting = "range";
inline constexpr const char* reloadSetting = "reload";

const tiles::TileGame& game();

}  // namespace gadgetry::starcraft
