#pragma once

#include <array>

#include "core/logic/formula.hpp"
#include "core/trace/chain.hpp"

namespace gadgetry {

/// A formula that differs from another in one literal, and has the other truth value.
struct TwinFormula {
    Formula formula;
    Literal was;
    Literal is;
    /// That literal, in a CNF.
    std::optional<ElementId> place = {};
};

/// Tries a literal's other sign first, and then other variables. Nothing if no such change turns
/// the value. Refuses (see `guarded`) when the budget is spent.
std::optional<TwinFormula> findTwin(const Game& game, const Formula& formula, Budget& budget);

/// A part of a play in which the source's values stay the same.
struct TwinPhase {
    /// The number of moves made at its end.
    int end = 0;
    Message text;
};

struct Twin {
    std::shared_ptr<const Chain> chain;
    /// What the literal is in the source, and what it became on the board.
    std::vector<Run> inSource = {};
    std::vector<Run> onBoard = {};
    /// As the construction has it, with the same universal values in both twins.
    Line moves = {};
    std::vector<TwinPhase> phases = {};
};

struct Twins {
    /// The true one first.
    std::array<Twin, 2> sides;
    /// What the difference is.
    Message difference;
};

/// Whether the route starts from a quantified formula, ends in a board, and can be trusted.
bool canHaveTwin(const Derivation& derivation);
/// Refuses (see `guarded`) if there is no twin, or a board cannot be built.
Twins twinsOf(const Derivation& derivation, Budget& budget);

}  // namespace gadgetry
