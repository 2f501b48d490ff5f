#pragma once

#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/board/element.hpp"

/// Long lists of elements and numbers as one string each, which keeps a saved trace small. A run is
/// a letter for its kind, then its index, part and count, of which the last two may be left out:
/// "c4,7,3 n12". The readers refuse (see `guarded`) anything else.
namespace gadgetry {

/// Runs that continue one another are written as one.
std::string runsText(const std::vector<Run>& runs);
std::vector<Run> readRuns(const JsonView& text);

std::string elementsText(const std::vector<ElementId>& elements);
std::vector<ElementId> readElements(const JsonView& text);

std::string pointsText(const std::vector<Point>& points);
std::vector<Point> readPoints(const JsonView& text);

}  // namespace gadgetry
