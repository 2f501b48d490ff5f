#include "core/gadget/contract.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/gadget/standard_contracts.hpp"
#include "core/logic/formats.hpp"

namespace gadgetry {

namespace {

using Bits = unsigned;

/// A formula without quantifiers over the bits of a rule.
class Condition {
public:
    Condition(const std::string& text, const std::vector<std::string>& bits) {
        Warnings unquantified;
        const Result<Formula> formula = readTypedFormula(text, unquantified);
        if (!formula) {
            refuse(msg("lab", "The condition “%1” cannot be read. %2")
                       .arg(excerpt(text))
                       .arg(formula.error().cause));
        }
        circuit_ = circuitOf(*formula);
        // Below a connective, a written quantifier cannot be mistaken for one that binds a free
        // variable.
        if (const Result<Formula> negated =
                readTypedFormula("true -> (" + text + "\n)", unquantified);
            !negated || !negated->isPrenex()) {
            refuse(
                msg("lab", "A condition has no quantifiers, but “%1” has one.").arg(excerpt(text)));
        }
        masks_.resize(formula->variableCount() + 1);
        for (const Binding& binding : formula->prefix) {
            const std::string name = formula->name(binding.variable);
            const auto bit = std::ranges::find(bits, name);
            if (bit == bits.end()) {
                refuse(
                    msg("lab",
                        "The contract speaks of “%1”, which is no signal port and no hidden bit.")
                        .arg(name));
            }
            masks_[binding.variable.value] = 1U << (bit - bits.begin());
        }
    }

    bool holdsIn(Bits state) const {
        std::vector<bool> outputs;
        const auto valueOf = [&](Signal signal) {
            return (signal.isGate ? outputs[signal.index] : (state & masks_[signal.index]) != 0) !=
                   signal.negated;
        };
        outputs.reserve(circuit_.gates.size());
        for (const Gate& gate : circuit_.gates) {
            const std::vector<Signal>& in = gate.inputs;
            switch (gate.connective) {
                case Connective::And:
                    outputs.push_back(std::ranges::all_of(in, valueOf));
                    break;
                case Connective::Or:
                    outputs.push_back(std::ranges::any_of(in, valueOf));
                    break;
                case Connective::Xor:
                    outputs.push_back(valueOf(in[0]) != valueOf(in[1]));
                    break;
                case Connective::Iff:
                    outputs.push_back(valueOf(in[0]) == valueOf(in[1]));
                    break;
                case Connective::Implies:
                    outputs.push_back(!valueOf(in[0]) || valueOf(in[1]));
                    break;
                default:
                    outputs.push_back(valueOf(in[valueOf(in[0]) ? 1 : 2]));
            }
        }
        return valueOf(circuit_.output);
    }

private:
    Circuit circuit_;
    std::vector<Bits> masks_;
};

class RuleExpansion {
public:
    RuleExpansion(const Rule& rule, const Interface& ports)
        : signals_(countOf(ports.switches)), bits_(bitsOf(rule, ports)), holds_(rule.holds, bits_) {
        for (const auto& [bit, text] : rule.guards) {
            if (std::ranges::count(bits_, bit) == 0) {
                refuse(
                    msg("lab",
                        "The contract speaks of “%1”, which is no signal port and no hidden bit.")
                        .arg(bit));
            }
            guards_.try_emplace(bit, text, bits_);
        }
        for (const auto& [event, text] : rule.passes) {
            passes_.try_emplace(event, text, bits_);
        }
        for (int bit = 0; bit < signals_; ++bit) {
            start_ |= ports.start.at(bits_[bit]) ? 1U << bit : 0;
        }
    }

