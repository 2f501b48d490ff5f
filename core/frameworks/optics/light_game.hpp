#pragma once

#include "core/frameworks/optics/light_level.hpp"
#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::optics {

/// What one game calls the pieces in which the two differ.
struct Cast {
    /// Under resources/art.
    std::string folder;
    Message source;
    Message mirror;
    Message item;
    Message polariserHelp;
};

Palette paletteOf(const Cast& cast);

class LightGame : public tiles::TileGame {
public:
    const tiles::Legend& legend() const final;
    std::vector<Diagnostic> validateTiles(const Board& board) const final;
    Board blank() const final;
    Board sample(std::uint64_t seed) const final;
};

}  // namespace gadgetry::optics
