#include "core/explain/contract_words.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/gadget/standard_contracts.hpp"
#include "core/logic/formats.hpp"

namespace gadgetry {
namespace {

const EventWords& wordsOfGame(const Game& game) {
    return game.workbench()->options().words;
}

/// A port may be called "in" or "on", which would not be told from the sentence around it.
Message inQuotes(const std::string& port) {
    return msg("explain", "“%1”").arg(port);
}

Message sentenceFor(const std::string& event, const EventWords& words) {
    if (event.starts_with('+') || event.starts_with('-')) {
        return (event.front() == '+' ? words.switchedOn : words.switchedOff)
            .arg(inQuotes(event.substr(1)));
    }
    const std::size_t arrow = event.find('>');
    if (arrow == std::string::npos) {
        return event == "goal" ? msg("explain", "The gadget's own goal is reached.")
                               : msg("explain", "That is the event “%1”.").arg(event);
    }
    const std::string exit = event.substr(arrow + 1);
    if (exit == "first" || exit == "second") {
        return exit == "first" ? words.firstWins : words.secondWins;
    }
    return (isTurningBack(event) ? words.turningBack : words.passage)
        .arg(inQuotes(event.substr(0, arrow)))
        .arg(inQuotes(exit));
}

/// Says a condition of a rule in words: "a is open or b is closed".
class ConditionWords {
public:
    ConditionWords(const std::string& text, const Rule& rule, const EventWords& words)
        : hidden_(rule.hidden), words_(words) {
        Warnings unquantified;
        formula_ = orRefuse(readTypedFormula(text, unquantified));
        circuit_ = circuitOf(formula_);
    }

    bool isAlwaysTrue() const { return parts().empty(); }

    Message whole() const { return say(circuit_.output, 0); }

    /// One for each operand of an outermost "and".
    std::vector<Message> parts() const {
        const Signal output = circuit_.output;
        const bool isConjunction = output.isGate && !output.negated &&
                                   circuit_.gates[output.index].connective == Connective::And;
        std::vector<Message> all;
        for (const Signal part :
             isConjunction ? circuit_.gates[output.index].inputs : std::vector{output}) {
            all.push_back(say(part, 0));
        }
        return all;
    }

private:
    Message sayBit(Signal signal) const {
        const std::string name = formula_.name(Variable(signal.index));
        if (std::ranges::count(hidden_, name) > 0) {
            return (signal.negated ? msg("explain", "%1 is off") : msg("explain", "%1 is on"))
                .arg(name);
        }
        return msg("explain", "%1 is %2").arg(name).arg(signal.negated ? words_.off : words_.on);
    }

    static Message patternOf(Connective connective) {
        switch (connective) {
            case Connective::And:
                return msg("explain", "%1 and %2");
            case Connective::Or:
                return msg("explain", "%1 or %2");
            case Connective::Xor:
                return msg("explain", "either %1 or %2");
            case Connective::Iff:
                return msg("explain", "%1 exactly if %2");
            default:
                return msg("explain", "if %1, then %2");
        }
    }

    Message say(Signal signal, int depth) const {
        constexpr int deepest = 6;
        constexpr std::size_t mostOperands = 12;
        if (!signal.isGate) {
            return sayBit(signal);
        }
        const Gate& gate = circuit_.gates[signal.index];
        if (gate.inputs.empty()) {
            return (gate.connective == Connective::And) != signal.negated ? msg("explain", "true")
                                                                          : msg("explain", "false");
        }
        if (depth > deepest || gate.inputs.size() > mostOperands ||
            gate.connective == Connective::Ite) {
            return Message::verbatim("…");
        }
        const int inner = gate.inputs.size() > 1 ? depth + 1 : depth;
        Message text = say(gate.inputs.front(), inner);
        for (const Signal input : std::span(gate.inputs).subspan(1)) {
            text = patternOf(gate.connective).arg(text).arg(say(input, inner));
        }
        if (signal.negated) {
            return msg("explain", "not (%1)").arg(text);
        }
        return depth > 0 && gate.inputs.size() > 1 ? msg("explain", "(%1)").arg(text) : text;
    }

