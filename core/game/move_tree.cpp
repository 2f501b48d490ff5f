#include "core/game/move_tree.hpp"

#include <algorithm>

namespace gadgetry {

MoveNode MoveTree::add(MoveNode parent, const std::string& move) {
    for (const MoveNode child : (*this)[parent].children) {
        if ((*this)[child].move == move) {
            return child;
        }
    }
    const MoveNode added(size());
    entries_.push_back({parent, move, (*this)[parent].depth + 1});
    entries_[parent.value].children.push_back(added);
    return added;
}

Line MoveTree::lineTo(MoveNode node) const {
    Line line((*this)[node].depth);
    for (; node != MoveNode(); node = (*this)[node].parent) {
        line[(*this)[node].depth - 1] = (*this)[node].move;
    }
    return line;
}

MoveNode MoveTree::addLine(MoveNode parent, const Line& line) {
    for (const std::string& move : line) {
        parent = add(parent, move);
    }
    return parent;
}

MoveNode MoveTree::endFrom(MoveNode node) const {
    while (!(*this)[node].children.empty()) {
        node = (*this)[node].children.front();
    }
    return node;
}

void MoveTree::promote(MoveNode node) {
    for (; node != MoveNode(); node = (*this)[node].parent) {
        std::vector<MoveNode>& siblings = entries_[(*this)[node].parent.value].children;
        const auto own = std::ranges::find(siblings, node);
        std::rotate(siblings.begin(), own, own + 1);
    }
}

void MoveTree::addComment(MoveNode node, const std::string& text) {
    if (!text.empty()) {
        std::string& comment = comments_[node];
        comment += (comment.empty() ? "" : "\n") + text;
    }
}

}  // namespace gadgetry
