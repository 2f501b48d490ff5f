#pragma once

#include "core/frameworks/plates/layout.hpp"
#include "core/gadget/gadget.hpp"

namespace gadgetry::plates {

/// A gadget made to measure for one slot, in the slot's coordinates.
///
/// The gadget's first four ports are its ways: in and on in the outward row, back and out in the
/// homeward row. A quantifier's other two are the doors of its literals. They stay behind, and each
/// column with a plate for one is repeated for every occurrence. A clause's other ports become its
/// literals' doors.
class SlotStamp {
public:
    struct Thing {
        Cell cell;
        Piece piece;
        /// The gadget's mark that it belongs to, if any.
        std::string mark;
        /// The occurrence whose door it is or works.
        const Occurrence* occurrence = nullptr;
    };

    /// Refuses (see `guarded`) a gadget that does not have this shape. `occurrences` must outlive
    /// the stamp.
    SlotStamp(const Gadget& gadget, const std::vector<Occurrence>& occurrences, bool isClause);

    /// With the corridor column before the gadget.
    int width() const { return countOf(columns_) + 1; }

    /// These two leave out dead ends. The second has walls too, each after its cell in the gadget.
    std::vector<Cell> floorCells() const;
    std::vector<std::pair<Cell, Cell>> copiedCells() const;
    /// Doors and links still have the gadget's own names, which are empty for an occurrence's door.
    std::vector<Thing> things() const;

private:
    struct Column {
        int source;
        const Occurrence* occurrence = nullptr;
    };

    /// The index, among the ports that are doors, of the one with this door.
    std::optional<int> doorPortOf(const std::string& door) const;
    std::optional<Piece> fitted(Piece piece, const Column& column,
                                const Occurrence*& occurrence) const;

    const Gadget& gadget_;
    const std::vector<Occurrence>& occurrences_;
    bool isClause_;
    std::vector<std::string> portDoors_;
    std::vector<Column> columns_;
};

}  // namespace gadgetry::plates
