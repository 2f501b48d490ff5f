#pragma once

#include "core/explain/explanation.hpp"

namespace gadgetry {

/// Tells a reduced board's strategy by its source's. Nothing if the source cannot speak for the
/// position: play has left the construction, a puzzle is under way, or the search says otherwise.
std::optional<Explanation> explainBySource(const SolvedPosition& position, Budget& budget);

}  // namespace gadgetry
