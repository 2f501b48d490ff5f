#pragma once

#include "core/game/game.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

inline QString nameOf(Hardness hardness) {
    const std::array names = {msg("home", "In L"),        msg("home", "NL-hard"),
                              msg("home", "P-hard"),      msg("home", "NP-hard"),
                              msg("home", "Σ₂ᵖ-hard"),    msg("home", "Π₂ᵖ-hard"),
                              msg("home", "PSPACE-hard"), msg("home", "From rule files")};
    return translated(names[static_cast<std::size_t>(hardness)]);
}

inline QString meaningOf(Hardness hardness) {
    const std::array meanings = {
        msg("home", "These can be solved with no more memory than a few pointers."),
        msg("home", "At least as hard as finding a way through a directed graph."),
        msg("home", "At least as hard as evaluating a circuit."),
        msg("home", "At least as hard as finding values that satisfy a formula."),
        msg("home",
            "At least as hard as deciding a formula in which every ∃ comes before every ∀."),
        msg("home",
            "At least as hard as deciding a formula in which every ∀ comes before every ∃."),
        msg("home", "At least as hard as deciding a formula with ∀ and ∃."),
        msg("home", "The rules of these games are a few lines of text, which you can change.")};
    return translated(meanings[static_cast<std::size_t>(hardness)]);
}

}  // namespace gadgetry
