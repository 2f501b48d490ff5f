#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/frameworks/tours/spacing.hpp"
#include "core/gadget/kit.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::maze {

/// A maze gadget that fits into a straight corridor.
///
/// Its first two ports are the left and right end of one row. Only what hangs together with them is
/// built. The rest of the drawing serves its check, and any door there stands for doors elsewhere.
class Passage {
public:
    /// Refuses (see `guarded`) a gadget that does not have this shape.
    explicit Passage(const KitRole& role);

    tours::Reach reach() const { return reach_; }

    /// Builds it over a corridor, with its own doors numbered `copy`. What works a door outside it
    /// gets the `remote` links instead, and those cells are returned.
    std::vector<Cell> stamp(Construction& construction, Cell centre, Direction heading, int copy,
                            const std::vector<Link>& remote = {}) const;

private:
    /// Floor, with x along the corridor and the centre at (0, 0).
    struct Part {
        Cell offset;
        std::optional<Piece> piece;
    };

    void addPart(Cell offset, const Stack& stack);
    Placement placementAt(const std::function<Cell(Cell)>& cellAt) const;

    KitRole role_;
    /// The gadget's cell that comes to lie on the centre.
    Cell middle_;
    std::vector<Part> parts_;
    std::set<std::string> ownDoors_;
    tours::Reach reach_;
};

}  // namespace gadgetry::maze
