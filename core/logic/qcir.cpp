#include <algorithm>
#include <map>
#include <set>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/names.hpp"

namespace gadgetry {
namespace {

/// `keyword(bound; arguments)`, as gates, quantifier blocks and the output all read.
struct Statement {
    std::string keyword;
    std::vector<std::string_view> bound;
    std::vector<std::string_view> arguments;
    Location where;
};

bool isQcirName(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_';
    });
}

std::string_view withoutSign(std::string_view literal) {
    return literal.starts_with('-') ? trimmed(literal.substr(1)) : literal;
}

std::vector<std::string_view> splitArguments(std::string_view text, Location where) {
    std::vector<std::string_view> arguments;
    while (!trimmed(text).empty()) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::string_view argument = trimmed(text.substr(0, comma));
        if (!isQcirName(withoutSign(argument))) {
            refuse(msg("formula", "“%1” is not a name of letters, digits and underscores.")
                       .arg(excerpt(argument)),
                   where);
        }
        arguments.push_back(argument);
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return arguments;
}

Statement parseStatement(std::string_view text, Location where) {
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')')) {
        refuse(msg("formula", "A line such as “g = and(a, -b)” or “exists(a, b)” belongs here."),
               where);
    }
    Statement statement{lowered(trimmed(text.substr(0, open))), {}, {}, where};
    std::string_view inside = text.substr(open + 1, text.size() - open - 2);
    if (const std::size_t semicolon = inside.find(';'); semicolon != std::string_view::npos) {
        statement.bound = splitArguments(inside.substr(0, semicolon), where);
        inside.remove_prefix(semicolon + 1);
    }
    statement.arguments = splitArguments(inside, where);
    return statement;
}

Connective connectiveOf(const Statement& gate) {
    struct Shape {
        Connective connective;
        std::optional<int> inputs;
    };

    static const std::map<std::string, Shape> shapes = {
        {"and", {Connective::And, {}}},      {"or", {Connective::Or, {}}},
        {"xor", {Connective::Xor, 2}},       {"ite", {Connective::Ite, 3}},
        {"exists", {Connective::Exists, 1}}, {"forall", {Connective::Forall, 1}}};
    const auto found = shapes.find(gate.keyword);
    if (found == shapes.end()) {
        refuse(msg("formula", "“%1” is not a gate: use and, or, xor, ite, exists or forall.")
                   .arg(excerpt(gate.keyword)),
               gate.where);
    }
    const Shape& shape = found->second;
    if (shape.inputs && *shape.inputs != countOf(gate.arguments)) {
        refuse(msg("formula", "The number of inputs of a gate “%1” must be %2.")
                   .arg(gate.keyword)
                   .arg(*shape.inputs),
               gate.where);
    }
    if (!gate.bound.empty() && !Gate{shape.connective}.quantifies()) {
        refuse(msg("formula", "Only exists and forall gates hold a semicolon."), gate.where);
    }
    return shape.connective;
}

class QcirReader {
public:
    explicit QcirReader(Warnings& warnings) : warnings_(warnings) {}

    Formula read(std::string_view text) {
        for (LineReader lines(text); lines.next();) {
            const std::string_view line = trimmed(lines.line().substr(0, lines.line().find('#')));
            if (!line.empty()) {
                readLine(line, lines.where());
            }
        }
        if (!output_) {
            refuse(msg("formula", "The line “output(…)” is missing."),
                   locate(text, trimmed(text).size()));
        }
        const Statement output = *output_;
        // Free variables are outermost, wherever their line stands.
        std::ranges::stable_partition(
            blocks_, [](const Statement& block) { return block.keyword == "free"; });
        for (const Statement& block : blocks_) {
            bind(block);
        }
        build(withoutSign(output.arguments.front()));
        circuit_.output = signalOf(output.arguments.front(), output.where);
        formula_.matrix = std::move(circuit_);
        names_.moveInto(formula_, "");
        const std::vector<Variable> unbound = finishFormula(formula_);
        if (!unbound.empty()) {
            warnings_.push_back({freeVariableWarning(formula_, unbound)});
        }
        return std::move(formula_);
    }

private:
    struct Definition {
        Statement statement;
        bool begun = false;
        std::optional<Signal> signal = {};
    };

