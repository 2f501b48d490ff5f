#include "core/lab/recognition.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/flood.hpp"
#include "core/gadget/standard_contracts.hpp"

namespace gadgetry {

namespace {

std::optional<MachineState> stateAfter(const Machine& machine, MachineState from,
                                       const std::string& event) {
    for (const Machine::Transition& transition : machine.transitions) {
        if (transition.from == from && transition.event == event) {
            return transition.to;
        }
    }
    return isTurningBack(event) ? std::optional(from) : std::nullopt;
}

/// Whether `other` can do all that `one` does. A turning back that it does not name changes
/// nothing.
bool keepsUpWith(const Machine& one, const Machine& other) {
    using States = std::pair<MachineState, MachineState>;
    std::set<States> seen = {States()};
    Flood<States> flood = {States()};
    for (const auto& [own, followed] : flood) {
        for (const Machine::Transition& transition : one.transitions) {
            if (transition.from != own) {
                continue;
            }
            const std::optional<MachineState> next = stateAfter(other, followed, transition.event);
            if (!next) {
                return false;
            }
            if (seen.emplace(transition.to, *next).second) {
                flood.add({transition.to, *next});
            }
        }
    }
    return true;
}

Machine startingIn(Machine machine, MachineState start) {
    std::swap(machine.states.front(), machine.states[start.value]);
    for (Machine::Transition& transition : machine.transitions) {
        for (MachineState* state : {&transition.from, &transition.to}) {
            if (*state == start || *state == MachineState(0)) {
                state->value = start.value - state->value;
            }
        }
    }
    return machine;
}

std::optional<Recognition> likenTo(const KnownGadget& known, MachineState start,
                                   const Gadget& gadget, const Machine& behaviour) {
    const std::vector<Port>& ports = gadget.design.ports;
    if (known.ports.size() != ports.size() || start.value >= countOf(known.states)) {
        return std::nullopt;
    }
    std::vector<int> order(ports.size());
    std::iota(order.begin(), order.end(), 0);
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
        std::vector<std::string> names(ports.size());
        std::ranges::transform(order, names.begin(), [&](int port) { return ports[port].name; });
        const Machine contract = startingIn(known.machineOn(names), start);
        if (keepsUpWith(contract, behaviour) && keepsUpWith(behaviour, contract)) {
            Recognition found{&known, gadget, start};
            std::ranges::transform(order, found.gadget.design.ports.begin(),
                                   [&](int port) { return ports[port]; });
            found.gadget.design.contract =
                start == MachineState(0) ? Contract(known.contract) : contract;
            return found;
        }
    }
    return std::nullopt;
}

bool hasOnlyWays(const Gadget& gadget) {
    const Workbench& workbench = *gadget.game->workbench();
    const Interface ports = workbench.interfaceOf(gadget);
    return ports.movers.empty() && ports.ways.size() == gadget.design.ports.size();
}

bool tunnelsCross(const std::vector<int>& clockwise) {
    return !areNeighbours(clockwise, 0, 1);
}

/// Whether the reduction can use it without being told more.
bool fitsKit(StandardContract contract, const std::vector<int>& clockwise) {
    using enum StandardContract;
    switch (contract) {
        case SelfClosingTunnel:
        case SymmetricDoor:
            return !tunnelsCross(clockwise);
        case OpenCloseDoor:
            return areNeighbours(clockwise, 0, 1) &&
                   (areNeighbours(clockwise, 3, 4) ||
                    (areNeighbours(clockwise, 2, 3) && areNeighbours(clockwise, 4, 5)));
        case OpenCloseButton:
            return areNeighbours(clockwise, 2, 3);
        case Crossover:
        case TwoWayCrossover:
            return tunnelsCross(clockwise);
        default:
            return contract == SelfClosingDoor || contract == OneWay || contract == SingleUse ||
                   contract == AndVertex || contract == OrVertex;
    }
}

}  // namespace

bool hasKnownGadgets(const Game& game) {
    return hasWalkedGadgets(game) || game.descriptor().palette.waysThrough;
}

