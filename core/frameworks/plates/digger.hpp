#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/frameworks/plates/guide.hpp"
#include "core/frameworks/plates/layout.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::plates {

/// Digs in one slot at a time, in the slot's own coordinates, and signposts what it digs.
class Digger {
public:
    Digger(const Palette& palette, const PlatesLayout& layout, Construction& construction,
           PlatesGuide& guide)
        : palette_(palette), layout_(layout), construction_(construction), guide_(guide) {}

    void moveTo(const Slot& slot) { slot_ = slot; }

    Cell cell(Cell local) const { return layout_.cellOf(slot_, local); }

    /// The slot without its corridor column.
    Area gadgetArea() const;
    void claimWalls();

    /// Digs straight from corner to corner, in the direction of travel. The last corner is where
    /// the corridor leads: it is pointed at, but not dug.
    void corridor(const std::vector<Cell>& corners, int assigned);
    /// The same, along floor that a stamp has laid.
    void signpost(const std::vector<Cell>& corners, int assigned);
    void fork(Cell local, std::optional<Cell> door, Cell firstWay, Cell secondWay);

    void put(Cell local, Piece piece);

private:
    maze::Action actionAlong(Cell localOffset) const;

    const Palette& palette_;
    const PlatesLayout& layout_;
    Construction& construction_;
    PlatesGuide& guide_;
    Slot slot_;
};

}  // namespace gadgetry::plates
