#pragma once

#include <string>
#include <vector>

#include "core/base/json.hpp"

/// Certificates keep their long lists of numbers in strings, with spaces between. As JSON values
/// they would take twenty times the memory, and soon pass a document's limit.
namespace gadgetry {

std::string numberText(const std::vector<int>& numbers);
/// Inside `guarded`. The numbers must come in groups of that size.
std::vector<int> readNumberText(const JsonView& text, int group);

}  // namespace gadgetry
