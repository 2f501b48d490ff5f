#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/games/schaefer/reduction/encoding.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry::schaefer {

/// A built game whose winner is not the formula's, and a play in which that winner never errs.
struct WrongWinner {
    Board board;
    Line line;
};

struct WinnerReport {
    /// What was covered, or what is wrong.
    Message reason;
    std::optional<WrongWinner> wrong = {};
};

/// Of a prenex CNF.
Board encodedBoard(const Formula& source, Omission omission);

/// Every formula under that prefix, of up to three letters A and E, that has one or two clauses.
/// None is empty or has a variable twice.
std::vector<Formula> smallFormulas(std::string_view prefix);

/// A gadget of a formula has no border: any of its variables can be taken at any time. So it is
/// checked among others, by solving the games of all small formulas. Refuses (see `guarded`) when
/// the budget is spent.
WinnerReport checkWinners(const std::vector<std::string>& prefixes, Omission omission,
                          Budget& budget);

}  // namespace gadgetry::schaefer
