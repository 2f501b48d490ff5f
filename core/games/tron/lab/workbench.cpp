#include "core/games/tron/lab/workbench.hpp"

#include <algorithm>

#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/tron/rules/physics.hpp"

namespace gadgetry::tron {
namespace {

/// The latest start that is tried. Each tick of delay is a rig of its own.
constexpr int longestDelay = 200;

/// A trip's `shown` counts the ticks.
class ArenaRig final : public tiles::TileRig {
public:
    ArenaRig(const Gadget& gadget, const tiles::Enclosure& enclosure, Budget& budget)
        : TileRig(tron::game(), gadget, enclosure),
          box_{enclosure.corner, gadget.board.extent()},
          forecast_(dynamic_cast<const TronPhysics&>(physics()).forecast(budget)) {}

protected:
    Trip firstTrip() const override {
        const Cell cycle = physics().initial().avatar;
        return {box_.contains(cycle) ? nearestPort(cycle) : outside};
    }

    bool watch(const Passage& passage, Trip& trip, std::optional<Event>& event) const override {
        const Cell cell = passage.after.avatar;
        // Riding straight on is also among the steps.
        if (trip.shown == over || passage.move == TronPhysics::pass ||
            physics().isDead(passage.after) || trip.shown + 1 >= forecast_.firstCrash) {
            return false;
        }
        ++trip.shown;
        if (forecast_.takenAt[cell] != Forecast::never) {
            const Cell place = cell - box_.corner;
            event = Event{std::to_string(place.x) + "," + std::to_string(place.y)};
            trip.shown = over;
        } else if (box_.contains(cell)) {
            trip.entry = trip.entry == outside ? nearestPort(cell) : trip.entry;
        } else if (const int entry = std::exchange(trip.entry, outside); entry != outside) {
            event = visitEvent(ports()[entry].name, ports()[nearestPort(cell)].name);
        }
        return true;
    }

private:
    static constexpr int over = -1;

    int nearestPort(Cell cell) const {
        const auto nearest = std::ranges::min_element(ports(), {}, [cell](const Port& port) {
            return std::abs(port.at.cell().x - cell.x) + std::abs(port.at.cell().y - cell.y);
        });
        return static_cast<int>(nearest - ports().begin());
    }

    CellBox box_;
    Forecast forecast_;
};

class TronWorkbench final : public tiles::WalkWorkbench {
public:
    TronWorkbench()
        : WalkWorkbench(
              tron::game(), cyclePiece, "tron/path",
              msg("tron",
                  "x,y takes a cell of an opponent's course before the opponent does. There is "
                  "a rig for each tick at which the player can set out and still get across "
                  "before a crash."),
              Sides::Ignored) {}

    Message describeRigs(const Gadget& /*gadget*/) const override {
        return msg("tron",
                   "Every play was explored by the game's rules until the first opponent crashes, "
                   "for each start within %1 ticks that leaves time to get across.")
            .arg(longestDelay);
    }

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override {
        const Extent inner = gadget.board.extent();
        // Half way round the ring, and across.
        const int journey = inner.width + inner.height + std::max(inner.width, inner.height) + 12;
        const bool hasClock = gadget.board.find(rivalPiece) && !gadget.board.find(cyclePiece);
        const int lastDelay =
            hasClock ? std::clamp(
                           TronPhysics(enclose(gadget).board).forecast(budget).firstCrash - journey,
                           0, longestDelay)
                     : 0;
        for (int delay = 0; delay <= lastDelay; ++delay) {
            ArenaRig rig(gadget, encloseAfter(gadget, delay), budget);
            if (!use(rig)) {
                return;
            }
        }
    }

protected:
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        return encloseAfter(gadget, 0);
    }

private:
    /// A lane of that length leads the player to the ring. Below the ring, one more opponent winds
    /// along for longer than any ride lasts, so that the race goes on.
    tiles::Enclosure encloseAfter(const Gadget& gadget, int delay) const {
        const Palette& palette = game().descriptor().palette;
        const tiles::Enclosure ring = ringAround(gadget, grid);
        const Extent inner = ring.board.extent();
        const Cell shift{delay, 0};
        tiles::Enclosure closed{Board(BoardKind::Grid), ring.corner + shift};
        const int width = inner.width + delay;
        const int rows = (static_cast<int>(inner.cells()) + delay) / width + 1;
        closed.board.setExtent({width, inner.height + rows});
        BoardEdit edit(closed.board);
        pasteFragment(edit, palette, ring.board, shift);
        if (!gadget.board.find(cyclePiece)) {
            const Cell mouth{0, ring.corner.y + gadget.design.ports.front().at.cell().y};
            edit.remove(closed.board.find(cyclePiece).value_or(ElementId()), cyclePiece);
            edit.setGround(mouth, delay + 1, grid);
            edit.put(palette, ElementId::of(mouth),
                     {cyclePiece, static_cast<int>(Direction::Right)});
        }
        const auto putSign = [&](Cell cell, Direction direction) {
            edit.put(palette, ElementId::of(cell), {signPiece, static_cast<int>(direction)});
        };
        for (int row = 0; row < rows; ++row) {
            const int y = inner.height + row;
            const bool eastwards = row % 2 == 0;
            edit.setGround({0, y}, width, grid);
            putSign({eastwards ? 0 : width - 1, y}, eastwards ? Direction::Right : Direction::Left);
            putSign({eastwards ? width - 1 : 0, y}, Direction::Down);
        }
        edit.put(palette, ElementId::of({0, inner.height}),
                 {rivalPiece, static_cast<int>(Direction::Right)});
        return closed;
    }
};

}  // namespace

const Workbench& workbench() {
    static const TronWorkbench only;
    return only;
}

}  // namespace gadgetry::tron
