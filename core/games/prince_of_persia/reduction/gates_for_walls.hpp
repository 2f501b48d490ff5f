#pragma once

#include <memory>

#include "core/trace/reduction.hpp"

namespace gadgetry::prince {

/// From a dungeon to one without rock, in which the same moves have the same effects.
///
/// The prince meets rock in three ways. From the side it becomes a closed gate that no plate opens,
/// and from above or below a slab. The rest he never meets, so it becomes air. Section 3.9 of the
/// paper has the gates; the slabs are ours, since our rock is also floor and ceiling.
std::shared_ptr<const Reduction> gatesForWalls();

}  // namespace gadgetry::prince
