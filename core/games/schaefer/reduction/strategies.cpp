#include "core/games/schaefer/reduction/strategies.hpp"

#include <algorithm>

#include "core/games/schaefer/rules/rules.hpp"

namespace gadgetry::schaefer {
namespace {

std::optional<Variable> firstFree(const std::vector<Variable>& variables, const Assignment& taken) {
    const auto found = std::ranges::find_if(
        variables, [&](Variable variable) { return !taken.value(variable).has_value(); });
    return found == variables.end() ? std::nullopt : std::optional(*found);
}

std::optional<Variable> anyFree(const Encoding& encoding, const Assignment& taken) {
    for (Variable variable(1); variable.value <= encoding.variableCount(); ++variable.value) {
        if (!taken.value(variable).has_value()) {
            return variable;
        }
    }
    return std::nullopt;
}

/// The variable with which White would complete one of the clauses.
std::optional<Variable> completingMove(const Cnf& clauses, const Assignment& taken) {
    for (const Clause& clause : clauses) {
        if (const std::optional<Variable> last = lastFreeVariable(clause, taken)) {
            return last;
        }
    }
    return std::nullopt;
}

bool holdsAny(const std::vector<Variable>& variables, const Assignment& taken, bool isRed) {
    return std::ranges::any_of(variables,
                               [&](Variable variable) { return taken.value(variable) == isRed; });
}

/// White has begun a ∀ with its key or its sink, and not with a value.
std::optional<Variable> answerToEarlyForall(const QuantifierGadget& gadget,
                                            const Assignment& taken) {
    if (!gadget.key || !gadget.sink || holdsAny(gadget.variables(), taken, true)) {
        return std::nullopt;
    }
    if (taken.value(*gadget.key) == false) {
        return firstFree({gadget.whenTrue}, taken);
    }
    return taken.value(*gadget.sink) == false ? gadget.key : std::nullopt;
}

/// White has touched an ∃ without having its whole guard. One key satisfies all its clauses.
std::optional<Variable> answerToEarlyExists(const Encoding& encoding,
                                            const QuantifierGadget& gadget,
                                            const Assignment& taken) {
    std::vector<Variable> guard = encoding.guardOf(gadget);
    if (holdsAny(guard, taken, true) || !holdsAny(gadget.variables(), taken, false)) {
        return std::nullopt;
    }
    std::ranges::reverse(guard);
    return firstFree(guard, taken);
}

bool awaitsRedsChoice(const Encoding& encoding, const QuantifierGadget& gadget,
                      const Assignment& taken) {
    const auto isWhites = [&](Variable key) { return taken.value(key) == false; };
    return gadget.isExistential() && std::ranges::all_of(encoding.guardOf(gadget), isWhites) &&
           !taken.value(gadget.whenTrue).has_value() && !taken.value(gadget.whenFalse).has_value();
}

}  // namespace

bool valueIn(const QuantifierGadget& gadget, const Assignment& taken) {
    return taken.value(gadget.whenTrue) == true || taken.value(gadget.whenFalse) == false;
}

std::optional<Variable> redsMove(const Encoding& encoding, const Assignment& taken,
                                 const ValueChooser& choose) {
    if (const std::optional<Variable> opening = encoding.opening();
        opening && !taken.value(*opening).has_value()) {
        return opening;
    }
    std::vector<Variable> keys;
    for (int place = 0; place < countOf(encoding.gadgets()); ++place) {
        const QuantifierGadget& gadget = encoding.gadgets()[place];
        if (awaitsRedsChoice(encoding, gadget, taken)) {
            return gadget.takenFor(choose(place));
        }
        std::optional<Variable> answer = completingMove(encoding.clausesOf(gadget), taken);
        if (!answer) {
            answer = gadget.isExistential() ? answerToEarlyExists(encoding, gadget, taken)
                                            : answerToEarlyForall(gadget, taken);
        }
        if (answer) {
            return answer;
        }
        if (gadget.key) {
            keys.push_back(*gadget.key);
        }
    }
    // Keys come first: a spare value could be mistaken for a choice while there are choices to
    // make.
    const std::optional<Variable> key = firstFree(keys, taken);
    return key ? key : anyFree(encoding, taken);
}

std::optional<Variable> whitesMove(const Encoding& encoding, const Cnf& built,
                                   const Assignment& taken, const ValueChooser& choose) {
    if (const std::optional<Variable> winning = completingMove(built, taken)) {
        return winning;
    }
    for (int place = 0; place < countOf(encoding.gadgets()); ++place) {
        const QuantifierGadget& gadget = encoding.gadgets()[place];
        if (!gadget.isExistential() && !taken.value(gadget.whenTrue).has_value() &&
            !taken.value(gadget.whenFalse).has_value()) {
            return gadget.takenFor(choose(place));
        }
        std::vector<Variable> wanted = {gadget.whenTrue, gadget.whenFalse};
        if (gadget.key) {
            wanted.insert(wanted.begin(), *gadget.key);
        }
        if (const std::optional<Variable> next = firstFree(wanted, taken)) {
            return next;
        }
    }
    return anyFree(encoding, taken);
}

}  // namespace gadgetry::schaefer
