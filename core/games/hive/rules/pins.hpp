#pragma once

#include "core/games/hive/rules/table.hpp"

namespace gadgetry::hive {

/// One Hive: which ground pieces cannot leave without splitting it.
///
/// While the Hive encloses no empty hex, those are the pieces whose neighbours form two arcs or
/// more. Only otherwise does it take a search, once for each position and without recursion.
class Pins {
public:
    bool holds(const Table& table, Spot spot) {
        if (table[spot].height > 1 || arcsIn(table[spot].around()) < 2) {
            return false;
        }
        if (table.holes() == 0) {
            return true;
        }
        if (searched_ != table.digest() || countOf(visits_) != table.size()) {
            search(table);
        }
        return visits_[spot.value].splits;
    }

private:
    struct Visit {
        /// When the search came here, and the earliest such time that the subtree has an edge to.
        std::uint64_t time = 0;
        std::uint64_t earliest = 0;
        bool splits = false;
    };

    void search(const Table& table);

    std::optional<Digest> searched_;
    std::vector<Visit> visits_;
    /// It runs on from search to search, so nothing needs clearing.
    std::uint64_t clock_ = 0;
    /// Each spot with the neighbours still to try.
    std::vector<std::pair<Spot, Sides>> path_;
};

}  // namespace gadgetry::hive
