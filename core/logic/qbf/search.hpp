#pragma once

#include <memory>
#include <optional>

#include "core/base/budget.hpp"
#include "core/logic/qbf_strategy.hpp"

namespace gadgetry::qbf {

/// A search for the winner of a prenex CNF. It works in short steps, so that several searches can
/// take turns.
class Search {
public:
    virtual ~Search() = default;

    /// The winner's strategy, once it is found. The caller watches the budget.
    virtual std::optional<QbfStrategy> advance() = 0;
};

/// A SAT solver for each block of the prefix, which learns from those of the later blocks (Rabe and
/// Tentrup, "CAQE: A Certifying QBF Solver").
std::unique_ptr<Search> clausalAbstraction(const Formula& formula, Budget& budget);

/// One search through the assignments in prefix order. It learns a clause from each play that ∃
/// loses, and a cube from each that ∀ loses.
std::unique_ptr<Search> clauseAndCubeLearning(const Formula& formula, Budget& budget);

}  // namespace gadgetry::qbf
