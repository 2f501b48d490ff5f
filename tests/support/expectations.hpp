#pragma once

#include <set>
#include <string>

#include "core/game/game.hpp"

namespace gadgetry::test {

/// What the conformance tests cannot know of a game, from the file expected.json in its folder
/// under tests/core/games. Only the first key is needed. The routes named are ones to this game.
struct Expectations {
    /// "move_count": the move sequences of length 4 from its first 20 samples.
    int moveCount = 0;
    /// "perft_skips_passes": its players count only the other moves.
    bool perftSkipsPasses = false;
    /// "endless": a sample has infinitely many positions, so no naive solver decides it.
    bool isEndless = false;
    /// "beyond_search": routes whose boards no search decides. "showpiece_beyond_search": likewise,
    /// but only the showpiece's.
    std::set<std::string> beyondSearch = {};
    std::set<std::string> showpieceBeyondSearch = {};
    /// "routes_without_play": a move of their targets stands for no move of their sources.
    std::set<std::string> routesWithoutPlay = {};
    /// "play_size": of the sources whose boards are played to the end, if not the usual.
    int playSize = 0;
    /// "computed_gadgets": steps name them, but the builder works them out and has no file to copy.
    /// The game's own tests must compare the two.
    std::set<std::string> computedGadgets = {};
    /// "grown_beyond_check": gadgets that even the smallest level grows too large for the lab.
    std::set<std::string> grownBeyondCheck = {};
    /// "walls_are_trails": where a gadget has a wall, a level has floor that an opponent covers
    /// before the player gets there. The game's own tests must play that.
    bool wallsAreTrails = false;
};

Expectations expectationsOf(const Game& game);

}  // namespace gadgetry::test
