#include "core/games/hive/lab/workbench.hpp"

#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/designer.hpp"
#include "core/games/hive/lab/rig.hpp"
#include "core/games/hive/lab/rig_match.hpp"
#include "core/games/hive/lab/ways.hpp"

namespace gadgetry::hive {
namespace {

bool areConnected(const Gadget& gadget, std::size_t port, std::size_t other) {
    const std::vector<Port>& ports = gadget.design.ports;
    return partAround(gadget.board, ports[port].at.cell()).contains(ports[other].at);
}

bool hasTwoHalves(const Gadget& gadget) {
    return !gadget.design.ports.empty() && !areConnected(gadget, 0, gadget.design.ports.size() - 1);
}

class HiveWorkbench final : public Workbench {
public:
    const Options& options() const override {
        static const Options options{
            .portHelp = msg("hive",
                            "Click the last piece of a chain to make it a port. A straight chain "
                            "with a Grasshopper in it is a way out, and any other a way in. At a "
                            "Spider the Hive only goes on."),
            .legend = msg("hive",
                          "a → b: a Grasshopper lands by a, and one leaves by b. a → first: Black "
                          "then wins inside; second is White. b → b: one leaves unprompted. A pair "
                          "of hexes is a stray move that does not lose."),
            .contracts = {StandardContract::Choice, StandardContract::Join},
            .starter = "hive/chooser",
            .movers = true,
            .words = {.passage = msg("hive", "The play came in by %1, and goes on by %2."),
                      .turningBack = msg("hive", "The play begins here, and goes on by %1."),
                      .firstWins = msg("hive", "Black wins."),
                      .secondWins = msg("hive", "White wins.")}};
        return options;
    }

    PortRole roleOf(const Gadget& gadget, const Port& port) const override {
        return isAnchor(gadget, port) ? PortRole::Indicator : PortRole::Way;
    }

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override {
        use(*makeRig(gadget, budget));
    }

    Message describeRigs(const Gadget& gadget) const override {
        Message explored =
            msg("hive",
                "Every legal move of the gadget's pieces was tried, with either side to move and "
                "Grasshoppers sent in by the ways in, in any order. The rig's own pieces kept "
                "still.");
        if (!gadget.board.find(beetle)) {
            return explored;
        }
        return msg("hive",
                   "%1 A Beetle's move counted as fatal only if the enemy Beetles could then force "
                   "a win within %2 moves. Other towers elsewhere are not covered.")
            .arg(explored)
            .arg(mostPunishingMoves);
    }

    std::vector<ShapeCondition> conditions() const override {
        return {{twoHalvesKey, msg("hive", "Keep two halves"),
                 msg("hive",
                     "No path of pieces leads from the first port to the last. A gap needs that to "
                     "break a cycle."),
                 msg("hive", "A path of pieces leads from the first port to the last."),
                 hasTwoHalves}};
    }

    /// One Hive pins the wires only while the whole position is a tree of gadgets.
    Message whyNoStandIn(const Gadget& own, const Gadget& builtIn) const override {
        for (std::size_t port = 1; port < own.design.ports.size(); ++port) {
            if (areConnected(own, 0, port) != areConnected(builtIn, 0, port)) {
                return msg("hive",
                           "Its pieces must connect the same ports as the built-in gadget's, or "
                           "the Hive gets a cycle or falls apart.");
            }
        }
        return {};
    }

    const Designer* designer() const override { return &hive::designer(); }

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        return findRigProblems(gadget);
    }
};

}  // namespace

const Workbench& workbench() {
    static const HiveWorkbench workbench;
    return workbench;
}

}  // namespace gadgetry::hive