    void readLine(std::string_view line, Location where) {
        const bool first = blocks_.empty() && gates_.empty() && !output_;
        const std::string word = lowered(wordsOf(line).front());
        const bool misspelt = word == "exists" || word == "forall" || word == "free" ||
                              word == "output" || line.ends_with(')');
        if (first && !misspelt && line.find_first_of("(=") == std::string_view::npos) {
            warnings_.push_back({msg("formula", "This text above the header was skipped."), where});
            return;
        }
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
            define(trimmed(line.substr(0, equals)), parseStatement(line.substr(equals + 1), where));
            return;
        }
        Statement statement = parseStatement(line, where);
        if (statement.keyword == "output") {
            if (output_ || statement.arguments.size() != 1) {
                refuse(msg("formula", "A circuit has exactly one output."), where);
            }
            output_ = std::move(statement);
        } else if (statement.bound.empty() &&
                   (statement.keyword == "exists" || statement.keyword == "forall" ||
                    statement.keyword == "free")) {
            if (statement.keyword == "free" && !blocks_.empty() &&
                blocks_.back().keyword != "free") {
                warnings_.push_back(
                    {msg("formula", "Free variables are outermost, though this line comes later."),
                     where});
            }
            blocks_.push_back(std::move(statement));
        } else {
            refuse(
                msg("formula", "A line such as “g = and(a, -b)” or “exists(a, b)” belongs here."),
                where);
        }
    }

    void define(std::string_view name, const Statement& statement) {
        if (!isQcirName(name)) {
            refuse(msg("formula", "“%1” is not a name of letters, digits and underscores.")
                       .arg(excerpt(name)),
                   statement.where);
        }
        connectiveOf(statement);
        const auto [entry, added] = gates_.try_emplace(name, Definition{statement});
        const Statement& earlier = entry->second.statement;
        if (!added &&
            (earlier.keyword != statement.keyword || earlier.arguments != statement.arguments ||
             earlier.bound != statement.bound)) {
            refuse(msg("formula", "The gate %1 is already defined differently on line %2.")
                       .arg(name)
                       .arg(earlier.where.line),
                   statement.where);
        }
    }

    Variable variableOf(std::string_view name, Location where) {
        if (gates_.contains(name) || name.starts_with('-')) {
            refuse(msg("formula", "%1 cannot be quantified, since it is not a variable.").arg(name),
                   where);
        }
        return names_.intern(name, where);
    }

    void bind(const Statement& block) {
        for (const std::string_view name : block.arguments) {
            const Variable variable = variableOf(name, block.where);
            if (!bound_.insert(variable).second) {
                refuse(msg("formula", "The variable %1 is quantified twice.").arg(name),
                       block.where);
            }
            formula_.prefix.push_back(
                {block.keyword == "forall" ? Quantifier::Forall : Quantifier::Exists, variable});
        }
    }

    Signal signalOf(std::string_view literal, Location where) {
        const auto gate = gates_.find(withoutSign(literal));
        const Signal signal = gate == gates_.end()
                                  ? Signal{false, names_.intern(withoutSign(literal), where).value}
                                  : gate->second.signal.value_or(Signal());
        return literal.starts_with('-') ? !signal : signal;
    }

    /// Adds the gates below `top` inputs first, since real files use gates before defining them.
    void build(std::string_view top) {
        std::vector<std::string_view> pending = {top};
        while (!pending.empty()) {
            const auto found = gates_.find(pending.back());
            if (found == gates_.end() || found->second.signal) {
                pending.pop_back();
            } else if (found->second.begun) {
                found->second.signal = circuit_.add(gateOf(found->second.statement));
            } else {
                found->second.begun = true;
                pushInputs(found->second.statement, pending);
            }
        }
    }

    void pushInputs(const Statement& statement, std::vector<std::string_view>& pending) const {
        for (auto argument = statement.arguments.rbegin(); argument != statement.arguments.rend();
             ++argument) {
            const auto input = gates_.find(withoutSign(*argument));
            if (input == gates_.end() || input->second.signal) {
                continue;
            }
            if (input->second.begun) {
                refuse(msg("formula", "The gate %1 depends on itself.").arg(input->first),
                       statement.where);
            }
            pending.push_back(input->first);
        }
    }

    Gate gateOf(const Statement& statement) {
        Gate gate{connectiveOf(statement)};
        for (const std::string_view name : statement.bound) {
            gate.bound.push_back(variableOf(name, statement.where));
        }
        for (const std::string_view argument : statement.arguments) {
            gate.inputs.push_back(signalOf(argument, statement.where));
        }
        return gate;
    }

    Warnings& warnings_;
    std::vector<Statement> blocks_;
    std::optional<Statement> output_;
    std::map<std::string_view, Definition> gates_;
    std::set<Variable> bound_;
    VariableNames names_;
    Circuit circuit_;
    Formula formula_;
};

