#pragma once

#include "core/base/budget.hpp"
#include "core/games/spiders/rules/web.hpp"

namespace gadgetry::spiders {

/// Tries every move, and so needs no lemma. It decides only small webs.
Verdict searchPlainly(const Web& web, const Situation& situation, SolveOptions options,
                      Budget& budget);

}  // namespace gadgetry::spiders
