#pragma once

#include <functional>
#include <string_view>

#include <graphviz/cgraph.h>

#include "core/base/result.hpp"

namespace gadgetry {

/// Has Graphviz read the bytes, passes its warnings on, and gives `use` the graph of that index.
/// Graphviz keeps its parser in globals, so calls take turns. Refuses (see `guarded`).
void parseDot(std::string_view bytes, int index, Warnings& warnings,
              const std::function<void(Agraph_t*)>& use);

}  // namespace gadgetry
