#include "core/game/move_tree.hpp"

#include <algorithm>
#include <set>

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

bool MoveTree::isOnMainLine(MoveNode node) const {
    while (node != MoveNode() && (*this)[(*this)[node].parent].children.front() == node) {
        node = (*this)[node].parent;
    }
    return node == MoveNode();
}

std::optional<MoveNode> MoveTree::find(const Line& line) const {
    MoveNode node;
    for (const std::string& move : line) {
        const std::vector<MoveNode>& children = (*this)[node].children;
        const auto next = std::ranges::find_if(
            children, [&](MoveNode child) { return (*this)[child].move == move; });
        if (next == children.end()) {
            return std::nullopt;
        }
        node = *next;
    }
    return node;
}

void MoveTree::remove(MoveNode node) {
    for (MoveNode above = current_; above != MoveNode(); above = (*this)[above].parent) {
        if (above == node) {
            current_ = (*this)[node].parent;
        }
    }
    std::erase(entries_[(*this)[node].parent.value].children, node);
    *this = numberedByRank();
}

void MoveTree::merge(const MoveTree& other) {
    std::vector<MoveNode> own = {MoveNode()};
    for (MoveNode node(1); node.value < other.size(); ++node.value) {
        own.push_back(add(own[other[node].parent.value], other[node].move));
    }
}

/// Of the nodes whose parent and elder siblings have their numbers, the lowest comes next. So a
/// tree in which no line has been promoted keeps its numbers.
MoveTree MoveTree::numberedByRank() const {
    MoveTree tree;
    tree.isRecord_ = isRecord_;
    std::vector<std::optional<MoveNode>> numbers(entries_.size());
    numbers.front() = MoveNode();
    // Each node with its rank among its siblings.
    std::set<std::pair<MoveNode, std::size_t>> due;
    const auto offer = [&](MoveNode parent, std::size_t rank) {
        if (rank < (*this)[parent].children.size()) {
            due.emplace((*this)[parent].children[rank], rank);
        }
    };
    offer(MoveNode(), 0);
    while (!due.empty()) {
        const auto [node, rank] = due.extract(due.begin()).value();
        const Entry& entry = (*this)[node];
        numbers[node.value] =
            tree.add(numbers[entry.parent.value].value_or(MoveNode()), entry.move);
        offer(entry.parent, rank + 1);
        offer(node, 0);
    }
    tree.current_ = numbers[current_.value].value_or(MoveNode());
    for (const auto& [node, text] : comments_) {
        if (const std::optional<MoveNode> kept = numbers[node.value]) {
            tree.comments_[*kept] = text;
        }
    }
    return tree;
}

void MoveTree::setComment(MoveNode node, const std::string& text) {
    comments_.erase(node);
    addComment(node, text);
}

void MoveTree::addComment(MoveNode node, const std::string& text) {
    if (!text.empty()) {
        std::string& comment = comments_[node];
        comment += (comment.empty() ? "" : "\n") + text;
    }
}

}  // namespace gadgetry
