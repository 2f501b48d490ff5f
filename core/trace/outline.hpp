#pragma once

#include "core/trace/chain.hpp"

namespace gadgetry {

/// Some steps in a row that make one point of a proof. Positions count from 1, as a Stepper's do.
struct StepGroup {
    /// The first speaks for them all.
    int first = 1;
    int last = 1;
    Message title;
    /// The steps that place a kind of gadget for the first time.
    std::vector<int> introductions = {};
};

/// A chain's steps as a lecturer would take them. Each stage before the last board is one group.
/// On that board a kind of gadget gets a group when it first comes up, what repeats joins the group
/// before it, and gadgets that are only parts of something else, such as a wire, share its group.
std::vector<StepGroup> outlineOf(const Chain& chain);

}  // namespace gadgetry
