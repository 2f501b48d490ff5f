#include "core/completion/completion.hpp"

#include <algorithm>

#include "core/completion/guesses.hpp"

namespace gadgetry::completion {

namespace {

constexpr std::int64_t mostStatesOfCandidate = 400'000;
constexpr int conflictsInProposal = 2000;
/// What the first stage may propose in a round. Each further one gets half as much.
constexpr int proposalsInRound = 128;

/// Refuses what no filling could mend.
void requireSense(const Workbench& bench, const Gadget& gadget, const Palette& palette) {
    const std::vector<Port>& ports = gadget.design.ports;
    const auto isOnBoard = [&](const Port& port) { return holdsElement(gadget.board, port.at); };
    if (ports.empty() || !std::ranges::all_of(ports, isOnBoard)) {
        refuse(bench.validate(gadget).back().text);
    }
    // Elsewhere the role of a port can depend on what the search puts beside it.
    const bool rolesAreKnown =
        gadget.board.kind() == BoardKind::Grid &&
        std::ranges::none_of(ports, [&](const Port& port) {
            return std::ranges::any_of(gadget.board.stack(port.at), [&](const Piece& piece) {
                return palette[piece.kind].linkTarget;
            });
        });
    if (rolesAreKnown) {
        machineOf(gadget.design.contract, bench.interfaceOf(gadget));
    }
}

class Search {
public:
    Search(const DesignSpace& space, Budget& budget, const Observer& observer,
           Conclusion& conclusion)
        : space_(space),
          budget_(budget),
          observer_(observer),
          conclusion_(conclusion),
          encoding_(space, budget) {
        const Designer* designer = space.game().workbench()->designer();
        coach_ = designer != nullptr ? designer->coach(encoding_) : std::make_unique<Coach>();
        if (encoding_.stages().empty()) {
            addGeneralStages(encoding_);
        }
    }

    /// Refuses once the budget is spent.
    void run() {
        for (std::set<int> dropped; !conclusion_.gadget;) {
            int proposals = proposalsInRound;
            for (int stage = 0; stage < countOf(encoding_.stages()); ++stage) {
                if (dropped.contains(stage)) {
                    continue;
                }
                std::vector<Literal> assumptions = encoding_.stages()[stage];
                assumptions.push_back(encoding_.guessing());
                if (propose(assumptions, proposals)) {
                    proposals = std::max(1, proposals / 2);
                } else {
                    dropped.insert(stage);
                }
            }
            if (!propose({!encoding_.guessing()}, 1)) {
                concludeNone();
                return;
            }
        }
    }

private:
    /// False if no candidate is left under the assumptions.
    bool propose(const std::vector<Literal>& assumptions, int proposals) {
        SatSolver& solver = encoding_.solver();
        for (; proposals > 0 && !conclusion_.gadget; --proposals) {
            for (const Literal literal : assumptions) {
                solver.assume(literal);
            }
            solver.limitConflicts(conflictsInProposal);
            const SatAnswer answer = solver.solve();
            if (answer == SatAnswer::Unsatisfiable) {
                return false;
            }
            spendOrRefuse(budget_, 0);
            if (answer == SatAnswer::OutOfBudget) {
                // The solver keeps what it has learnt for this stage's next turn.
                break;
            }
            consider(encoding_.picks());
        }
        return true;
    }

    GadgetReport check(const Gadget& gadget) {
        GadgetReport report = examine(space_.game(), gadget, space_.task().freedom, budget_);
        if (report.status != CheckStatus::OutOfBudget || !budget_.exhausted()) {
            ++conclusion_.candidates;
            if (observer_) {
                observer_({conclusion_.candidates, gadget, report});
            }
        }
        return report;
    }

    void consider(const Picks& picks) {
        const Candidate candidate{picks, space_.build(picks)};
        const GadgetReport report = check(candidate.gadget);
        if (report.status == CheckStatus::Accepted) {
            accept(candidate.gadget, report);
            tidy(picks);
            return;
        }
        spendOrRefuse(budget_, 0);
        encoding_.require(encoding_.differs(picks));
        if (report.status == CheckStatus::OutOfBudget) {
            ++undecided_;
        } else if (!coach_->learn(candidate, report)) {
            guessLesson(encoding_, candidate, report);
        }
    }

