#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/id.hpp"
#include "core/rules/outcome.hpp"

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
    /// Adds the moves one after another, and returns the last node.
    MoveNode addLine(MoveNode parent, const Line& line);
    Line lineTo(MoveNode node) const;
    /// Where the main line from that node ends.
    MoveNode endFrom(MoveNode node) const;
    /// Makes the line to the node the main one.
    void promote(MoveNode node);
    bool isOnMainLine(MoveNode node) const;
    /// Nothing if the tree does not hold that line.
    std::optional<MoveNode> find(const Line& line) const;
    /// Removes a move and all that follow it. Play that stood there goes back to before it. Nodes
    /// are numbered anew.
    void remove(MoveNode node);
    /// Adds the lines of the other tree that this one lacks.
    void merge(const MoveTree& other);
    /// The same tree, numbered so that adding its nodes in order gives each line its rank again.
    MoveTree numberedByRank() const;

    /// What a record says after a move, or at node 0 before the first.
    const std::map<MoveNode, std::string>& comments() const { return comments_; }

    /// On a line of its own, after what the node has already.
    void addComment(MoveNode node, const std::string& text);
    /// An empty text removes the comment.
    void setComment(MoveNode node, const std::string& text);

    /// The moves are those of a game that was read from a record, or played by a command. The
    /// document is then about the position that play has reached.
    bool isRecord() const { return isRecord_; }

    void markAsRecord() { isRecord_ = true; }

    bool operator==(const MoveTree&) const = default;

private:
    std::vector<Entry> entries_ = std::vector<Entry>(1);
    std::map<MoveNode, std::string> comments_;
    MoveNode current_;
    bool isRecord_ = false;
};

}  // namespace gadgetry
