#include "core/games/schaefer/reduction/encoding.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::schaefer {
namespace {

Clause positiveClause(std::vector<Variable> variables, const std::vector<Variable>& more = {}) {
    variables.insert(variables.end(), more.begin(), more.end());
    Clause clause;
    for (const Variable variable : variables) {
        clause.push_back(Literal::of(variable, true));
    }
    return clause;
}

}  // namespace

std::vector<Variable> QuantifierGadget::variables() const {
    std::vector<Variable> all = {whenTrue, whenFalse};
    for (const std::optional<Variable>& variable : {key, sink}) {
        if (variable) {
            all.push_back(*variable);
        }
    }
    return all;
}

Encoding::Encoding(const Formula& source, EncodingOptions options)
    : omission_(options.omission), places_(source.names.size() + 1) {
    const std::vector<Binding>& prefix = source.prefix;
    int lastExistential = countOf(prefix) - 1;
    while (lastExistential >= 0 && prefix[lastExistential].quantifier != Quantifier::Exists) {
        --lastExistential;
    }
    const bool redChoosesFirst = !prefix.empty() && prefix.front().quantifier == Quantifier::Exists;
    if (!redChoosesFirst && omission_ != Omission::Opening) {
        opening_ = add("start");
    }
    for (int place = 0; place < countOf(prefix); ++place) {
        const std::string name = source.name(prefix[place].variable);
        if (prefix[place].quantifier == Quantifier::Exists) {
            addGadget(prefix[place], name, place > 0,
                      place + 1 < countOf(prefix) && omission_ != Omission::ExistsSink);
        } else {
            const bool isAwaited = place < lastExistential;
            addGadget(prefix[place], name, isAwaited,
                      isAwaited && omission_ != Omission::ForallSink);
        }
    }
    if (options.isEven && names_.size() % 2 != 0) {
        spare_ = add("spare");
    }
}

Variable Encoding::add(std::string name) {
    names_.push_back(std::move(name));
    return Variable(countOf(names_));
}

void Encoding::addGadget(Binding binding, const std::string& name, bool hasKey, bool hasSink) {
    QuantifierGadget gadget{binding, add("T_" + name), add("F_" + name)};
    if (hasKey) {
        gadget.key = add("K_" + name);
    }
    if (hasSink) {
        gadget.sink = add("S_" + name);
    }
    if (gadget.isExistential()) {
        gadget.earlierKeys = omission_ == Omission::EarlierKeys ? 0 : countOf(universalKeys_);
    } else if (gadget.key) {
        universalKeys_.push_back(*gadget.key);
    }
    places_[binding.variable.value] = countOf(gadgets_);
    gadgets_.push_back(gadget);
}

std::vector<Variable> Encoding::guardOf(const QuantifierGadget& gadget) const {
    std::vector<Variable> guard(universalKeys_.begin(),
                                universalKeys_.begin() + gadget.earlierKeys);
    if (gadget.isExistential() && gadget.key) {
        guard.push_back(*gadget.key);
    }
    return guard;
}

Cnf Encoding::clausesOf(const QuantifierGadget& gadget) const {
    const std::vector<Variable> guard = guardOf(gadget);
    Cnf clauses = {positiveClause({gadget.whenTrue, gadget.whenFalse}, guard)};
    if (!gadget.sink) {
        return clauses;
    }
    for (const Variable value : {gadget.whenTrue, gadget.whenFalse}) {
        clauses.push_back(!gadget.isExistential() && gadget.key
                              ? positiveClause({value, *gadget.key, *gadget.sink})
                              : positiveClause({value, *gadget.sink}, guard));
    }
    return clauses;
}

Clause Encoding::clauseFor(const Clause& source) const {
    std::vector<Variable> values;
    std::set<Literal> seen;
    std::set<Variable> keys;
    int earlierKeys = 0;
    for (const Literal literal : source) {
        const QuantifierGadget& gadget = gadgetOf(literal.variable());
        if (seen.insert(literal).second) {
            values.push_back(gadget.valueFor(literal.positive()));
        }
        if (gadget.isExistential() && gadget.key && omission_ != Omission::ClauseGuards) {
            keys.insert(*gadget.key);
            earlierKeys = std::max(earlierKeys, gadget.earlierKeys);
        }
    }
    keys.insert(universalKeys_.begin(), universalKeys_.begin() + earlierKeys);
    return positiveClause(std::move(values), {keys.begin(), keys.end()});
}

Formula Encoding::formulaFor(const Cnf& source) const {
    Formula formula{names_, {}, {}, {}};
    for (Variable variable(1); variable.value <= variableCount(); ++variable.value) {
        formula.prefix.push_back({Quantifier::Exists, variable});
    }
    Cnf cnf;
    if (opening_) {
        cnf.push_back(positiveClause({*opening_}));
    }
    for (const QuantifierGadget& gadget : gadgets_) {
        std::ranges::move(clausesOf(gadget), std::back_inserter(cnf));
    }
    for (const Clause& clause : source) {
        cnf.push_back(clauseFor(clause));
    }
    formula.matrix = std::move(cnf);
    return formula;
}

}  // namespace gadgetry::schaefer
