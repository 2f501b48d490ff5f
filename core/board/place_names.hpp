#pragma once

#include "core/base/message.hpp"
#include "core/board/board.hpp"

namespace gadgetry {

/// What people call the places of a graph. A node goes by the text that is drawn on it. Its name
/// is for files and scripts, and may be one that a reduction made up.
class PlaceNames {
public:
    explicit PlaceNames(const Board& board);

    /// A node, an edge, or a stretch or an inner node of a long edge.
    Message operator[](ElementId place) const;

private:
    struct NodeName {
        std::string text;
        /// Nothing is drawn on the node, and the text is that of the nearest one that has any.
        bool isBorrowed = false;
    };

    struct Ends {
        ElementId from;
        ElementId to;
        bool isLong = false;
    };

    Message nameOfEdge(const Ends& ends) const;

    std::map<ElementId, NodeName> nodes_;
    std::map<ElementId, Ends> edges_;
};

}  // namespace gadgetry
