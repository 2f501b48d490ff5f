#pragma once

#include "core/games/lemmings/reduction/tour_plan.hpp"
#include "core/games/lemmings/rules/physics.hpp"

namespace gadgetry::lemmings {

/// Reads the doors that have been bashed as a walk in the graph.
class TourGuide final : public Guide {
public:
    TourGuide(TourPlan plan, const Board& level);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    using Passages = std::vector<const TourPlan::Passage*>;

    /// The node that a passage leads to in the graph. The cut edge counts only once.
    std::optional<tours::LocationId> moveOf(const TourPlan::Passage& passage) const;
    Passages passagesOpened(const Line& line) const;
    /// Nothing once it is no walk that could become a Hamiltonian cycle.
    std::optional<Line> walkOf(const Passages& taken) const;
    Line waitForTheEnd(tiles::State state) const;

    TourPlan plan_;
    LemmingsPhysics physics_;
    /// The index of each passage, by the move that opens its door.
    std::map<std::string, int> openedBy_;
    /// Enough for any passage and a lap of a room.
    std::int64_t mostTicks_;
};

}  // namespace gadgetry::lemmings
