#pragma once

#include <string>
#include <vector>

#include "core/base/message.hpp"

namespace gadgetry::schaefer {

/// A play of a gadget. Moves are variables' names, between blanks.
struct ScriptedUse {
    /// What it achieves. Empty for a cheat, after which whoever made its first stray move loses.
    std::string event;
    Message title;
    /// These are made but not shown.
    const char* leadUp;
    const char* moves;
    Message moral;
};

struct GadgetScript {
    /// The true formula in whose game it is shown.
    const char* formula;
    Message idea;
    std::vector<ScriptedUse> uses;
};

GadgetScript openingScript();
GadgetScript forallScript();
GadgetScript existsScript();
GadgetScript clauseScript();

}  // namespace gadgetry::schaefer