std::string variableList(const std::vector<Variable>& variables) {
    std::vector<std::string> numbers;
    numbers.reserve(variables.size());
    for (const Variable variable : variables) {
        numbers.push_back(std::to_string(variable.value));
    }
    return joined(numbers, ", ");
}

std::string qcirName(Signal signal) {
    return std::string(signal.negated ? "-" : "") + (signal.isGate ? "g" : "") +
           std::to_string(signal.index);
}

std::string qcirGate(Gate gate) {
    std::string opening;
    switch (gate.connective) {
        case Connective::And:
            opening = "and(";
            break;
        case Connective::Or:
        case Connective::Implies:
            opening = "or(";
            break;
        case Connective::Xor:
        case Connective::Iff:
            opening = "xor(";
            break;
        case Connective::Ite:
            opening = "ite(";
            break;
        case Connective::Exists:
            opening = "exists(" + variableList(gate.bound) + "; ";
            break;
        case Connective::Forall:
            opening = "forall(" + variableList(gate.bound) + "; ";
            break;
    }
    if (gate.connective == Connective::Implies || gate.connective == Connective::Iff) {
        gate.inputs.front() = !gate.inputs.front();
    }
    std::vector<std::string> inputs;
    inputs.reserve(gate.inputs.size());
    for (const Signal input : gate.inputs) {
        inputs.push_back(qcirName(input));
    }
    return opening + joined(inputs, ", ") + ")";
}

}  // namespace

Result<Formula> readQcir(std::string_view text, Warnings& warnings) {
    return guarded([&] {
        // Counting the definitions takes a moment, and reading them seconds.
        if (std::ranges::count(text, '=') > limits::gates &&
            std::ranges::count(text, '(') > limits::gates) {
            refuse(msg("formula", "The formula needs more than the limit of %1 gates.")
                       .arg(limits::gates));
        }
        return QcirReader(warnings).read(text);
    });
}

std::string writeQcir(const Formula& formula) {
    std::string text = "#QCIR-G14\n";
    for (const Block& block : blocksOf(formula.prefix)) {
        text += (block.quantifier == Quantifier::Exists ? "exists(" : "forall(") +
                variableList(block.variables) + ")\n";
    }
    const Circuit circuit = circuitOf(formula);
    text += "output(" + qcirName(circuit.output) + ")\n";
    for (int gate = 0; gate < countOf(circuit.gates); ++gate) {
        text += qcirName({true, gate}) + " = " + qcirGate(circuit.gates[gate]) + "\n";
    }
    return text;
}

}  // namespace gadgetry
