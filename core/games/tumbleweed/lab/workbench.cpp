#include "core/games/tumbleweed/lab/workbench.hpp"

#include "core/games/tumbleweed/lab/rig.hpp"

namespace gadgetry::tumbleweed {
namespace {

class TumbleweedWorkbench final : public Workbench {
public:
    const Options& options() const override {
        static const Options options{
            .portHelp = msg("tumbleweed",
                            "A port on the wall at the end of a corridor is a line, where the "
                            "outside shows a stone. An empty dead end stands for a territory. Any "
                            "other port is a cell on which the protocol has its mover play."),
            .legend =
                msg("tumbleweed",
                    "+a and −a: a red or a white stone shows in line a. x → t: a stone on x "
                    "secures territory t, in 1 move, or threatens it and is answered, in 2. "
                    "A territory reads 1 if Red holds it and 0 if White does; a line reads 1 "
                    "if the gadget shows Red there. A bare cell is a stray move that counts."),
            .contracts = {StandardContract::Wire},
            .starter = "tumbleweed/variable",
            .movers = true,
            .words = {
                .passage = msg("tumbleweed", "That settles the fight for %2 that began on %1."),
                .switchedOn = msg("tumbleweed",
                                  "That stands for an earlier move, elsewhere on the board: the "
                                  "line %1 now shows a red stone."),
                .switchedOff = msg("tumbleweed",
                                   "That stands for an earlier move, elsewhere on the board: the "
                                   "line %1 now shows a white stone."),
                .readings = {},
                .on = msg("tumbleweed", "red"),
                .off = msg("tumbleweed", "white")}};
        return options;
    }

    PortRole roleOf(const Gadget& gadget, const Port& port) const override {
        return kindOf(gadget.board, port) == PortKind::Line ? PortRole::Signal : PortRole::Way;
    }

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override {
        use(*makeRig(gadget, budget));
    }

    Message describeRigs(const Gadget& /*gadget*/) const override {
        return msg("tumbleweed",
                   "Stones were shown in the lines in every mix and order, white ones only while "
                   "White had no territory to take instead. Each legal move of either side was "
                   "judged by an exact search for each territory. After a threat, play went on "
                   "with a reply that keeps the territory, or else with each that blocks it. A "
                   "move that neither threatens nor secures loses the race, and was not followed.");
    }

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        return findRigProblems(gadget);
    }
};

}  // namespace

const Workbench& workbench() {
    static const TumbleweedWorkbench workbench;
    return workbench;
}

}  // namespace gadgetry::tumbleweed
