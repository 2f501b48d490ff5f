#pragma once

#include "core/games/spiders/rules/moves.hpp"

namespace gadgetry::spiders {

/// Quick rules of thumb that see only the situation. Each needs a game that is still open.

/// The threads from the spider nearest to one of these flies, up to that fly. Empty if there is
/// none.
std::vector<Thread> shortestAttack(const Web& web, const Situation& situation,
                                   const std::vector<Place>& flies);

/// Cuts the last thread of the shortest attack.
WebMove guardTheFly(const Web& web, const Situation& situation);
/// Cuts its first thread.
WebMove hemIn(const Web& web, const Situation& situation);

/// Every spider steps towards the nearest fly, but for those that are sent elsewhere, by their
/// place.
WebMove rushExcept(const Web& web, const Situation& situation, const std::map<Place, Place>& sent);
WebMove rush(const Web& web, const Situation& situation);
/// Only the spider that is nearest to a fly moves, unless the others must.
WebMove huntAlone(const Web& web, const Situation& situation);

/// The first rule of whoever is to move.
WebMove obviousMove(const Web& web, const Situation& situation);

}  // namespace gadgetry::spiders
