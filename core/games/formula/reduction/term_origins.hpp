#pragma once

#include "core/logic/formula.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::formula {

/// If `after` is a DNF, gives each term the clause or the term of `before` that it stands for. A
/// term that multiplying out has made of several clauses stands for none.
void claimTerms(Construction& construction, const Formula& before, const Formula& after);

}  // namespace gadgetry::formula
