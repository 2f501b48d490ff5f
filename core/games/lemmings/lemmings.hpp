#pragma once

/// Lemmings, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.4.
///
/// In a tick the player may make one lemming that faces earth a Basher. Then every Basher clears
/// the earth ahead, every lemming steps, turns or falls, and the trapdoors may open. A lemming
/// turns at a wall, climbs a ramp that rises ahead, and passes one from behind. Lemmings do not
/// hinder each other. The level is solved once all but the spare ones have reached an exit.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::lemmings {

inline constexpr GroundKind steel(0);
inline constexpr GroundKind girder(1);
inline constexpr GroundKind rampToLeft(2);
inline constexpr GroundKind rampToRight(3);
inline constexpr GroundKind air(4);

inline constexpr PieceKind lemmingPiece(0);
inline constexpr PieceKind earthPiece(1);
inline constexpr PieceKind trapdoorPiece(2);
inline constexpr PieceKind exitPiece(3);

inline constexpr const char* bashersSetting = "bashers";
/// The lemmings that each trapdoor still holds.
inline constexpr const char* waitingSetting = "waiting";
/// The ticks for which the trapdoors stay shut.
inline constexpr const char* delaySetting = "delay";
/// The lemmings that need not be saved.
inline constexpr const char* spareSetting = "spare";

inline constexpr int longestSafeFall = 4;
inline constexpr int ticksBetweenLemmings = 4;

const tiles::TileGame& game();

}  // namespace gadgetry::lemmings