std::optional<Recognition> recogniseGadget(const Gadget& gadget, Budget& budget) {
    const auto hasAsManyPorts = [&](const KnownGadget& known) {
        return known.ports.size() == gadget.design.ports.size();
    };
    if (!hasOnlyWays(gadget) || std::ranges::none_of(knownGadgets(), hasAsManyPorts)) {
        return std::nullopt;
    }
    const Workbench& workbench = *gadget.game->workbench();
    const Result<Machine> behaviour = observeGadget(workbench, gadget, budget);
    // A wall behaves like a single-use path that is spent, and proves nothing.
    if (!behaviour ||
        std::ranges::all_of(behaviour->transitions, isTurningBack, &Machine::Transition::event)) {
        return std::nullopt;
    }
    constexpr int mostStartsTried = 3;
    for (MachineState start; start.value < mostStartsTried; ++start.value) {
        for (const KnownGadget& known : knownGadgets()) {
            // What makes a location is the goal, of which the ports show nothing.
            std::optional<Recognition> found = known.contract == StandardContract::Location
                                                   ? std::nullopt
                                                   : likenTo(known, start, gadget, *behaviour);
            if (!found) {
                continue;
            }
            const Result<GadgetReport> report = checkGadget(workbench, found->gadget, budget);
            if (report && report->status == CheckStatus::Accepted) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::optional<Recognition> recogniseContract(const Gadget& gadget) {
    const Contract& contract = gadget.design.contract;
    const auto* table = std::get_if<Machine>(&contract);
    for (const KnownGadget& known : knownGadgets()) {
        if (contract == Contract(known.contract)) {
            return Recognition{&known, gadget};
        }
        if (auto found = table != nullptr ? likenTo(known, {}, gadget, *table) : std::nullopt) {
            return found;
        }
    }
    return std::nullopt;
}

KnownTheorem theoremFor(const Recognition& found) {
    using enum StandardContract;
    const StandardContract contract = found.known->contract;
    const std::vector<int> clockwise = portsClockwise(found.gadget);
    KnownTheorem theorem{msg("known", "This is a known gadget: %1.").arg(entryOf(contract).name)};
    theorem.fitsKit = found.start == MachineState(0) && fitsKit(contract, clockwise);
    if (contract == SelfClosingDoor) {
        theorem.name = msg("known", "This is a self-closing door.");
    }
    if (found.known->isDoor() || contract == SymmetricDoor) {
        theorem.source = doorsPaper;
    } else if (contract == TwoToggle) {
        theorem.source =
            "Demaine, Grosof, Lynch and Rudoy, “Computational Complexity of Motion Planning of a "
            "Robot through Simple Gadgets”";
    } else if (contract == LockingToggle) {
        theorem.source =
            "Demaine, Hendrickson and Lynch, “Toward a General Complexity Theory of Motion "
            "Planning”";
    }
    if (!theorem.source.empty()) {
        theorem.claim = msg("known", "So this game is PSPACE-hard, on these conditions.");
        theorem.conditions =
            msg("known",
                "The gadget must also work turned and mirrored, corridors must be able to join its "
                "copies, and a level must be able to end at a goal, even with copies unused.");
        if (!theorem.fitsKit) {
            theorem.conditions =
                followedBy(theorem.conditions, msg("known",
                                                   "For this gadget the theorem is only cited: "
                                                   "Gadgetry cannot build its reduction."));
        }
        if (contract == LockingToggle) {
            theorem.conditions = followedBy(
                theorem.conditions,
                msg("known", "We have read the theorem only for corridors that can cross."));
        }
    } else if (contract == Crossover || contract == TwoWayCrossover) {
        theorem.conditions =
            tunnelsCross(clockwise)
                ? msg("known",
                      "Alone it proves nothing. Beside a door, it makes the levels of a proof "
                      "several times smaller.")
                : msg("known", "But its two ways lie side by side, and do not cross.");
    } else if (contract == SingleUse) {
        theorem.conditions = msg("known",
                                 "With a location that must be visited, it makes a game NP-hard: "
                                 "Viglietta's Metatheorem 1.");
    } else {
        theorem.conditions = msg("known", "Alone it proves nothing that Gadgetry knows of.");
    }
    return theorem;
}

}  // namespace gadgetry
