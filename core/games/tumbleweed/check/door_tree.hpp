#pragma once

#include <optional>
#include <vector>

#include "core/base/id.hpp"
#include "core/board/element.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry::tumbleweed {

using DoorNodeId = Id<struct DoorNodeTag>;
using DoorZoneId = Id<struct DoorZoneTag>;

/// A door proof, written out. docs/tumbleweed.md defines the terms and states the lemmas.
struct DoorTree {
    struct Territory {
        /// Any one of its cells.
        Cell inside;
        std::vector<Cell> doors = {};
    };

    /// Replies of the opponent that are all granted to it at once.
    struct Branch {
        std::vector<Cell> replies;
        DoorNodeId next;
    };

    /// The winner moves, or needs no move. At a leaf it has then won on the count. Elsewhere it
    /// threatens to go on to a leaf.
    struct Node {
        std::optional<Cell> move = {};
        /// At a leaf: the zones on which the count rests.
        std::vector<DoorZoneId> zones = {};
        /// Leaves. The first is the threat, and each reply that spoils it allows another or is in
        /// a branch.
        std::vector<DoorNodeId> threats = {};
        std::vector<Branch> branches = {};
    };

    Side winner = Side::First;
    std::vector<Territory> territories = {};
    /// The first cell of each is a door.
    std::vector<std::vector<Cell>> zones = {};
    /// The zones in which the winner answers every attempt on the door, from the start on.
    std::vector<DoorZoneId> guards = {};
    /// A node refers only to earlier ones, and the last is the position itself.
    std::vector<Node> nodes = {};
};

}  // namespace gadgetry::tumbleweed
