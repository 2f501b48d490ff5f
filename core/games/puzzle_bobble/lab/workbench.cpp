#include "core/games/puzzle_bobble/lab/workbench.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/frameworks/tiles/rig.hpp"
#include "core/games/puzzle_bobble/lab/shielding.hpp"
#include "core/games/puzzle_bobble/rules/physics.hpp"

namespace gadgetry::bobble {
namespace {

class FieldRig final : public tiles::TileRig {
public:
    FieldRig(const Gadget& gadget, const Workbench& workbench)
        : TileRig(game(), gadget, {gadget.board}) {
        for (const Port& port : gadget.design.ports) {
            (workbench.roleOf(gadget, port) == PortRole::Signal ? signals_ : indicators_)
                .push_back(port);
        }
    }

protected:
    /// A shot that removes some port without being at a signal shows as "+?", which no contract
    /// allows.
    bool watch(const Passage& passage, Trip& /*trip*/, std::optional<Event>& event) const override {
        const auto before = [&](const Port& port) {
            return physics().at(passage.before, port.at.cell());
        };
        const auto isGone = [&](const Port& port) {
            return physics().at(passage.after, port.at.cell()) == nothing;
        };
        const auto goes = [&](const Port& port) { return before(port) != nothing && isGone(port); };
        // Spare shots can hold up a signal whose fuse has burnt. What becomes of it is no event.
        const auto goesUnspent = [&](const Port& port) {
            return goes(port) && (touchesRainbow(passage.before, port) ||
                                  !touchesRainbow(physics().initial(), port));
        };
        if (std::ranges::any_of(signals_, goesUnspent) || std::ranges::any_of(indicators_, goes)) {
            const auto hit = std::ranges::find_if(signals_, [&](const Port& port) {
                return goes(port) && before(port) == passage.move.action;
            });
            event = Event{"+" + (hit == signals_.end() ? "?" : hit->name)};
            for (const Port& port : indicators_) {
                event->shows[port.name] = isGone(port);
            }
        }
        return !physics().isSolved(passage.before);
    }

private:
    bool touchesRainbow(const tiles::State& state, const Port& port) const {
        return std::ranges::any_of(hexSteps, [&](Cell step) {
            return physics().at(state, port.at.cell() + step) == rainbow;
        });
    }

    std::vector<Port> signals_;
    std::vector<Port> indicators_;
};

class BobbleWorkbench final : public tiles::TileWorkbench {
public:
    BobbleWorkbench()
        : TileWorkbench(
              bobble::game(),
              {.portHelp = msg("bobble",
                               "Click a coloured bubble in the open to shoot at it, or any "
                               "other piece to watch it. Click a port to remove it."),
               .legend = msg("bobble",
                             "+a pops bubble a with a shot, and +? is any other shot that "
                             "removes a port. A watched piece reads 1 once it is gone."),
               .contracts = {StandardContract::Or},
               .starter = "puzzle-bobble/variable",
               .words = {.switchedOn = msg("bobble", "That pops %1."),
                         .readings = msg("bobble", "Cleared now: %1."),
                         .on = msg("bobble", "cleared"),
                         .off = msg("bobble", "still there")}},
              msg("bobble",
                  "Every sequence of shots from the gadget's cannon was explored by the "
                  "game's rules.")) {}

    PortRole roleOf(const Gadget& gadget, const Port& port) const override {
        const bool isInTheOpen = std::ranges::any_of(hexSteps, [&](Cell step) {
            return gadget.board.stack(ElementId::of(port.at.cell() + step)).empty();
        });
        return isInTheOpen && gadget.board.piece(port.at, bubblePiece) != nullptr
                   ? PortRole::Signal
                   : PortRole::Indicator;
    }

    void preparePort(BoardEdit& /*edit*/, ElementId /*element*/) const override {}

    /// A piece cut from a level gets a cannon under it.
    void complete(Gadget& lifted, const Board& /*whole*/) const override {
        constexpr int distance = 8;
        Board& board = lifted.board;
        if (!board.stacks().empty() && !board.find(cannonPiece)) {
            const Cell lowest = board.stacks().rbegin()->first.cell();
            board.setStack(ElementId::of(lowest + Cell{-distance / 2, distance}), {{cannonPiece}});
        }
    }

    std::vector<ShapeCondition> conditions() const override { return {shielded()}; }

    void forEachRig(const Gadget& gadget, Budget& /*budget*/, const RigUser& use) const override {
        FieldRig rig(gadget, *this);
        use(rig);
    }

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        return game().validate(gadget.board);
    }
};

}  // namespace

const Workbench& workbench() {
    static const BobbleWorkbench workbench;
    return workbench;
}

}  // namespace gadgetry::bobble
