#include "core/logic/names.hpp"

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace gadgetry {
namespace {

std::optional<int> numberAfter(std::string_view stem, std::string_view name) {
    if (!name.starts_with(stem)) {
        return std::nullopt;
    }
    const std::string_view digits = name.substr(stem.size());
    const std::int64_t number = integerOf(digits).value_or(0);
    if (number < 1 || number > limits::variables || digits != std::to_string(number)) {
        return std::nullopt;
    }
    return static_cast<int>(number);
}

void renumberVariables(Formula& formula, const std::vector<int>& numbers) {
    const auto renumber = [&](int& variable) { variable = numbers[variable - 1]; };
    for (Binding& binding : formula.prefix) {
        renumber(binding.variable.value);
    }
    auto& circuit = std::get<Circuit>(formula.matrix);
    for (Gate& gate : circuit.gates) {
        for (Variable& variable : gate.bound) {
            renumber(variable.value);
        }
        for (Signal& input : gate.inputs) {
            if (!input.isGate) {
                renumber(input.index);
            }
        }
    }
    if (!circuit.output.isGate) {
        renumber(circuit.output.index);
    }
}

}  // namespace

Message tooManyVariables() {
    return msg("formula", "The formula has more than the limit of %1 variables.")
        .arg(limits::variables);
}

Message freeVariableWarning(const Formula& formula, const std::vector<Variable>& unbound) {
    std::vector<std::string> names;
    names.reserve(unbound.size());
    for (const Variable variable : unbound) {
        names.push_back(formula.name(variable));
    }
    return msg("formula", "Not quantified, and so read as existential and outermost: %1")
        .arg(excerpt(joined(names, ", ")));
}

Variable VariableNames::intern(std::string_view name, Location where) {
    if (const auto found = numbers_.find(name); found != numbers_.end()) {
        return found->second;
    }
    if (countOf(names_) >= limits::variables) {
        refuse(tooManyVariables(), where);
    }
    if (!isUtf8(name)) {
        refuse(notUtf8(), where);
    }
    names_.emplace_back(name);
    return numbers_[names_.back()] = Variable(countOf(names_));
}

void VariableNames::moveInto(Formula& formula, std::string_view stem) const {
    std::vector<int> numbers;
    for (const std::string& name : names_) {
        const std::optional<int> number = numberAfter(stem, name);
        if (!number) {
            formula.names = names_;
            return;
        }
        numbers.push_back(*number);
    }
    formula.names.assign(numbers.empty() ? 0 : std::ranges::max(numbers), {});
    renumberVariables(formula, numbers);
}

FreshVariables::FreshVariables(Formula& formula) : formula_(formula) {
    for (const std::string& name : formula.names) {
        taken_.insert(name);
    }
}

Variable FreshVariables::add(const std::string& stem) {
    if (formula_.variableCount() >= limits::variables) {
        refuse(tooManyVariables());
    }
    std::string name;
    while (name.empty() || !taken_.insert(name).second) {
        name = stem + std::to_string(++lastNumber_[stem]);
    }
    formula_.names.push_back(name);
    return Variable(formula_.variableCount());
}

}  // namespace gadgetry
