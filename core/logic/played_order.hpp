#pragma once

#include <map>

#include "core/logic/formula.hpp"

namespace gadgetry {

/// A formula that is no CNF is played on its conversion, whose helper variables come up between its
/// own.
class PlayedOrder {
public:
    explicit PlayedOrder(const Formula& formula);

    /// The plies up to the formula's last own variable.
    int plies() const { return plies_; }

    /// Values of the first own variables, with the best value of each helper that is due by then.
    std::vector<Literal> withHelpers(const std::vector<Literal>& own) const;

private:
    Literal bestValue(Variable helper, const Assignment& values) const;

    Formula played_;
    int ownVariables_;
    int plies_ = 0;
    std::multimap<Variable, int> clausesOfHelper_;
};

}  // namespace gadgetry
