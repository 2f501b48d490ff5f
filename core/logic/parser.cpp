#include <deque>
#include <ranges>
#include <set>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/lexer.hpp"
#include "core/logic/names.hpp"

namespace gadgetry {
namespace {

/// Recursive descent. From loosest to tightest: iff, implies, or, xor, and, not. A quantifier
/// reaches as far to the right as it can.
class FormulaParser {
public:
    FormulaParser(std::string_view text, Warnings& warnings)
        : text_(text), lexer_(text), warnings_(warnings) {}

    Formula parse() {
        if (peek().kind == TokenKind::End) {
            refuse(msg("formula",
                       "There is no formula yet. Try: exists x forall y: (x | y) & (x | !y)"),
                   peek().where);
        }
        circuit_.output = parseIff();
        if (peek().kind == TokenKind::Close) {
            refuse(msg("formula", "This bracket closes nothing."), peek().where);
        }
        if (peek().kind != TokenKind::End) {
            refuseMissingConnective();
        }
        Formula formula;
        formula.matrix = std::move(circuit_);
        names_.moveInto(formula, "x");
        const std::vector<Variable> unbound = finishFormula(formula);
        if (!unbound.empty()) {
            warnings_.push_back({freeVariableWarning(formula, unbound)});
        }
        formula.typed = trimmed(text_);
        if (formula.typed.ends_with('\\')) {
            // LaTeX's "\ " has lost its blank.
            formula.typed += ' ';
        }
        return formula;
    }

private:
    const Token& peek(std::size_t distance = 0) {
        while (ahead_.size() <= distance) {
            ahead_.push_back(lexer_.next());
        }
        return ahead_[distance];
    }

    Token advance() {
        Token token = peek();
        ahead_.pop_front();
        last_ = token.where;
        return token;
    }

    bool accept(TokenKind kind) {
        if (peek().kind != kind) {
            return false;
        }
        if (advance().spelling == "^" && !std::exchange(warnedOfCaret_, true)) {
            warnings_.push_back(
                {msg("formula", "“^” is read as exclusive or. Write & for and."), last_});
        }
        return true;
    }

    [[noreturn]] void refuseMissingConnective() {
        refuse(msg("formula", "A connective such as & or | is missing before “%1”.")
                   .arg(excerpt(peek().spelling)),
               peek().where);
    }

    Signal parseIff() {
        Signal left = parseImplies();
        while (accept(TokenKind::Iff)) {
            left = circuit_.add({Connective::Iff, {left, parseImplies()}});
        }
        return left;
    }

    Signal parseImplies() {
        std::vector<Signal> chain = {parseOr()};
        while (accept(TokenKind::Implies)) {
            chain.push_back(parseOr());
        }
        Signal right = chain.back();
        for (int left = countOf(chain) - 2; left >= 0; --left) {
            right = circuit_.add({Connective::Implies, {chain[left], right}});
        }
        return right;
    }

    Signal parseOr() {
        Gate gate{Connective::Or, {parseXor()}};
        while (accept(TokenKind::Or)) {
            gate.inputs.push_back(parseXor());
        }
        return gate.inputs.size() == 1 ? gate.inputs.front() : circuit_.add(std::move(gate));
    }

    Signal parseXor() {
        Signal left = parseAnd();
        while (accept(TokenKind::Xor)) {
            left = circuit_.add({Connective::Xor, {left, parseAnd()}});
        }
        return left;
    }

    Signal parseAnd() {
        Gate gate{Connective::And, {parseUnary()}};
        while (accept(TokenKind::And)) {
            gate.inputs.push_back(parseUnary());
        }
        return gate.inputs.size() == 1 ? gate.inputs.front() : circuit_.add(std::move(gate));
    }

