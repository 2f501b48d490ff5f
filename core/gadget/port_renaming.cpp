#include "core/gadget/contract.hpp"
#include "core/logic/lexer.hpp"

namespace gadgetry {

namespace {

class PortRenaming {
public:
    PortRenaming(const std::string& from, const std::string& to) : from_(from), to_(to) {}

    void applyTo(Machine& machine) const {
        for (Machine::State& state : machine.states) {
            Readings shows;
            for (const auto& [port, value] : state.shows) {
                shows[name(port)] = value;
            }
            state.shows = shows;
        }
        for (Machine::Transition& transition : machine.transitions) {
            transition.event = event(transition.event);
        }
    }

    void applyTo(Rule& rule) const {
        Rule renamed{formula(rule.holds), rule.hidden};
        for (const auto& [bit, text] : rule.guards) {
            renamed.guards[name(bit)] = formula(text);
        }
        for (const auto& [passage, text] : rule.passes) {
            renamed.passes[event(passage)] = formula(text);
        }
        rule = renamed;
    }

private:
    std::string name(const std::string& old) const { return old == from_ ? to_ : old; }

    std::string event(const std::string& old) const {
        if (const std::size_t arrow = old.find('>'); arrow != std::string::npos) {
            return name(old.substr(0, arrow)) + ">" + name(old.substr(arrow + 1));
        }
        const bool isSignal = old.starts_with('+') || old.starts_with('-');
        return isSignal ? old.front() + name(old.substr(1)) : old;
    }

    /// All else stays as it was typed, and so does a text that cannot be read.
    std::string formula(const std::string& old) const {
        const Result<std::string> renamed = guarded([&] {
            std::string text;
            std::size_t copied = 0;
            Lexer lexer(old);
            for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
                if (token.kind == TokenKind::Name && token.name == from_) {
                    text += old.substr(copied, token.where.offset - copied) + to_;
                    copied = token.where.offset + token.where.length;
                }
            }
            return text + old.substr(copied);
        });
        return renamed ? *renamed : old;
    }

    const std::string& from_;
    const std::string& to_;
};

}  // namespace

Contract withPortRenamed(Contract contract, const std::string& from, const std::string& to) {
    const PortRenaming renaming(from, to);
    if (auto* machine = std::get_if<Machine>(&contract)) {
        renaming.applyTo(*machine);
    } else if (auto* rule = std::get_if<Rule>(&contract)) {
        renaming.applyTo(*rule);
    }
    return contract;
}

}  // namespace gadgetry
