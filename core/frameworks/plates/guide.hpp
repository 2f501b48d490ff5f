#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/frameworks/plates/door_maze.hpp"
#include "core/logic/formula.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::plates {

/// Signposts on every floor cell of a reduced maze. They depend on the position alone, so the
/// guide picks up wherever the player has wandered.
class PlatesGuide final : public Guide {
public:
    /// A cell with two ways on.
    struct Fork {
        /// The first way is taken if this door is open or, without one, if ∃ wants true.
        std::optional<Cell> door;
        maze::Action first;
        maze::Action second;
    };

    explicit PlatesGuide(Extent extent)
        : extent_(extent), signs_(static_cast<std::size_t>(extent.cells())) {}

    void point(Cell cell, maze::Action onward) { signAt(cell).onward = onward; }

    /// How many variables have their values while the avatar is on this cell.
    void setAssigned(Cell cell, int count) { signAt(cell).assigned = count; }

    void addFork(Cell cell, Fork fork) { forks_.insert_or_assign(ElementId::of(cell), fork); }

    /// In prefix order. Once assigned, the variable is true exactly while this door is open.
    void addVariable(Variable variable, std::optional<Cell> openIfTrue) {
        variables_.push_back({variable, openIfTrue});
    }

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

    bool translates(int ply) const override { return ply < countOf(variables_); }

private:
    struct Sign {
        int assigned = 0;
        maze::Action onward = maze::Action::Press;
    };

    struct Witness {
        Variable variable;
        std::optional<Cell> openIfTrue;
    };

    Sign& signAt(Cell cell) {
        return signs_[static_cast<std::size_t>(cell.y) * extent_.width + cell.x];
    }

    const Sign& signAt(Cell cell) const {
        return signs_[static_cast<std::size_t>(cell.y) * extent_.width + cell.x];
    }

    Extent extent_;
    std::vector<Sign> signs_;
    std::map<ElementId, Fork> forks_;
    std::vector<Witness> variables_;
};

}  // namespace gadgetry::plates