    const std::vector<std::string>& hidden_;
    const EventWords& words_;
    Formula formula_;
    Circuit circuit_;
};

std::string reverseOf(const std::string& event) {
    const std::size_t arrow = event.find('>');
    return arrow == std::string::npos ? "" : event.substr(arrow + 1) + ">" + event.substr(0, arrow);
}

}  // namespace

Message eventInWords(const Event& event, const EventWords& words) {
    std::vector<std::string> on;
    for (const auto& [indicator, isOn] : event.shows) {
        if (isOn) {
            on.push_back(indicator);
        }
    }
    return followedBy(sentenceFor(event.name, words),
                      on.empty() ? Message() : words.readings.arg(joined(on, ", ")));
}

Message eventTitle(const std::string& event, const Game& game) {
    if (event.starts_with('+') || event.starts_with('-')) {
        const EventWords& words = wordsOfGame(game);
        return msg("explain", "%1: %2")
            .arg(event.substr(1))
            .arg(event.front() == '+' ? words.on : words.off);
    }
    for (const auto& [ending, side] :
         {std::pair(">first", Side::First), {">second", Side::Second}}) {
        if (event.ends_with(ending)) {
            return msg("explain", "%1 → %2")
                .arg(event.substr(0, event.find('>')))
                .arg(game.descriptor().side(side).wins);
        }
    }
    return Message::verbatim(eventText(event));
}

Message attemptTitle(const std::string& event, const Game& game) {
    const std::size_t arrow = event.find('>');
    if (arrow == std::string::npos || isTurningBack(event)) {
        return msg("explain", "Try %1").arg(eventTitle(event, game));
    }
    return msg("explain", "Go from %1 to %2")
        .arg(inQuotes(event.substr(0, arrow)))
        .arg(inQuotes(event.substr(arrow + 1)));
}

std::vector<Message> ruleInWords(const Rule& rule, const Game& game, bool withHolds) {
    const auto conditionOf = [&](const std::string& text) {
        return ConditionWords(text, rule, wordsOfGame(game));
    };
    std::vector<Message> sentences;
    for (const auto& [event, text] : rule.passes) {
        const auto back = rule.passes.find(reverseOf(event));
        const bool bothWays =
            back != rule.passes.end() && back->second == text && back->first != event;
        if (bothWays && back->first < event) {
            continue;
        }
        const std::size_t arrow = event.find('>');
        const std::string way =
            bothWays ? event.substr(0, arrow) + " ↔ " + event.substr(arrow + 1) : eventText(event);
        const ConditionWords condition = conditionOf(text);
        sentences.push_back((condition.isAlwaysTrue() ? msg("explain", "%1 at any time.")
                                                      : msg("explain", "%1 exactly while %2."))
                                .arg(way)
                                .arg(condition.whole()));
    }
    if (!rule.hidden.empty()) {
        sentences.push_back(msg("explain", "The gadget remembers these bits, all off at first: %1.")
                                .arg(joined(rule.hidden, ", ")));
    }
    for (const Message& part :
         withHolds ? conditionOf(rule.holds).parts() : std::vector<Message>()) {
        sentences.push_back(msg("explain", "Always: %1.").arg(part));
    }
    for (const auto& [bit, text] : rule.guards) {
        sentences.push_back(
            msg("explain", "%1 changes only while %2.").arg(bit).arg(conditionOf(text).whole()));
    }
    if (sentences.empty() && withHolds) {
        sentences.push_back(msg("explain", "Every signal can change at any time."));
    }
    return sentences;
}

Message contractInWords(const Gadget& gadget) {
    const Contract& contract = gadget.design.contract;
    if (const auto* standard = std::get_if<StandardContract>(&contract)) {
        return describe(*standard, gadget.game->workbench()->interfaceOf(gadget));
    }
    const auto* rule = std::get_if<Rule>(&contract);
    if (rule == nullptr) {
        return msg("explain", "The plays show each thing that its contract lets it do.");
    }
    constexpr std::size_t mostSentences = 6;
    std::vector<Message> sentences = ruleInWords(*rule, *gadget.game, true);
    if (sentences.size() > mostSentences) {
        sentences.resize(mostSentences);
        sentences.push_back(Message::verbatim("…"));
    }
    Message all;
    for (const Message& sentence : sentences) {
        all = followedBy(all, sentence);
    }
    return all;
}

}  // namespace gadgetry
