#pragma once

#include <string>
#include <vector>

#include "core/base/id.hpp"
#include "core/game/outcome.hpp"

namespace gadgetry {

using MoveNode = Id<struct MoveNodeTag>;

/// Every line that has been played from one position. Node 0 is that position.
class MoveTree {
public:
    struct Entry {
        MoveNode parent;
        std::string move;
        int depth = 0;
        /// The first is the main line.
        std::vector<MoveNode> children = {};

        bool operator==(const Entry&) const = default;
    };

    int size() const { return countOf(entries_); }

    const Entry& operator[](MoveNode node) const { return entries_[node.value]; }

    MoveNode current() const { return current_; }

    void select(MoveNode node) { current_ = node; }

    /// The child that the move leads to, made if it is new.
    MoveNode add(MoveNode parent, const std::string& move);
    Line lineTo(MoveNode node) const;

    /// The moves are those of a game that was read from a record. The document is then about the
    /// position that play has reached.
    bool isRecord() const { return isRecord_; }

    void markAsRecord() { isRecord_ = true; }

    bool operator==(const MoveTree&) const = default;

private:
    std::vector<Entry> entries_ = std::vector<Entry>(1);
    MoveNode current_;
    bool isRecord_ = false;
};

}  // namespace gadgetry
