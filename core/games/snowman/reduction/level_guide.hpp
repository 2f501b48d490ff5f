#pragma once

#include "core/games/snowman/reduction/level_plan.hpp"
#include "core/games/snowman/solver/walker.hpp"

namespace gadgetry::snowman {

/// Reads flips off the segments' large balls, and plays them with no search beyond walking.
class LevelGuide final : public Guide {
public:
    LevelGuide(ncl::Network network, LevelPlan plan, const Board& level);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    struct TrackCell {
        ncl::ArcId arc;
        bool blocksHome;
    };

    std::optional<Cell> largeBallOn(const Walker& walker, const std::vector<Cell>& cells) const;
    bool setKey(Walker& walker, ncl::VertexId vertex, const char* rest) const;
    bool setSegment(Walker& walker, const PlacedStamp& segment, const char* rest) const;
    bool flip(Walker& walker, ncl::ArcId arc, bool flipped) const;
    bool buildSnowmen(Walker& walker) const;

    ncl::Network network_;
    LevelPlan plan_;
    SnowmanRules rules_;
    std::map<Spot, TrackCell> tracks_;
};

}  // namespace gadgetry::snowman
