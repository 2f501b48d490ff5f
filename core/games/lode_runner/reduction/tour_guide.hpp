#pragma once

#include "core/frameworks/tours/slot_layout.hpp"
#include "core/games/lode_runner/rules/physics.hpp"

namespace gadgetry::lode {

/// Reads the locations whose centres the runner has passed as a walk in the graph. It leads on from
/// wherever he is, by a small search under the real rules.
class TourGuide final : public Guide {
public:
    /// `gadgets` has the box of each path but the last.
    TourGuide(tours::SlotLayout layout, std::vector<CellBox> gadgets, const Board& level);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    struct Progress {
        tiles::State state;
        tours::LocationId room;
        /// Nothing once it is no walk that could become a Hamiltonian cycle.
        std::optional<Line> walk;
    };

    Progress replay(const Line& line) const;
    /// The quickest way that passes no other location, and digs only between these two.
    Line wayTo(const tiles::State& start, tours::LocationId from, tours::LocationId to) const;

    tours::SlotLayout layout_;
    std::vector<CellBox> gadgets_;
    LodeRunnerPhysics physics_;
    std::map<ElementId, tours::LocationId> roomAt_;
};

}  // namespace gadgetry::lode