    void accept(const Gadget& gadget, const GadgetReport& report) {
        conclusion_.ending = Ending::Found;
        conclusion_.gadget = gadget;
        conclusion_.reason = report.reason;
    }

    /// A solver leaves clutter wherever it does no harm. This takes it out, slot by slot.
    void tidy(Picks picks) {
        for (bool changed = true; std::exchange(changed, false);) {
            for (int slot = countOf(picks) - 1; slot >= 0 && !budget_.exhausted(); --slot) {
                changed = simplify(picks, SlotId(slot)) || changed;
            }
        }
    }

    bool simplify(Picks& picks, SlotId id) {
        const Slot& slot = space_[id];
        const int size = sizeOf(slot.fillings[picks[id.value]], slot, space_);
        for (int filling = 0; filling < picks[id.value]; ++filling) {
            if (filling > 0 && sizeOf(slot.fillings[filling], slot, space_) >= size) {
                continue;
            }
            Picks plainer = picks;
            plainer[id.value] = filling;
            const Gadget gadget = space_.build(plainer);
            const GadgetReport report =
                examine(space_.game(), gadget, space_.task().freedom, budget_);
            if (report.status == CheckStatus::Accepted) {
                accept(gadget, report);
                picks = plainer;
                return true;
            }
        }
        return false;
    }

    void concludeNone() {
        if (undecided_ > 0) {
            conclusion_.reason =
                msg("completion",
                    "No candidate passed, but some had too many states to be checked: %1.")
                    .arg(undecided_);
            return;
        }
        conclusion_.ending = Ending::NoneExists;
        conclusion_.reason =
            space_.fixed().kind() == BoardKind::Graph
                ? msg("completion",
                      "Every way to fill the region is ruled out that has at most one allowed "
                      "piece on a node, and one edge between two nodes or as many as are drawn. "
                      "New edges are at most 3 long.")
                : msg("completion",
                      "Every way to fill the region is ruled out that has at most one allowed "
                      "piece on a cell.");
        if (const Message restriction = coach_->restriction(); !restriction.empty()) {
            conclusion_.reason =
                msg("completion", "%1 %2").arg(conclusion_.reason).arg(restriction);
        }
    }

    const DesignSpace& space_;
    Budget& budget_;
    const Observer& observer_;
    Conclusion& conclusion_;
    Encoding encoding_;
    std::unique_ptr<Coach> coach_;
    std::int64_t undecided_ = 0;
};

}  // namespace

std::vector<Condition> conditionsOf(const Game& game) {
    const Designer* designer = game.workbench()->designer();
    return designer != nullptr ? designer->conditions() : std::vector<Condition>();
}

GadgetReport examine(const Game& game, const Gadget& gadget, const Freedom& freedom,
                     Budget& budget) {
    for (const Condition& condition : conditionsOf(game)) {
        if (freedom.conditions.contains(condition.key) && !condition.isMet(gadget)) {
            return {CheckStatus::Rejected, condition.refutation};
        }
    }
    Budget slice = Budget::slice(budget, mostStatesOfCandidate);
    Result<GadgetReport> report = checkGadget(*game.workbench(), gadget, slice);
    return report ? std::move(*report) : GadgetReport{CheckStatus::Rejected, report.error().cause};
}

Result<Conclusion> completeGadget(const Game& game, const Task& task, Budget& budget,
                                  const Observer& observer) {
    Conclusion conclusion;
    const Status searched = guarded([&] {
        requireSense(*game.workbench(), task.gadget, game.descriptor().palette);
        const DesignSpace space(game, task);
        Search(space, budget, observer, conclusion).run();
        return Done{};
    });
    if (!searched && budget.reason() == StopReason::None) {
        return searched.error();
    }
    if (!searched) {
        conclusion.reason = explain(budget.reason());
    }
    return conclusion;
}

}  // namespace gadgetry::completion