    Machine expand() {
        if (!holds_.holdsIn(start_)) {
            refuse(msg("lab", "The contract does not allow the ports to start as they do."));
        }
        stateOf(start_);
        for (MachineState state; state.value < countOf(order_); ++state.value) {
            const Bits before = order_[state.value];
            for (int bit = 0; bit < countOf(bits_); ++bit) {
                const Bits after = before ^ 1U << bit;
                const auto guard = guards_.find(bits_[bit]);
                if (holds_.holdsIn(after) &&
                    (guard == guards_.end() || guard->second.holdsIn(before))) {
                    const std::string event = (after > before ? "+" : "-") + bits_[bit];
                    machine_.transitions.push_back(
                        {state, bit < signals_ ? event : "", stateOf(after)});
                }
            }
            for (const auto& [event, condition] : passes_) {
                if (condition.holdsIn(before)) {
                    machine_.transitions.push_back({state, event, state});
                }
            }
        }
        return machine_;
    }

private:
    static std::vector<std::string> bitsOf(const Rule& rule, const Interface& ports) {
        std::vector<std::string> bits = ports.switches;
        bits.insert(bits.end(), rule.hidden.begin(), rule.hidden.end());
        if (countOf(bits) > mostContractBits) {
            refuse(msg("lab", "A contract has at most %1 signals and hidden bits.")
                       .arg(mostContractBits));
        }
        return bits;
    }

    /// A state is called after the bits that are on in it.
    MachineState stateOf(Bits bits) {
        const auto [entry, added] = states_.try_emplace(bits, countOf(order_));
        if (added) {
            std::vector<std::string> on;
            for (int bit = 0; bit < countOf(bits_); ++bit) {
                if ((bits >> bit & 1U) != 0) {
                    on.push_back(bits_[bit]);
                }
            }
            order_.push_back(bits);
            machine_.states.push_back({on.empty() ? "∅" : joined(on, " ")});
        }
        return entry->second;
    }

