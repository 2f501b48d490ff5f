#pragma once

#include "core/explain/gadget_captions.hpp"
#include "core/explain/narrated_play.hpp"
#include "core/lab/gadget_check.hpp"

namespace gadgetry {

/// One short play of a gadget in its rig.
struct Demonstration {
    enum class Kind : std::uint8_t {
        /// The contract demands it.
        Use,
        /// The contract only allows it.
        Allowed,
        /// A try at something else, which a rule stops.
        Cheat,
        /// It breaks the contract.
        Failure
    };

    Kind kind = Kind::Use;
    Message title = {};
    /// What to watch for. It may be empty.
    Message caption = {};
    /// Those that happen. What a cheat aims at is not among them unless the rules allow it.
    EventNames events = {};
    /// What a cheat aims at, if that is an event.
    std::string attempt = {};
    NarratedPlay play = {};
};

struct GadgetDemonstrations {
    CheckStatus status = CheckStatus::OutOfBudget;
    /// As the check gives it.
    Message reason = {};
    /// What the gadget is for: as written for it, or else what its contract demands.
    Message idea = {};
    /// Uses first. A gadget that fails has only its failure, and without a verdict there are none.
    std::vector<Demonstration> plays = {};
};

/// Checks the gadget at the size that it is drawn, and takes the plays from what the check
/// explored. Fails, as a Result, on a gadget that cannot be put in a rig.
Result<GadgetDemonstrations> demonstrate(const Gadget& gadget, const GadgetCaptions& captions,
                                         Budget& budget);

/// The plays to run through unasked, by index: the uses that have captions, or else the first few,
/// and then the first few cheats.
std::vector<int> highlightsOf(const std::vector<Demonstration>& plays);

/// The gadget in its rig, with no moves yet.
NarratedPlay stillOf(const Gadget& gadget, const Machine& contract, const Board& rig,
                     const std::vector<Port>& ports, const Selection& inside);

}  // namespace gadgetry
