#include "core/games/hive/lab/designer.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/hive/lab/gadget_encoding.hpp"
#include "core/games/hive/lab/ways.hpp"
#include "core/games/hive/lab/workbench.hpp"

namespace gadgetry::hive {
namespace {

using completion::Encoding;
using completion::Filling;

/// In a region up to this size the fillings that the script's encoding does not cover are tried
/// too, one by one.
constexpr int mostCellsToExhaust = 3;
constexpr int mostFixedPieces = 400;

bool fitsScript(const Stack& stack) {
    constexpr std::array kinds = {queen, ant, spider, grasshopper};
    return stack.empty() ||
           (stack.size() == 1 && std::ranges::count(kinds, stack.front().kind) > 0);
}

bool hasWalks(const Script& script) {
    for (const Script::Rest& rest : script.rests) {
        for (const Script::Trip& trip : rest.trips) {
            if (std::ranges::any_of(trip.branches, [](const auto& one) { return one.tempo > 1; })) {
                return true;
            }
        }
    }
    return false;
}

class HiveCoach final : public completion::Coach {
public:
    HiveCoach(Encoding& encoding, const Script& script)
        : encoding_(encoding),
          space_(encoding.space()),
          exhausts_(countOf(space_.slots()) <= mostCellsToExhaust),
          planned_(exhausts_ ? encoding.fresh() : encoding.constant(true)),
          gates_(encoding.solver(), planned_),
          scripted_(encodeScript(script)) {
        encoding.tryFirst({planned_});
        if (space_.task().gadget.design.conditions.contains(twoHalvesKey)) {
            scripted_.requireGap();
        }
        // Shrinking asks many small questions, and has no time to learn the same for each.
        if (space_.task().mayKeep) {
            calmAll();
        }
    }

    Message restriction() const override {
        if (exhausts_) {
            return {};
        }
        return msg(
            "hive",
            "That covers one family of gadgets. They have only Queens, Ants, Spiders and "
            "Grasshoppers, in a shape that does not wind much, with nothing beside a port's chain. "
            "They enclose no hex at rest, and a ring that one move closes the next opens. They "
            "offer no more than they must, by Spiders' walks and a last jump, in one move unless "
            "the contract names a tempo. Any other piece that can move is a Grasshopper.");
    }

    bool learn(const completion::Candidate& /*candidate*/, const GadgetReport& report) override {
        return (report.counterexample && calmWhereCheated(*report.counterexample)) || calmAll();
    }

private:
    GadgetEncoding encodeScript(const Script& script) {
        PositionEncoding drawing(gates_);
        for (const auto& [element, stack] : space_.fixed().stacks()) {
            drawing.change(element.cell()) = hexAt(element);
        }
        for (completion::SlotId slot; slot.value < countOf(space_.slots()); ++slot.value) {
            drawing.change(space_[slot].at.cell()) = hexAt(space_[slot].at);
            narrow(slot, hasWalks(script));
        }
        std::vector<GadgetEncoding::Opening> openings;
        const Design& design = space_.task().gadget.design;
        for (const Port& port : design.ports) {
            GadgetEncoding::Opening opening{port.name, {}};
            for (const Cell step : hexSteps) {
                if (drawing[port.at.cell() + step].own != gates_.constant(false)) {
                    opening.ends.push_back({port.at.cell(), step, gates_.fresh()});
                }
            }
            openings.push_back(std::move(opening));
        }
        const std::vector<ElementId>& spiders = design.mark(freeSpiderMark);
        return {gates_, std::move(drawing), std::move(openings), script,
                Hints{.spiders = {spiders.begin(), spiders.end()}}};
    }

    PositionEncoding::Hex hexAt(ElementId element) {
        const auto where = [&](const auto& test) {
            const Literal holds = encoding_.where(element, [&](const Filling& filling) {
                return !filling.stack.empty() && test(filling.stack.back());
            });
            // The gates fold only their own constants.
            const bool known = holds.variable() == encoding_.constant(true).variable();
            return known ? gates_.constant(holds == encoding_.constant(true)) : holds;
        };
        const auto isA = [&](PieceKind kind) {
            return where([kind](const Piece& piece) { return piece.kind == kind; });
        };
        const Literal full = where([](const Piece&) { return true; });
        return {.full = full,
                .own = full,
                .white = where([](const Piece& piece) { return sideOf(piece) == white; }),
                .queen = isA(queen),
                .hopper = isA(grasshopper),
                .spider = isA(spider),
                .enclosed = gates_.constant(false)};
    }

    /// A Spider that never walks is no better than an Ant.
    void narrow(completion::SlotId slot, bool spidersWalk) {
        const std::vector<Filling>& fillings = space_[slot].fillings;
        for (int index = 0; index < countOf(fillings); ++index) {
            const Stack& stack = fillings[index].stack;
            const auto isItsAnt = [&](const Filling& other) {
                return other.stack == Stack{Piece{ant, stack.front().variant}};
            };
            const bool idle = !spidersWalk && !stack.empty() && stack.front().kind == spider &&
                              std::ranges::any_of(fillings, isItsAnt);
            const Literal picked = encoding_.picked(slot, index);
            if (idle || !fitsScript(stack)) {
                gates_.require({!picked});
            }
            encoding_.solver().lean(stack.empty() ? picked : !picked);
        }
    }

    bool calmWhereCheated(const Counterexample& play) {
        std::vector<std::string> before;
        for (const auto& [moves, event] : play.events) {
            if (moves < play.brokenAt) {
                before.push_back(event);
            }
        }
        // White moves first in a rig.
        const Side cheater = play.brokenAt % 2 == 1 ? white : black;
        const std::vector<Script::Rest>& rests = scripted_.script().rests;
        for (int rest = 0; rest < countOf(rests); ++rest) {
            if (std::ranges::equal(rests[rest].events, before, {}, eventText)) {
                return scripted_.calm(rest, cheater);
            }
        }
        return false;
    }

    /// False if there was nothing left to learn.
    bool calmAll() {
        bool learnt = false;
        for (int rest = 0; rest < countOf(scripted_.script().rests); ++rest) {
            for (const Side side : {black, white}) {
                spendOrRefuse(encoding_.budget(), 0);
                learnt = scripted_.calm(rest, side) || learnt;
            }
        }
        return learnt;
    }

    Encoding& encoding_;
    const completion::DesignSpace& space_;
    bool exhausts_;
    /// The script's encoding binds only while this holds.
    Literal planned_;
    Gates gates_;
    GadgetEncoding scripted_;
};

class HiveDesigner final : public Designer {
public:
    std::unique_ptr<completion::Coach> coach(Encoding& encoding) const override {
        const Gadget& gadget = encoding.space().task().gadget;
        for (const Port& port : gadget.design.ports) {
            if (gadget.board.stack(port.at).empty()) {
                refuse(
                    msg("hive", "Put a piece on the port %1: the search leaves ports as they are.")
                        .arg(port.name));
            }
        }
        const Interface ports = workbench().interfaceOf(gadget);
        const std::optional<Script> script =
            scriptOf(machineOf(gadget.design.contract, ports), ports);
        const auto& fixed = encoding.space().fixed().stacks();
        const auto fits = [](const auto& entry) { return fitsScript(entry.second); };
        if (!script || countOf(fixed) > mostFixedPieces || !std::ranges::all_of(fixed, fits)) {
            return std::make_unique<completion::Coach>();
        }
        return std::make_unique<HiveCoach>(encoding, *script);
    }
};

}  // namespace

const Designer& designer() {
    static const HiveDesigner instance;
    return instance;
}

}  // namespace gadgetry::hive