    Signal parseUnary() {
        if (++depth_ > limits::formulaNesting) {
            refuse(msg("formula", "The formula is nested deeper than the limit of %1 levels.")
                       .arg(limits::formulaNesting),
                   peek().where);
        }
        bool negated = false;
        while (accept(TokenKind::Not)) {
            negated = !negated;
        }
        const Signal signal = atQuantifier() ? parseQuantified() : parseAtom();
        --depth_;
        return negated ? !signal : signal;
    }

    Signal parseAtom() {
        if (peek().kind == TokenKind::End) {
            refuse(msg("formula", "The formula ends too early."), last_);
        }
        const Token token = advance();
        switch (token.kind) {
            case TokenKind::Name:
                return {false, names_.intern(token.name, token.where).value};
            case TokenKind::True:
                return circuit_.add({Connective::And});
            case TokenKind::False:
                return circuit_.add({Connective::Or});
            case TokenKind::Open:
                return parseBracketed(token);
            default:
                refuse(msg("formula", "A variable or a bracket belongs here, not “%1”.")
                           .arg(token.spelling),
                       token.where);
        }
    }

    Signal parseBracketed(const Token& open) {
        const Signal inside = parseIff();
        if (peek().kind == TokenKind::End) {
            refuse(msg("formula", "This bracket is never closed."), open.where);
        }
        if (!accept(TokenKind::Close)) {
            refuseMissingConnective();
        }
        return inside;
    }

    bool isQuantifier(std::size_t distance) {
        return peek(distance).kind == TokenKind::Exists || peek(distance).kind == TokenKind::Forall;
    }

    /// At "∃x", or at "(∃x)" as older books write it.
    bool atQuantifier() {
        return isQuantifier(0) ||
               (peek().kind == TokenKind::Open && isQuantifier(1) &&
                peek(2).kind == TokenKind::Name && peek(3).kind == TokenKind::Close);
    }

    /// In "∃x y x ∨ y" the last x already belongs to the matrix: a connective or the end follows.
    bool atFurtherVariable() {
        if (peek().kind != TokenKind::Name) {
            return false;
        }
        using enum TokenKind;
        const TokenKind after = peek(1).kind;
        return after != And && after != Or && after != Xor && after != Implies && after != Iff &&
               after != Close && after != End;
    }

    Gate parseBlock(std::set<Variable>& bound) {
        const bool bracketed = accept(TokenKind::Open);
        const Token quantifier = advance();
        if (peek().kind != TokenKind::Name) {
            refuse(msg("formula", "A variable must follow “%1”.").arg(quantifier.spelling),
                   quantifier.where);
        }
        Gate gate{quantifier.kind == TokenKind::Exists ? Connective::Exists : Connective::Forall};
        while (gate.bound.empty() || atFurtherVariable()) {
            const Token name = advance();
            gate.bound.push_back(names_.intern(name.name, name.where));
            if (!bound.insert(gate.bound.back()).second) {
                refuse(msg("formula", "The variable %1 is quantified twice.").arg(name.name),
                       name.where);
            }
            accept(TokenKind::Comma);
        }
        if (bracketed) {
            advance();
        }
        accept(TokenKind::Colon);
        return gate;
    }

    Signal parseQuantified() {
        std::set<Variable> bound;
        std::vector<Gate> blocks;
        while (atQuantifier()) {
            blocks.push_back(parseBlock(bound));
        }
        Signal body = parseIff();
        for (Gate& block : std::views::reverse(blocks)) {
            block.inputs = {body};
            body = circuit_.add(std::move(block));
        }
        return body;
    }

    std::string_view text_;
    Lexer lexer_;
    Warnings& warnings_;
    std::deque<Token> ahead_;
    Location last_;
    VariableNames names_;
    Circuit circuit_;
    int depth_ = 0;
    bool warnedOfCaret_ = false;
};

}  // namespace

Result<Formula> readTypedFormula(std::string_view text, Warnings& warnings) {
    return guarded([&] { return FormulaParser(text, warnings).parse(); });
}

}  // namespace gadgetry
