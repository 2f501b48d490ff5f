#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/id.hpp"

namespace gadgetry {

/// Numbered from 1, as in DIMACS. Every normal form keeps the numbers that it was given.
using Variable = Id<struct VariableTag>;

struct Literal {
    int dimacs = 0;

    static Literal of(Variable variable, bool value) {
        return {value ? variable.value : -variable.value};
    }

    Variable variable() const { return Variable(std::abs(dimacs)); }

    bool positive() const { return dimacs > 0; }

    Literal operator!() const { return {-dimacs}; }

    auto operator<=>(const Literal&) const = default;
};

using Clause = std::vector<Literal>;
using Cnf = std::vector<Clause>;

enum class Quantifier : std::uint8_t { Exists, Forall };

inline Quantifier dual(Quantifier quantifier) {
    return quantifier == Quantifier::Exists ? Quantifier::Forall : Quantifier::Exists;
}

struct Binding {
    Quantifier quantifier = Quantifier::Exists;
    Variable variable;

    bool operator==(const Binding&) const = default;
};

/// Neighbouring variables of a prefix that have the same quantifier.
struct Block {
    Quantifier quantifier = Quantifier::Exists;
    std::vector<Variable> variables;
};

std::vector<Block> blocksOf(const std::vector<Binding>& prefix);

/// A variable or a gate's output, possibly negated.
struct Signal {
    bool isGate = false;
    int index = 0;
    bool negated = false;

    static Signal of(Literal literal) {
        return {false, literal.variable().value, !literal.positive()};
    }

    Literal literal() const { return Literal::of(Variable(index), !negated); }

    Signal operator!() const { return {isGate, index, !negated}; }

    auto operator<=>(const Signal&) const = default;
};

/// An empty And is true and an empty Or is false. Xor, Iff and Implies take two inputs, Ite three.
enum class Connective : std::uint8_t { And, Or, Xor, Iff, Implies, Ite, Exists, Forall };

struct Gate {
    Connective connective = Connective::And;
    std::vector<Signal> inputs = {};
    std::vector<Variable> bound = {};

    bool quantifies() const {
        return connective == Connective::Exists || connective == Connective::Forall;
    }

    bool operator==(const Gate&) const = default;
};

/// A gate comes after every gate that it reads, so no pass over a circuit needs recursion.
struct Circuit {
    std::vector<Gate> gates;
    Signal output;

    Signal add(Gate gate);
    bool operator==(const Circuit&) const = default;
};

/// A closed quantified Boolean formula. Readers put free variables first in the prefix.
struct Formula {
    /// names[n - 1] is the name of variable n; an empty one reads as "x" and the number.
    std::vector<std::string> names;
    std::vector<Binding> prefix;
    std::variant<Cnf, Circuit> matrix;
    /// What the user typed, if they did, so that their spelling survives a save.
    std::string typed;

    int variableCount() const { return countOf(names); }

    std::string name(Variable variable) const;
    std::string name(Literal literal) const;

    const Cnf* cnf() const { return std::get_if<Cnf>(&matrix); }

    const Circuit* circuit() const { return std::get_if<Circuit>(&matrix); }

    bool isPrenex() const;

    bool operator==(const Formula&) const = default;
};

/// The values given so far, by variable.
class Assignment {
public:
    explicit Assignment(int variableCount = 0) : values_(variableCount + 1) {}

    void set(Literal literal) { values_[literal.variable().value] = literal.positive(); }

    void clear(Variable variable) { values_[variable.value].reset(); }

    std::optional<bool> value(Variable variable) const;
    std::optional<bool> value(Literal literal) const;
    std::optional<bool> value(const Clause& clause) const;

private:
    std::vector<std::optional<bool>> values_;
};

/// The matrix as a circuit, whichever way it is stored.
Circuit circuitOf(const Formula& formula);

/// Completes what a reader found: leading quantifier gates join the prefix, a circuit that is a
/// CNF is stored as one, and free variables are bound. Returns those, and refuses deep nesting.
std::vector<Variable> finishFormula(Formula& formula);

}  // namespace gadgetry
