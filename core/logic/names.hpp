#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry {

/// Numbers the variables that a reader meets by name.
class VariableNames {
public:
    Variable intern(std::string_view name, Location where);

    /// Gives `formula` the names. If every one is `stem` and a number, those become the variables'
    /// numbers, so that a move is the literal that the user expects.
    void moveInto(Formula& formula, std::string_view stem) const;

private:
    std::map<std::string, Variable, std::less<>> numbers_;
    std::vector<std::string> names_;
};

/// Adds variables to a formula under names that it does not use yet.
class FreshVariables {
public:
    explicit FreshVariables(Formula& formula);

    /// `stem` and the first free number.
    Variable add(const std::string& stem);

private:
    Formula& formula_;
    std::set<std::string> taken_;
    std::map<std::string, int> lastNumber_;
};

Message tooManyVariables();
Message freeVariableWarning(const Formula& formula, const std::vector<Variable>& unbound);

}  // namespace gadgetry
