#pragma once

#include <vector>

#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

/// Weighs the tokens that can still be had against the tolls that must still be paid.
///
/// The tolls cut the maze into zones, with every door taken as open. Each other zone that holds
/// tokens or items costs a toll to enter, and so does each further zone on the way to the exit.
class TollBound {
public:
    explicit TollBound(const MazeRules& rules);

    /// True only if no play from this state can pay its way.
    bool fallsShort(const MazeRules::State& state) const;

private:
    using ZoneId = Id<struct ZoneTag>;

    /// One toll cell, or all the cells that hang together without one.
    struct Zone {
        bool isToll = false;
        std::vector<ZoneId> neighbours = {};
    };

    static constexpr ZoneId noZone{-1};

    void addZone(Spot first);
    int tollsWastedToExit(ZoneId from, const std::vector<bool>& rewarding) const;

    const MazeRules& rules_;
    std::vector<ZoneId> zoneAt_;
    std::vector<Zone> zones_;
};

}  // namespace gadgetry::maze
