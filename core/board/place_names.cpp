#include "core/board/place_names.hpp"

#include "core/base/flood.hpp"
#include "core/base/interruption.hpp"
#include "core/base/text.hpp"

namespace gadgetry {

PlaceNames::PlaceNames(const Board& board) {
    Flood<ElementId> flood;
    bool hasBlank = false;
    for (const auto& [id, node] : board.nodes()) {
        interruptionPoint();
        const std::string_view drawn = trimmed(node.label.empty() ? node.name : node.label);
        nodes_.emplace_hint(nodes_.end(), id, NodeName{std::string(drawn), drawn.empty()});
        hasBlank = hasBlank || drawn.empty();
        if (!drawn.empty()) {
            flood.add(id);
        }
    }
    for (const auto& [id, edge] : board.edges()) {
        interruptionPoint();
        edges_.emplace_hint(edges_.end(), id, Ends{edge.from, edge.to, edge.length > 1});
    }
    if (!hasBlank) {
        return;
    }
    std::map<ElementId, std::vector<ElementId>> blankNeighbours;
    for (const auto& [id, edge] : board.edges()) {
        interruptionPoint();
        for (const auto& [one, other] : {std::pair(edge.from, edge.to), {edge.to, edge.from}}) {
            if (nodes_[other].isBorrowed) {
                blankNeighbours[one].push_back(other);
            }
        }
    }
    for (const ElementId named : flood) {
        for (const ElementId blank : blankNeighbours[named]) {
            if (nodes_[blank].text.empty()) {
                nodes_[blank].text = nodes_[named].text;
                flood.add(blank);
            }
        }
    }
}

Message PlaceNames::nameOfEdge(const Ends& ends) const {
    const NodeName& from = nodes_.at(ends.from);
    const NodeName& to = nodes_.at(ends.to);
    if (from.isBorrowed || to.isBorrowed) {
        return msg("words", "an edge near %1").arg(from.isBorrowed ? to.text : from.text);
    }
    return Message::verbatim(from.text + "–" + to.text);
}

Message PlaceNames::operator[](ElementId place) const {
    if (const auto node = nodes_.find(place); node != nodes_.end()) {
        const NodeName& name = node->second;
        return name.isBorrowed ? msg("words", "a node near %1").arg(name.text)
                               : Message::verbatim(name.text);
    }
    const Ends& ends = edges_.at(place.whole());
    if (!place.isAlongEdge() || !ends.isLong) {
        return nameOfEdge(ends);
    }
    return (place.isInnerNode() ? msg("words", "point %2 of %1") : msg("words", "part %2 of %1"))
        .arg(nameOfEdge(ends))
        .arg(place.step());
}

}  // namespace gadgetry
