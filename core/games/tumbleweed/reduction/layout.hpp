#pragma once

#include <vector>

#include "core/base/budget.hpp"
#include "core/games/tumbleweed/reduction/grid.hpp"
#include "core/games/tumbleweed/reduction/sizes.hpp"

namespace gadgetry::tumbleweed {

using Region = std::vector<Cell>;

/// Where everything lies on the hexagon. The α territories are bands under the variables, the γ
/// territories fan out west of the clauses, ω fills the top rows, and β wraps round the grid to
/// touch every door of an alarm or a clause. A territory touches only its own doors and walls.
struct Layout {
    int side = 0;
    Sizes sizes;
    Grid grid;
    Region gridCells = {};
    /// By column, and by spine.
    std::vector<Region> alphas = {};
    std::vector<Region> gammas = {};
    Region beta = {};
    /// The stones that bring White's lead to ω. They are red if the gadgets alone give it more.
    Region ballast = {};
    Colour ballastColour = Colour::White;
    bool isShrunk = false;
};

/// On the smallest side that it finds room on. Refuses (see `guarded`) past the largest side.
Layout layOut(const Formula& formula, const Kit& kit, const Variation& variation, Budget& budget);

}  // namespace gadgetry::tumbleweed
