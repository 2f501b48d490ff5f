#pragma once

#include <optional>
#include <vector>

#include "core/logic/formula.hpp"

/// A prenex CNF as a positive CNF, which Red wins exactly if the former is true. The construction
/// is ours, and docs/schaefer.md explains it.
///
///   opening   (start)
///   ∀x        (T ∨ F) (T ∨ K ∨ S) (F ∨ K ∨ S)
///   ∃x        (T ∨ F ∨ G) (T ∨ S ∨ G) (F ∨ S ∨ G)
///   clause    its literals as T or F, and the guards of its existential variables
///
/// T and F are the values, of which Red's one counts, K is the key and S the sink. The guard G is
/// the variable's own key and the keys of all earlier universal variables.
namespace gadgetry::schaefer {

/// A part that is left out on purpose, to show why it is needed.
enum class Omission : std::uint8_t {
    None,
    Opening,
    ForallSink,
    ExistsSink,
    EarlierKeys,
    ClauseGuards
};

struct EncodingOptions {
    /// With a variable in no clause, if that is what makes their number even.
    bool isEven = false;
    Omission omission = Omission::None;
};

struct QuantifierGadget {
    Binding source;
    Variable whenTrue = {};
    Variable whenFalse = {};
    /// A leading ∃ needs no key, nor does a ∀ that no ∃ waits for.
    std::optional<Variable> key = {};
    /// Where nothing comes after that Red could spoil with a spare move, there is none.
    std::optional<Variable> sink = {};
    /// How many of the universal variables' keys are in its guard.
    int earlierKeys = 0;

    bool isExistential() const { return source.quantifier == Quantifier::Exists; }

    Variable valueFor(bool value) const { return value ? whenTrue : whenFalse; }

    /// What the side that chooses takes for a value, if it has one. White takes the opposite.
    std::optional<Variable> takenFor(std::optional<bool> value) const {
        return value ? std::optional(valueFor(*value == isExistential())) : std::nullopt;
    }

    /// In the order of their numbers.
    std::vector<Variable> variables() const;
};

/// Which variable is what. It takes linear room; the clauses, which may take quadratic room, are
/// made on request.
class Encoding {
public:
    Encoding(const Formula& source, EncodingOptions options);

    const std::optional<Variable>& opening() const { return opening_; }

    /// In the order of the prefix.
    const std::vector<QuantifierGadget>& gadgets() const { return gadgets_; }

    const std::optional<Variable>& spare() const { return spare_; }

    int variableCount() const { return countOf(names_); }

    const QuantifierGadget& gadgetOf(Variable source) const {
        return gadgets_[places_[source.value]];
    }

    /// With its own key last. Empty for a universal variable.
    std::vector<Variable> guardOf(const QuantifierGadget& gadget) const;

    Cnf clausesOf(const QuantifierGadget& gadget) const;
    /// The values, without repeats, and then the guards.
    Clause clauseFor(const Clause& source) const;

    /// The opening's clause, the gadgets' in order, and then one for each of the source's.
    Formula formulaFor(const Cnf& source) const;

private:
    Variable add(std::string name);
    void addGadget(Binding binding, const std::string& name, bool hasKey, bool hasSink);

    Omission omission_;
    std::vector<std::string> names_;
    std::optional<Variable> opening_;
    std::vector<QuantifierGadget> gadgets_;
    std::optional<Variable> spare_;
    std::vector<Variable> universalKeys_;
    /// Of each source variable's gadget, by the variable's number.
    std::vector<int> places_;
};

}  // namespace gadgetry::schaefer
