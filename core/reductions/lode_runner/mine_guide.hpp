#pragma once

#include "core/games/lode_runner/mine.hpp"
#include "core/reductions/metatheorems/slot_layout.hpp"

namespace gadgetry::lode {

/// Reads the locations whose centres the runner has passed as a walk in the graph. It leads on from
/// wherever he is, by a small search under the real rules.
class MineGuide final : public Guide {
public:
    /// `gadgets` has the box of each path but the last.
    MineGuide(meta::SlotLayout layout, std::vector<CellBox> gadgets, const Board& level);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    struct Progress {
        tiles::State state;
        meta::LocationId room;
        /// Nothing once it is no walk that could become a Hamiltonian cycle.
        std::optional<Line> walk;
    };

    Progress replay(const Line& line) const;
    /// The quickest way that passes no other location, and digs only between these two.
    Line wayTo(const tiles::State& start, meta::LocationId from, meta::LocationId to) const;

    meta::SlotLayout layout_;
    std::vector<CellBox> gadgets_;
    Mine mine_;
    std::map<ElementId, meta::LocationId> roomAt_;
};

}  // namespace gadgetry::lode
