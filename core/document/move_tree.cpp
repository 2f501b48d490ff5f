#include "core/document/move_tree.hpp"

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

}  // namespace gadgetry
