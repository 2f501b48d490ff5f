#pragma once

#include "core/games/spiders/reduction/web_script.hpp"
#include "core/games/spiders/reduction/wording.hpp"

namespace gadgetry::spiders {

/// Between the Formula Game's assignments and the web's first 3n turns.
std::shared_ptr<const Guide> makeWebGuide(const Board& formula, const Board& web, WebSites sites,
                                          std::optional<Side> restricted, const Wording& wording);

}  // namespace gadgetry::spiders
