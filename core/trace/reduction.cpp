#include "core/trace/reduction.hpp"

#include "core/base/limits.hpp"

namespace gadgetry {

Size graphSize(std::int64_t nodes, std::int64_t edges) {
    constexpr std::int64_t largeFrom = 5'000;
    if (nodes > limits::graphNodes || edges > limits::graphEdges) {
        refuse(msg("geography",
                   "The graph would have %1 nodes and %2 edges, past the limit of %3 and %4.")
                   .arg(nodes)
                   .arg(edges)
                   .arg(limits::graphNodes)
                   .arg(limits::graphEdges));
    }
    return {nodes + edges,
            msg("geography", "The graph will have %1 nodes and %2 edges.").arg(nodes).arg(edges),
            nodes >= largeFrom};
}

}  // namespace gadgetry
