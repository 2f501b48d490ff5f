#pragma once

#include <string_view>

#include "core/game/abilities.hpp"

/// Positions and games as other programs share them. docs/tumbleweed.md has an example of each.
namespace gadgetry::tumbleweed {

FileFormat recordFormat();

/// The board of a link of tumbleweed-legacy, or of its part after "board=". Refuses (see
/// `guarded`).
Board readBoardLink(std::string_view text);

}  // namespace gadgetry::tumbleweed
