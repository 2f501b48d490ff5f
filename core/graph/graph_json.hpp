#pragma once

#include <map>
#include <string>

#include "core/base/json.hpp"
#include "core/board/palette.hpp"
#include "core/graph/graph_builder.hpp"

namespace gadgetry {

/// Reads the "nodes" and "edges" that every graph game's position has.
GraphBuilder readGraph(const JsonView& position, const EdgeOptions& options);

/// The node that `name` refers to; refuses an unknown one.
ElementId readNodeName(const JsonView& name, const GraphBuilder& graph);

void writeGraph(const Board& board, const EdgeOptions& options, Json& position);

}  // namespace gadgetry
