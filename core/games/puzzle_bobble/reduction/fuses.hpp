#pragma once

#include "core/games/puzzle_bobble/reduction/fuse_layout.hpp"
#include "core/trace/reduction.hpp"

/// From planar SAT to Puzzle Bobble, as in Viglietta's section 3.10.
namespace gadgetry::bobble {

/// Orders the variables so that they can stand in a line, with the clauses on either side of it
/// and no crossing. Knuth and Raghunathan, "The problem of compatible representatives", show that
/// planar 3-SAT stays hard in this form. Where no order is found, copies of variables make one, so
/// every planar formula will do.
std::shared_ptr<const Reduction> spineOrder();

/// For a formula in such an order.
std::shared_ptr<const Reduction> fuseLevel(Fuses fuses);

/// A random formula that the two take, of up to `size` variables.
Board randomSpineFormula(std::uint64_t seed, int size);

}  // namespace gadgetry::bobble
