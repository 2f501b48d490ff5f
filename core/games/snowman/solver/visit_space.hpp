#pragma once

#include "core/games/snowman/solver/walker.hpp"
#include "core/games/snowman/solver/zone_summary.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::snowman {

/// The search space in which a move is a whole visit to one zone. A state is a layout per zone and
/// the rooms that the player can get to without changing any. It decides levels of many small
/// zones, but does not count ball moves.
class VisitSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    VisitSpace(const SnowmanRules& rules, const FloorPlan& plan, std::vector<ZoneSummary> zones,
               Budget& budget);

    Key start();
    bool solved(const Key& key) const;
    void expand(const Key& key, const SuccessorVisitor& visit);
    Line connect(const Key& from, const Key& to);

private:
    using Layouts = std::vector<LayoutId>;

    struct Move {
        ZoneId zone;
        ZoneSummary::Visit visit;
    };

    /// The rooms that can be reached, each with the move that first leads there.
    using Ways = std::vector<std::optional<Move>>;

    Layouts layoutsOf(std::string_view key) const;
    Key keyOf(const Layouts& layouts, RoomId room);
    Flags roomsFrom(const Layouts& layouts, RoomId first, Ways* ways = nullptr);
    bool isHopeful(const Layouts& layouts, Flags open);
    std::vector<Move> movesFrom(const Key& key);
    void perform(const Move& move);

    const FloorPlan& plan_;
    std::vector<ZoneSummary> zones_;
    Budget& budget_;
    std::vector<std::vector<ZoneId>> zonesAt_;

    /// The real play, which `connect` carries on.
    Walker walker_;
    Layouts actual_;
    RoomId room_;
};

}  // namespace gadgetry::snowman
