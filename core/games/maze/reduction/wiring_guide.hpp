#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "core/games/maze/reduction/trial_play.hpp"
#include "core/games/maze/reduction/wiring.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::maze {

/// A gate is lit once the avatar has stood on its output.
class WiringGuide final : public Guide {
public:
    WiringGuide(Wiring wiring, const Board& target);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    /// The plate or button behind an input's port, and the door that it opens.
    struct Latch {
        Cell trigger;
        ElementId door;
    };

    std::vector<circuit::GateId> gatesLit(const Line& line) const;
    /// Opens the unit's doors from those of its inputs that are live. True if it is live then.
    bool openUnit(TrialPlay& trial, UnitId id, const std::vector<bool>& live) const;

    Wiring wiring_;
    std::map<ElementId, circuit::GateId> outputs_;
    /// By unit and input.
    std::vector<std::vector<Latch>> latches_;
};

}  // namespace gadgetry::maze
