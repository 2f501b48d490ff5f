#pragma once

#include "core/game/game.hpp"
#include "core/lab/exercises.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

Picture pictureOfSizes(const std::vector<SizeSample>& samples);

/// The first levels of "if they do this, you do that". The certificate must have passed its check.
/// Refuses (see `guarded`).
Picture pictureOfStrategy(const Game& game, const Board& board,
                          std::shared_ptr<const Certificate> certificate);

}  // namespace gadgetry
