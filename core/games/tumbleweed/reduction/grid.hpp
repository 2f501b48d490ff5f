#pragma once

#include <map>
#include <vector>

#include "core/gadget/kit.hpp"
#include "core/games/tumbleweed/rules/stone.hpp"
#include "core/logic/formula.hpp"
#include "core/trace/trace.hpp"

namespace gadgetry::tumbleweed {

/// Cells (1, 0) and (0, 1) touch, so corridors leak round each crossing. This spacing allows for
/// it.
inline constexpr int lineSpacing = 4;

/// It is not stamped: it is there wherever two lines cross.
inline constexpr const char* crossingGadget = "tumbleweed/crossing";

using Stamp = std::vector<std::pair<Cell, Stone>>;

/// The cells that have a mark in the gadget of a role, with the first of them on `origin`.
struct GadgetPart {
    const char* role;
    const char* mark;
    Cell origin;
};

/// With each gadget under the built-in one's marks. Refuses (see `guarded`) a stand-in that differs
/// in a cell that is not stamped.
Kit withMarkedParts(Kit kit);

using ColumnId = Id<struct ColumnTag>;
using SpineId = Id<struct SpineTag>;

/// A variable's line, which runs north-west from its gadget.
struct Column {
    Variable variable;
    /// Where Red takes the variable.
    Cell foot;
    /// The topmost incident, or else the foot.
    Cell top;

    /// Where White takes it.
    Cell flank() const { return foot + Cell{1, 0}; }

    Cell door() const { return foot + Cell{1, 1}; }

    GadgetPart part() const { return {"variable", "variable", foot}; }
};

/// A literal's line, which runs east from its clause to its alarm.
struct Row {
    SpineId spine;
    /// In the source's clause.
    int place;
    ColumnId column;
    Cell entrance;
    Cell incident;
    Cell alarm;

    /// White's last chance to block the door.
    Cell block() const { return alarm + Cell{1, 0}; }

    Cell door() const { return alarm + Cell{2, 0}; }

    GadgetPart incidentPart() const { return {"incident", "incident", incident}; }

    GadgetPart alarmPart() const { return {"incident", "alarm", alarm}; }
};

/// A clause's line, which joins the entrances of its rows.
struct Spine {
    /// The first entrance.
    Cell top;
    Cell gammaDoor;

    /// White's weak stone, which looks down the spine and stands before the β door.
    Cell guard() const { return top + Cell{0, -2}; }

    Cell betaDoor() const { return top + Cell{-1, -2}; }

    GadgetPart part() const { return {"clause", "head", top}; }
};

/// The lines and gadgets of a formula, without the territories. The rows are sorted from the top.
struct Grid {
    /// The formula must have a variable and a clause. The first entrance lies on `origin`.
    Grid(const Formula& formula, Kit gadgets, Cell origin = {});

    Kit kit;
    std::vector<Column> columns;
    std::vector<Row> rows;
    std::vector<Spine> spines;

    const Column& operator[](ColumnId id) const { return columns[id.value]; }

    /// From the spines to the alarms.
    int width() const { return lineSpacing * countOf(columns); }

    Stamp stampOf(const GadgetPart& part) const;
    Placement placementOf(const GadgetPart& part) const;

    /// Each clause's, followed by those of its rows.
    std::vector<Cell> betaDoors() const;
    /// Every cell of it that is no wall.
    std::map<ElementId, Stone> stones() const;
};

/// The cells from one to the other, which lie in one row or column.
std::vector<Cell> cellsBetween(Cell first, Cell last);

}  // namespace gadgetry::tumbleweed
