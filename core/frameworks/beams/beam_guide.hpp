#pragma once

#include "core/frameworks/optics/light_level.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::beams {

/// Reads the nodes that the beam passes as a path, and leads the beam's end on to the next.
class BeamGuide final : public Guide {
public:
    /// `nodeAt` names the node of each mirror and polariser.
    BeamGuide(std::unique_ptr<tiles::Physics> physics, std::map<ElementId, std::string> nodeAt,
              std::string goal);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    struct Reach {
        /// Without the start, and up to the goal.
        Line path;
        /// The last mirror or polariser on the beam.
        Cell end;
        bool atGoal = false;
    };

    Reach reachIn(const tiles::State& state) const;

    std::unique_ptr<tiles::Physics> physics_;
    optics::Optics optics_;
    std::map<ElementId, std::string> nodeAt_;
    std::string goal_;
};

}  // namespace gadgetry::beams
