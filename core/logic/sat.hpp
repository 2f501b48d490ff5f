#pragma once

#include <cstdint>
#include <memory>

#include "core/base/budget.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry {

enum class SatAnswer : std::uint8_t { Satisfiable, Unsatisfiable, OutOfBudget };

/// An incremental CaDiCaL that honours a Budget.
class SatSolver {
public:
    explicit SatSolver(Budget& budget);
    ~SatSolver();

    Literal fresh() { return {++variables_}; }

    void add(const Clause& clause);
    void assume(Literal literal);
    /// The value that the solver tries first for the literal's variable.
    void lean(Literal literal);
    /// The next `solve` gives up after so many, and answers OutOfBudget.
    void limitConflicts(int conflicts);
    SatAnswer solve();

    /// After Satisfiable.
    bool holds(Literal literal);
    /// After Unsatisfiable: whether the refutation needed this assumption.
    bool needed(Literal assumption);

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
    int variables_ = 0;
};

}  // namespace gadgetry
