#pragma once

#include "core/explain/explanation.hpp"
#include "core/lab/sizes.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

Picture pictureOfSizes(const std::vector<SizeSample>& samples);

/// Its lines, as a tree.
Picture pictureOfStrategy(const Explanation& explanation);

}  // namespace gadgetry
