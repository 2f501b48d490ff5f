#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/board/element.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry {

/// One symbol or variable of a formula as it is shown.
struct Glyph {
    /// The symbol, or what stands before the variable's name: a quantifier or a negation.
    std::string symbol;
    std::optional<Variable> variable = {};
    std::optional<ElementId> element = {};
    /// The clause that the glyph is part of, in a CNF.
    std::optional<int> clause = {};
    bool spaceAfter = false;
    /// A good place for a line to end.
    bool breakAfter = false;
};

struct Typesetting {
    std::vector<Glyph> glyphs;
    /// The formula was too long or too deep, and an ellipsis stands for the rest.
    bool cut = false;
};

Typesetting typeset(const Formula& formula, int mostGlyphs);

/// "x ∨ ¬y", for captions.
std::string clauseText(const Formula& formula, const Clause& clause);

}  // namespace gadgetry
