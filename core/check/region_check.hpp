#pragma once

#include "core/base/budget.hpp"
#include "core/base/json.hpp"
#include "core/rules/automata.hpp"

namespace gadgetry {

/// Works out the steps of each union from those of its halves, and finds every one listed. Refuses
/// (see `guarded`) a proof that is wrong, and when the budget is spent.
void checkRegions(const Automata& automata, const RegionProof& proof, Budget& budget);

/// The key "unions" of a certificate. Call the reader inside `guarded`.
RegionProof readRegionProof(const JsonView& object);
void writeRegionProof(const RegionProof& proof, Json& object);

}  // namespace gadgetry
