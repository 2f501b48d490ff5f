#pragma once

#include "core/games/snowman/walker.hpp"
#include "core/reductions/snowman/level_plan.hpp"

namespace gadgetry::reductions {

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

    std::optional<Cell> largeBallOn(const snowman::Walker& walker,
                                    const std::vector<Cell>& cells) const;
    bool setKey(snowman::Walker& walker, ncl::VertexId vertex, const char* rest) const;
    bool setSegment(snowman::Walker& walker, const PlacedStamp& segment, const char* rest) const;
    bool flip(snowman::Walker& walker, ncl::ArcId arc, bool flipped) const;
    bool buildSnowmen(snowman::Walker& walker) const;

    ncl::Network network_;
    LevelPlan plan_;
    snowman::SnowmanRules rules_;
    std::map<snowman::Spot, TrackCell> tracks_;
};

}  // namespace gadgetry::reductions
