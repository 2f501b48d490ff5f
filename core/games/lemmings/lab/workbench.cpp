#include "core/games/lemmings/lab/workbench.hpp"

#include <algorithm>
#include <set>

#include "core/frameworks/tiles/rig.hpp"
#include "core/games/lemmings/lab/visit_rig.hpp"

namespace gadgetry::lemmings {
namespace {

/// The ticks until a gadget that is left alone repeats itself.
int phasesOf(const Gadget& gadget, Budget& budget) {
    constexpr int mostPhases = 1000;
    const LemmingsPhysics physics(VisitRig(gadget, 0).board());
    tiles::State state = physics.initial();
    std::set<Key> seen;
    for (; !physics.isDead(state); physics.make(state, LemmingsPhysics::pass)) {
        spendOrRefuse(budget);
        Key key;
        appendKey(state, key);
        if (!seen.insert(std::move(key)).second) {
            break;
        }
        if (countOf(seen) > mostPhases) {
            refuse(msg("lemmings", "Left alone, the gadget must repeat itself within %1 ticks.")
                       .arg(mostPhases));
        }
    }
    return std::max(1, countOf(seen));
}

class LemmingsWorkbench final : public tiles::TileWorkbench {
public:
    LemmingsWorkbench()
        : TileWorkbench(
              lemmings::game(),
              {.portHelp = msg("lemmings",
                               "Click a cell on the left or right border to make it a way, but not "
                               "right above another. Click a port to remove it."),
               .legend =
                   msg("lemmings",
                       "a → b in 2 enters by a and leaves by b, for two Bashers. Visitors come "
                       "by the ways on the first port's side. goal: the gadget's own "
                       "lemmings are safe. a → first: the visitor is too."),
               .contracts = {StandardContract::Choice},
               .starter = "lemmings/fork",
               .groups = true},
              msg("lemmings",
                  "Every play of two visits was explored by the game's rules. The first began at "
                  "each tick of the gadget's cycle, and the second once the gadget was empty.")) {}

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override {
        const int phases = phasesOf(gadget, budget);
        for (int phase = 0; phase < phases; ++phase) {
            VisitRig rig(gadget, phase);
            if (!use(rig)) {
                return;
            }
        }
    }

protected:
    bool canBeWay(const Board& board, Cell cell) const override {
        return board.ground(cell) != steel && (cell.x == 0 || cell.x == board.extent().width - 1);
    }

    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        std::vector<Diagnostic> problems = TileWorkbench::validateDrawing(gadget);
        for (const Port& port : gadget.design.ports) {
            const ElementId under = ElementId::of(port.at.cell() + Cell{0, 1});
            if (std::ranges::count(gadget.design.ports, under, &Port::at) > 0) {
                problems.push_back({Severity::Error,
                                    msg("tiles", "The port %1 cannot be there. %2")
                                        .arg(port.name)
                                        .arg(options().portHelp),
                                    {port.at}});
            }
        }
        return problems;
    }
};

}  // namespace

const Workbench& workbench() {
    static const LemmingsWorkbench only;
    return only;
}

}  // namespace gadgetry::lemmings
