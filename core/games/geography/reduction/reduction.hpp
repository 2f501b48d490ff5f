#pragma once

/// The two reductions of Andel and Rin, "Hive is PSPACE-Hard", section 2.1.

#include <memory>

#include "core/trace/reduction.hpp"

namespace gadgetry::geography {

/// Theorem 10: from a CNF with the prefix ∃∀∃…∃ to Geography. Each occurrence of a literal has a
/// node of its own, and our diamonds run in rows, with true on top.
std::shared_ptr<const Reduction> diamonds();

/// Theorem 11: from any Geography graph to one of degree at most 3, and at most 2 in or out. The
/// paper gives the chains in a figure; ours add two nodes per link, which keeps the turn order.
std::shared_ptr<const Reduction> degreeThree();

}  // namespace gadgetry::geography
