#pragma once

#include "core/lab/completion/task.hpp"
#include "core/lab/gadget_check.hpp"

namespace gadgetry::completion {

enum class Ending : std::uint8_t { Found, NoneExists, Unknown };

/// A candidate and what the check made of it.
struct Attempt {
    /// From 1.
    std::int64_t number = 0;
    const Gadget& gadget;
    const GadgetReport& report;
};

/// Called on the search's thread.
using Observer = std::function<void(const Attempt&)>;

struct Conclusion {
    Ending ending = Ending::Unknown;
    /// What the check of the result covers, which gadgets are ruled out, or why nothing is known.
    Message reason = {};
    /// Only if one was found. It has passed `checkGadget`.
    std::optional<Gadget> gadget = {};
    std::int64_t candidates = 0;
};

/// Fills the free region so that the gadget keeps its contract: a SAT solver proposes,
/// `checkGadget` refutes, and each refutation becomes clauses. Fails on a task that makes no sense.
Result<Conclusion> completeGadget(const Game& game, const Task& task, Budget& budget,
                                  const Observer& observer = {});

/// The check of one candidate. One that cannot be put in a rig is rejected.
GadgetReport examine(const Game& game, const Gadget& gadget, Budget& budget);

}  // namespace gadgetry::completion
