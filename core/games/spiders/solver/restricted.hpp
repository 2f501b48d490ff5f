#pragma once

#include "core/game/commitment.hpp"
#include "core/games/spiders/rules/moves.hpp"

namespace gadgetry::spiders {

/// A strategy that sees nothing but the situation, so that a search may merge transpositions.
using WebPolicy = std::function<WebMove(const Web&, const Situation&)>;

std::shared_ptr<const Commitment> commitTo(Side side, Message disclosure, WebPolicy policy);

std::vector<Policy> builtInPolicies();

}  // namespace gadgetry::spiders
