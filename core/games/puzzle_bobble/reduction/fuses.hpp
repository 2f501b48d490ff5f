#pragma once

#include "core/trace/reduction.hpp"

/// From planar SAT to Puzzle Bobble, as in Viglietta's section 3.10.
namespace gadgetry::bobble {

/// Orders the variables so that they can stand in a line, with the clauses on either side of it
/// and no crossing. Knuth and Raghunathan, "The problem of compatible representatives", show that
/// planar 3-SAT stays hard in this form.
std::shared_ptr<const Reduction> spineOrder();

/// For a formula in such an order.
std::shared_ptr<const Reduction> fuseLevel();

/// A random formula that the two take, of up to `size` variables.
Board randomSpineFormula(std::uint64_t seed, int size);

}  // namespace gadgetry::bobble
