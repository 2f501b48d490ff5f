#include "core/games/maze/lab/designer.hpp"

#include <algorithm>

#include "core/board/edit/grid_edits.hpp"
#include "core/games/maze/lab/walk_model.hpp"
#include "core/games/maze/lab/workbench.hpp"

namespace gadgetry::maze {

namespace {

/// The model doubles with each gate.
constexpr int mostModelledGates = 5;
/// In a larger region one family's model would slow down the search in another.
constexpr int mostCellsInOneSolver = 8;
constexpr int firstSweeps = 3;

/// No free cell is part of a square of four open ones.
Literal hasOnlyCorridors(completion::Encoding& encoding) {
    std::vector<Literal> blocks;
    for (const Cell corner : boxCells({{}, encoding.space().fixed().extent()})) {
        std::vector<Literal> open;
        bool isFree = false;
        for (const Cell cell : boxCells({corner, {2, 2}})) {
            isFree = isFree || encoding.space().placeAt(ElementId::of(cell));
            open.push_back(encoding.where(
                ElementId::of(cell),
                [](const completion::Filling& filling) { return filling.ground == floor; }));
        }
        if (isFree) {
            blocks.push_back(encoding.allOf(open));
        }
    }
    return !encoding.anyOf(blocks);
}

class MazeCoach final : public completion::Coach {
public:
    MazeCoach(completion::Encoding& encoding, int fixedGates)
        : encoding_(encoding), fixedGates_(fixedGates) {
        const int mostFreeGates = mostModelledGates - fixedGates;
        const completion::DesignSpace& space = encoding.space();
        std::vector<Literal> gates;
        std::vector<Literal> modelled;
        std::vector<Literal> wires;
        for (completion::SlotId id; id.value < countOf(space.slots()); ++id.value) {
            if (space[id].kind == completion::SlotKind::Place) {
                gates.push_back(encoding.where(id, isGate));
                modelled.push_back(encoding.where(id, isModelled));
            } else if (isSignal(space[id].to)) {
                encoding.require({encoding.picked(id, 0)});
                keepsSignals_ = true;
            } else {
                wires.push_back(!encoding.picked(id, 0));
            }
        }
        const std::vector<Literal> atLeast = encoding.count(gates, mostFreeGates + 1);
        for (int count = 0; count <= mostFreeGates; ++count) {
            families_.push_back(
                {encoding.allOf({encoding.allOf(modelled), atLeast[count], !atLeast[count + 1]})});
        }
        addStages(wires, countOf(gates));
        encoding.tryFirst({!encoding.allOf(modelled)});
    }

    Message restriction() const override {
        return keepsSignals_ ? msg("maze", "Nothing inside is wired to a signal's door.")
                             : Message();
    }

    bool learn(const completion::Candidate& candidate, const GadgetReport& report) override {
        const std::optional<int> gates = freeGatesOf(candidate);
        if (!gates || *gates >= countOf(families_) || report.rigs == 0) {
            return false;
        }
        Family& family = families_[*gates];
        // Each gate makes a model four times as large, and a large one slows every proposal.
        if (!family.model && ++family.refuted < (1 << 2 * (fixedGates_ + *gates)) / 16) {
            return true;
        }
        if (!family.model) {
            family.model = modelWalks(encoding_, *gates);
        }
        if (!report.forbidden.empty()) {
            forbid(family, report.forbidden, report.contract.machine);
        }
        if (!report.missing.empty()) {
            demand(family, report.missing);
        }
        return true;
    }

private:
    /// The candidates with one number of gates.
    struct Family {
        Literal includes;
        int refuted = 0;
        std::unique_ptr<completion::PlayModel> model = {};
        std::map<EventNames, int> sweeps = {};
    };

