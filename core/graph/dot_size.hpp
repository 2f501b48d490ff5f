#pragma once

#include <string_view>

namespace gadgetry {

/// Whether a graph in this DOT text spells out more edges than the limit. It must be known before
/// Graphviz starts, which cannot be interrupted while it multiplies `{a b} -- {c d}` out.
bool writesTooManyEdges(std::string_view text);

}  // namespace gadgetry
