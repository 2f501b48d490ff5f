#pragma once

#include <functional>
#include <limits>

#include "core/games/spiders/rules/web.hpp"

namespace gadgetry::spiders {

/// The defender's cut, or where each spider of the situation stands afterwards.
struct WebMove {
    Thread cut = {};
    std::vector<Place> after = {};

    bool isCut() const { return after.empty(); }
};

/// Keeps the spiders in the order of their places.
void makeMove(Situation& situation, const WebMove& move);

/// Where a spider may be after one move, each place once, beginning with where it is. Whether the
/// web's rule lets it stay there depends on the other spiders.
std::vector<Place> stepsFrom(const Web& web, const Bits& intact, Place place);

/// Visits each set of places that the spiders can move to once, until `visit` returns false. It
/// gives up after `mostTried` sets, counting those that the web's rule forbids.
void forEachJointMove(const Web& web, const Situation& situation,
                      const std::function<bool(const WebMove&)>& visit,
                      std::int64_t mostTried = std::numeric_limits<std::int64_t>::max());

/// Which spider goes where, if the spiders can come to stand on exactly these places.
std::optional<WebMove> jointMoveTo(const Web& web, const Situation& situation,
                                   const std::vector<Place>& places);

/// Makes wishes for different places legal. A spider without a wish has its own place for a goal.
/// Afterwards each place that was wished for holds a spider, though perhaps another.
WebMove madeLegal(const Web& web, const Situation& situation, std::vector<Place> goals);

/// The rule that a move breaks in which a spider waits without need.
Message mustMoveRule();

std::string textOf(const Web& web, const WebMove& move);

/// The error names the rule that the move breaks.
Result<WebMove> readMove(const Web& web, const Situation& situation, std::string_view text);

}  // namespace gadgetry::spiders
