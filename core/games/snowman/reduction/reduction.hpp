#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::snowman {

/// From planar constraint logic to Snowman-k: He, Liu and Yang, "SNOWMAN is PSPACE-complete",
/// Theorem 1.
///
/// The geometry is ours, since we read the paper without its figures. The key ball's segment
/// belongs to the AND, as in the paper's Remark 2, so all edges are alike and one segment each is
/// enough. Which AND is used follows the target of the heavy edge, not the start of a light one.

std::shared_ptr<const Reduction> snowmanLevel(const std::string& kit = "tunnels");

/// Instances to show the routes on. On the second, the failed AND gives the wrong answer.
Board solvableInstance();
Board failedAndInstance();

}  // namespace gadgetry::snowman
