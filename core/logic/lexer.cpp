#include "core/logic/lexer.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <vector>

#include "core/base/text.hpp"

namespace gadgetry {
namespace {

using enum TokenKind;
using Spellings = std::vector<std::pair<TokenKind, std::string_view>>;
using SpellingTable = std::map<std::string_view, TokenKind, std::less<>>;

SpellingTable tableOf(const Spellings& spellings) {
    SpellingTable table;
    for (const auto& [kind, words] : spellings) {
        for (const std::string_view word : wordsOf(words)) {
            table[word] = kind;
        }
    }
    return table;
}

const SpellingTable& symbols() {
    static const SpellingTable table = tableOf({{Exists, "∃"},
                                                {Forall, "∀"},
                                                {True, "⊤"},
                                                {False, "⊥"},
                                                {Not, "! ~ - ¬ − – ∼"},
                                                {And, R"(& && /\ * ∧ ⋀ · \&)"},
                                                {Or, R"(| || \/ + ∨ ⋁)"},
                                                {Xor, "^ != ⊕ ⊻ ≠"},
                                                {Implies, "-> --> => ==> → ⇒ ⟶ ⟹"},
                                                {Iff, "<-> <--> <=> <==> = == ↔ ⇔ ≡ ⟷ ⟺"},
                                                {Open, R"(( [ { \{)"},
                                                {Close, R"() ] } \})"},
                                                {Comma, ","},
                                                {Colon, ": . ;"},
                                                {Space, R"($ \, \; \: \! \( \) \[ \] \\)"},
                                                {Space, "\u00A0 \u2009 \u202F \u200B"}});
    return table;
}

const SpellingTable& keywords() {
    static const SpellingTable table = tableOf({{Exists, "exists exist"},
                                                {Forall, "forall"},
                                                {True, "true 1"},
                                                {False, "false 0"},
                                                {Not, "not"},
                                                {And, "and"},
                                                {Or, "or"},
                                                {Xor, "xor"},
                                                {Implies, "implies"},
                                                {Iff, "iff"}});
    return table;
}

const SpellingTable& commands() {
    static const SpellingTable table =
        tableOf({{Exists, "exists"},
                 {Forall, "forall"},
                 {True, "top"},
                 {False, "bot"},
                 {Not, "neg lnot overline bar sim"},
                 {And, "land wedge cdot"},
                 {Or, "lor vee"},
                 {Xor, "oplus veebar"},
                 {Implies, "to rightarrow longrightarrow implies"},
                 {Iff, "leftrightarrow longleftrightarrow iff equiv"},
                 {Colon, "colon"},
                 {Space, "left right big bigl bigr bigg biggl biggr quad qquad"}});
    return table;
}

bool isAsciiLetter(char letter) {
    return std::isalpha(static_cast<unsigned char>(letter)) != 0;
}

bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::size_t characterLength(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) {
        ++length;
    }
    return length;
}

/// Beyond ASCII, all counts as a letter except the blocks that hold punctuation and mathematics.
bool startsWithLetter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    return isAsciiLetter(text.front()) || lead == '_' ||
           (lead >= 0xC3 && lead != 0xE2 && lead < 0xEF);
}

std::optional<char> subscriptDigit(std::string_view text) {
    const std::string_view character = text.substr(0, 3);
    if (character.size() < 3 || character < "₀" || character > "₉") {
        return std::nullopt;
    }
    return static_cast<char>('0' + (character[2] & 0x0F));
}

}  // namespace

Token Lexer::next() {
    Token token = scan();
    while (token.kind == Space) {
        token = scan();
    }
    return token;
}

Token Lexer::take(TokenKind kind, std::size_t length) {
    Token token{kind,
                text_.substr(position_, length),
                {},
                {line_, static_cast<int>(position_), static_cast<int>(length)}};
    line_ += static_cast<int>(std::ranges::count(token.spelling, '\n'));
    position_ += length;
    return token;
}

Token Lexer::scan() {
    const std::string_view text = rest();
    if (text.empty()) {
        return take(End, 0);
    }
    if (std::isspace(static_cast<unsigned char>(text.front())) != 0 || text.starts_with("\\ ")) {
        return take(Space, 1);
    }
    if (text.starts_with('#') || text.starts_with('%') || text.starts_with("//")) {
        return take(Space, std::min(text.find_first_of("\r\n"), text.size()));
    }
    if (startsWithLetter(text) || isAsciiDigit(text.front())) {
        return scanName();
    }
    constexpr std::size_t longestSymbol = 4;
    for (std::size_t length = std::min(longestSymbol, text.size()); length > 0; --length) {
        const auto found = symbols().find(text.substr(0, length));
        if (found != symbols().end()) {
            return take(found->second, length);
        }
    }
    if (text.starts_with('\\')) {
        return scanCommand();
    }
    const Token unknown = take(End, characterLength(text));
    refuse(msg("formula", "“%1” has no meaning in a formula.").arg(unknown.spelling),
           unknown.where);
}

Token Lexer::scanCommand() {
    const std::string_view text = rest();
    std::size_t length = 1;
    while (length < text.size() && isAsciiLetter(text[length])) {
        ++length;
    }
    const auto found = commands().find(lowered(text.substr(1, length - 1)));
    if (found != commands().end()) {
        return take(found->second, length);
    }
    const Token unknown = take(End, length);
    refuse(msg("formula", "The LaTeX command “%1” has no meaning in a formula.")
               .arg(excerpt(unknown.spelling)),
           unknown.where);
}

Token Lexer::scanName() {
    std::string name;
    std::string_view text = rest();
    bool inBraces = false;
    while (!text.empty()) {
        std::size_t length = characterLength(text);
        if (const std::optional<char> digit = subscriptDigit(text)) {
            name += *digit;
            length = std::string_view("₀").size();
        } else if (text.starts_with("_{") && !inBraces) {
            inBraces = true;
            length = 2;
            if (text.size() > 2 && !isAsciiDigit(text[2])) {
                name += '_';
            }
        } else if (inBraces && text.starts_with('}')) {
            inBraces = false;
        } else if (inBraces && text.starts_with(',')) {
            name += "_";
        } else if (startsWithLetter(text) || isAsciiDigit(text.front()) || text.starts_with('\'')) {
            const bool beforeIndex = text.starts_with('_') && text.size() > 1 &&
                                     isAsciiDigit(text[1]) && !name.empty() &&
                                     !isAsciiDigit(name.back());
            if (!beforeIndex) {
                name += text.substr(0, length);
            }
        } else {
            break;
        }
        text.remove_prefix(length);
    }
    const auto keyword = keywords().find(lowered(name));
    Token token =
        take(keyword == keywords().end() ? Name : keyword->second, rest().size() - text.size());
    if (inBraces || name.empty()) {
        refuse(msg("formula", "This subscript is not closed, or is empty."), token.where);
    }
    if (token.kind == Name && isAsciiDigit(name.front())) {
        refuse(msg("formula", "A name starts with a letter: write x%1.").arg(excerpt(name)),
               token.where);
    }
    token.name = std::move(name);
    return token;
}

bool isTypableName(std::string_view name) {
    const Result<Token> token = guarded([&] { return Lexer(name).next(); });
    return token && token->kind == Name && token->name == name;
}

}  // namespace gadgetry
