#pragma once

#include "core/games/spiders/reduction/web_script.hpp"

namespace gadgetry::spiders {

/// Between the Formula Game's assignments and the web's first 3n turns.
std::shared_ptr<const Guide> makeWebGuide(const Board& formula, const Board& web, WebSites sites,
                                          std::optional<Side> restricted);

}  // namespace gadgetry::spiders