    /// Fewer gates first. Plain gadgets are much quicker to find or rule out, so they run one gate
    /// ahead of the rest.
    void addStages(const std::vector<Literal>& wires, int freeCells) {
        if (freeCells <= mostCellsInOneSolver) {
            for (const Family& family : families_) {
                encoding_.tryFirst({family.includes});
            }
            return;
        }
        const Literal corridors = hasOnlyCorridors(encoding_);
        const std::vector<Literal> wiresAtLeast = encoding_.count(wires, countOf(families_) + 1);
        for (int gates = 0; gates < countOf(families_); ++gates) {
            encoding_.tryApart({families_[gates].includes, corridors, !wiresAtLeast[gates + 2]});
            if (gates > 0) {
                encoding_.tryApart({families_[gates - 1].includes});
            }
        }
        encoding_.tryApart({families_.back().includes});
    }

    /// Where the contract names no turning back, one lesson covers them all, wherever they come.
    void forbid(Family& family, EventNames trace, const Machine& contract) {
        using enum completion::PlayModel::TurningsBack;
        const bool erases =
            std::ranges::none_of(contract.transitions, isTurningBack, &Machine::Transition::event);
        if (erases) {
            std::erase_if(trace, isTurningBack);
        }
        encoding_.require(
            {!family.includes, !family.model->whenPlayable(trace, erases ? Silent : Counted)});
    }

    /// If a candidate still lacks the duty, the solver has hidden it behind walks that double back
    /// more often than the sweeps could follow.
    void demand(Family& family, const EventNames& trace) {
        int& sweeps = family.sweeps[trace];
        sweeps = sweeps == 0 ? firstSweeps : sweeps + sweeps / 2;
        const auto [found, unsettled] = family.model->seek(trace, sweeps);
        // What leads up to the duty may itself be optional.
        const Literal isDue = family.model->whenPlayable({trace.begin(), trace.end() - 1});
        encoding_.require({!family.includes, !isDue, found, unsettled});
        encoding_.guess({!family.includes, !isDue, found});
    }

    bool isSignal(ElementId door) const {
        return std::ranges::count(encoding_.space().task().gadget.design.ports, door, &Port::at) >
               0;
    }

    /// Nothing if the model does not know all that the candidate has.
    std::optional<int> freeGatesOf(const completion::Candidate& candidate) const {
        int gates = 0;
        for (std::size_t index = 0; index < candidate.picks.size(); ++index) {
            const completion::Filling& filling =
                encoding_.space().slots()[index].fillings[candidate.picks[index]];
            if (!isModelled(filling)) {
                return std::nullopt;
            }
            gates += isGate(filling) ? 1 : 0;
        }
        return gates;
    }

    completion::Encoding& encoding_;
    int fixedGates_;
    std::vector<Family> families_;
    bool keepsSignals_ = false;
};

/// Whether events count by their names alone, with no indicators, owners or tempo.
bool goesByNames(const Machine& contract) {
    return std::ranges::all_of(contract.states,
                               [](const Machine::State& state) { return state.shows.empty(); }) &&
           std::ranges::none_of(contract.transitions, [](const Machine::Transition& transition) {
               return transition.by || transition.tempo || transition.phase;
           });
}

/// Indicators are no part of the model, and a door that the contract does not take for a signal may
/// be meant to become one.
bool hasOnlyWaysAndSignals(const Gadget& gadget) {
    const Interface ports = workbench().interfaceOf(gadget);
    const Result<Machine> contract =
        guarded([&] { return machineOf(gadget.design.contract, ports); });
    return contract && goesByNames(*contract) && !ports.ways.empty() &&
           ports.ways.size() + ports.switches.size() == gadget.design.ports.size();
}

class MazeDesigner final : public Designer {
public:
    std::unique_ptr<completion::Coach> coach(completion::Encoding& encoding) const override {
        Gadget fixed = encoding.space().task().gadget;
        fixed.board = encoding.space().fixed();
        bool modelled = hasOnlyWaysAndSignals(fixed);
        int gates = 0;
        for (const auto& [element, stack] : fixed.board.stacks()) {
            modelled = modelled && isModelled({floor, stack});
            gates += isGate({floor, stack}) ? 1 : 0;
        }
        if (!modelled || gates > mostModelledGates) {
            return std::make_unique<completion::Coach>();
        }
        return std::make_unique<MazeCoach>(encoding, gates);
    }
};

}  // namespace

const Designer& designer() {
    static const MazeDesigner instance;
    return instance;
}

}  // namespace gadgetry::maze