    int signals_;
    std::vector<std::string> bits_;
    Condition holds_;
    std::map<std::string, Condition> guards_;
    std::map<std::string, Condition> passes_;
    Bits start_ = 0;
    std::map<Bits, MachineState> states_;
    std::vector<Bits> order_;
    Machine machine_;
};

}  // namespace

bool canHappen(const std::string& event, const Interface& ports) {
    const auto isWay = [&](const std::string& name) {
        return std::ranges::count(ports.ways, name) > 0;
    };
    if (const std::size_t arrow = event.find('>'); arrow != std::string::npos) {
        const std::string end = event.substr(arrow + 1);
        return isWay(event.substr(0, arrow)) && (isWay(end) || end == "first" || end == "second");
    }
    if (ports.hasSupplies && event.starts_with('+') && isWay(event.substr(1))) {
        return true;
    }
    return event.empty() || event == "goal" || std::ranges::count(ports.otherEvents, event) > 0 ||
           ((event.front() == '+' || event.front() == '-') &&
            ports.start.contains(event.substr(1)));
}

Contract spelledOut(const Contract& contract, const Interface& ports) {
    const auto* standard = std::get_if<StandardContract>(&contract);
    return standard != nullptr ? spellOut(*standard, ports) : contract;
}

Event visitEvent(const std::string& entry, const std::string& exit) {
    return {.name = entry + ">" + exit, .erasable = entry == exit};
}

bool isTurningBack(std::string_view event) {
    const std::size_t arrow = event.find('>');
    return arrow != std::string_view::npos && event.substr(0, arrow) == event.substr(arrow + 1);
}

bool Machine::matches(const Transition& transition, const Event& event) const {
    return transition.event == event.name &&
           (!transition.tempo || transition.tempo == event.tempo) &&
           (!transition.phase || transition.phase == event.phase) &&
           std::ranges::includes(event.shows, states[transition.to.value].shows);
}

Machine machineOf(const Contract& contract, const Interface& ports) {
    const Contract full = spelledOut(contract, ports);
    const auto* rule = std::get_if<Rule>(&full);
    Machine machine =
        rule != nullptr ? RuleExpansion(*rule, ports).expand() : std::get<Machine>(full);
    for (const Machine::Transition& transition : machine.transitions) {
        if (!canHappen(transition.event, ports)) {
            refuse(
                msg("lab",
                    "The contract has the event “%1”, which cannot happen at this gadget's ports.")
                    .arg(eventText(excerpt(transition.event))));
        }
    }
    return machine;
}

std::set<Readings> reachableSignals(const Contract& contract, const Interface& ports) {
    const Machine machine = machineOf(contract, ports);
    std::multimap<MachineState, const Machine::Transition*> leaving;
    for (const Machine::Transition& transition : machine.transitions) {
        leaving.emplace(transition.from, &transition);
    }
    std::set<Readings> values;
    std::set<std::pair<MachineState, Readings>> seen = {{MachineState(0), ports.start}};
    for (std::vector pending(seen.begin(), seen.end()); !pending.empty();) {
        const auto [state, before] = pending.back();
        pending.pop_back();
        values.insert(before);
        for (auto [entry, end] = leaving.equal_range(state); entry != end; ++entry) {
            const std::string& event = entry->second->event;
            Readings after = before;
            if (!event.empty() && after.contains(event.substr(1))) {
                after[event.substr(1)] = event.front() == '+';
            }
            if (seen.emplace(entry->second->to, after).second) {
                pending.emplace_back(entry->second->to, after);
            }
        }
    }
    return values;
}

Message whyNoPortName(std::string_view name) {
    constexpr int longest = 24;
    const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    if (name.empty() || std::ranges::count_if(name, startsCharacter) > longest) {
        return msg("lab", "A port's name has 1 to %1 characters.").arg(longest);
    }
    if (name == "first" || name == "second") {
        return msg("lab", "In a contract, “first” and “second” are the players.");
    }
    if (trimmed(name) != name || withoutControlCharacters(std::string(name)) != name ||
        name.find_first_of("\t\r\n") != std::string_view::npos) {
        return msg("lab", "A port's name is one line, with no blank at either end.");
    }
    for (const std::string_view sign : {">", "→", "+", "−", "=", ",", ":"}) {
        if (name.find(sign) != std::string_view::npos) {
            return msg("lab", "Contracts use “%1” for themselves, so a port's name cannot hold it.")
                .arg(std::string(sign));
        }
    }
    if (name.starts_with('-') || name.ends_with('-')) {
        return msg("lab", "A port's name cannot begin or end with “-”, which contracts use.");
    }
    return {};
}

Message whyNoSignalName(std::string_view name) {
    if (Message objection = whyNoPortName(name); !objection.empty()) {
        return objection;
    }
    Warnings unquantified;
    const Result<Formula> formula = readTypedFormula(name, unquantified);
    if (formula && formula->prefix.size() == 1 &&
        formula->name(formula->prefix.front().variable) == name) {
        return {};
    }
    return msg("lab",
               "“%1” is a signal, and formulas must be able to name it: begin with a letter, use "
               "only letters, digits and _, and avoid words such as “and”.")
        .arg(std::string(name));
}

std::string typedEvent(std::string_view text) {
    std::string event(trimmed(text));
    for (const auto& [typed, plain] :
         {std::pair<std::string_view, std::string_view>("→", ">"), {"−", "-"}, {"->", ">"}}) {
        if (const std::size_t at = event.find(typed); at != std::string::npos) {
            event.replace(at, typed.size(), plain);
        }
    }
    // Blanks inside a port's name belong to it.
    const std::size_t sign = event.starts_with('+') || event.starts_with('-') ? 0 : event.find('>');
    if (sign == std::string::npos) {
        return event;
    }
    const std::string_view whole = event;
    return std::string(trimmed(whole.substr(0, sign))) + event[sign] +
           std::string(trimmed(whole.substr(sign + 1)));
}

std::string eventText(std::string_view event) {
    std::string text;
    for (const char letter : event) {
        if (letter == '>') {
            text += " → ";
        } else if (letter == '-' && text.empty()) {
            text += "−";
        } else {
            text += letter;
        }
    }
    return text;
}

}  // namespace gadgetry
