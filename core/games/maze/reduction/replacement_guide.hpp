#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/frameworks/tours/spacing.hpp"
#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

/// Between a maze and the same maze spread out, with gadgets for some of its cells.
///
/// The avatar counts as entering a plain cell or a button's when it reaches that cell's centre, and
/// as pressing the button when it works the remote doors. It enters any other replaced cell when it
/// works the remote doors there, or else once it has come out on the other side.
class ReplacementGuide final : public Guide {
public:
    struct Plan {
        tours::Spacing spacing;
        /// These two are cells of the source.
        Cell start;
        std::set<ElementId> replaced;
        /// The target's cells that work the doors of a replaced plate or button.
        std::set<ElementId> triggers;
        /// What the replaced cells held.
        Thing thing = Thing::None;
    };

    ReplacementGuide(Plan plan, const Board& target) : plan_(std::move(plan)), rules_(target) {}

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    /// Whether the cell's gadget has no place that stands for being on the cell.
    bool isCrossedWhole(Cell cell) const {
        return plan_.thing != Thing::Button && plan_.replaced.contains(ElementId::of(cell));
    }

    /// The trigger in the gadget for that cell of the source.
    Cell triggerFor(Cell cell) const;

    /// The fewest moves after `line` that reach the goal and keep to those cells of the source.
    Line shortestWalk(const Line& line, Cell goal, std::set<ElementId> within) const;

    Plan plan_;
    MazeRules rules_;
};

}  // namespace gadgetry::maze
