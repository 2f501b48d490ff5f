#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/frameworks/tours/spacing.hpp"
#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

/// Between a maze and the same maze spread out, with gadgets for some of its cells.
///
/// The avatar counts as entering a plain cell when it reaches that cell's centre. It enters a
/// replaced one when it works the remote doors there, or else once it has come out on the other
/// side.
class ReplacementGuide final : public Guide {
public:
    struct Plan {
        tours::Spacing spacing;
        /// These two are cells of the source.
        Cell start;
        std::set<ElementId> replaced;
        /// The target's buttons that do what a replaced plate did.
        std::set<ElementId> triggers;
    };

    ReplacementGuide(Plan plan, const Board& target) : plan_(std::move(plan)), rules_(target) {}

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    bool isReplaced(Cell cell) const { return plan_.replaced.contains(ElementId::of(cell)); }

    /// The fewest moves after `line` that reach the goal and keep to those cells of the source.
    Line shortestWalk(const Line& line, Cell goal, std::set<ElementId> within) const;

    Plan plan_;
    MazeRules rules_;
};

}  // namespace gadgetry::maze
