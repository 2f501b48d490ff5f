#include "core/games/hive/format/pgn_tokens.hpp"

#include <algorithm>
#include <array>

#include "core/base/id.hpp"
#include "core/base/text.hpp"

namespace gadgetry::hive {

namespace {

using PgnKind = PgnToken::Kind;

bool isResultWord(std::string_view word) {
    constexpr std::array words = {"whitewins", "blackwins", "draw",    "inprogress", "notstarted",
                                  "1-0",       "0-1",       "1/2-1/2", "*"};
    return std::ranges::count(words, lowered(word)) > 0;
}

/// Of "12." or "12...", and 0 if the text does not begin so.
std::size_t numberLength(std::string_view text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    return digits > 0 && text.substr(digits).starts_with('.')
               ? std::min(text.find_first_not_of('.', digits), text.size())
               : 0;
}

std::size_t lineLength(std::string_view text) {
    return std::min(text.find_first_of("\r\n"), text.size());
}

}  // namespace

void PgnLexer::advance(std::size_t length) {
    for (; length > 0; --length, ++at_) {
        line_ += text_[at_] == '\n' || (text_[at_] == '\r' && !rest().starts_with("\r\n")) ? 1 : 0;
    }
}

void PgnLexer::skipBlanks() {
    advance(std::min(rest().find_first_not_of(" \t\r\n\f\v"), rest().size()));
}

bool PgnLexer::isAtTag() {
    skipBlanks();
    return rest().starts_with('[');
}

bool PgnLexer::isAtNumber() {
    skipBlanks();
    return numberLength(rest()) > 0;
}

void PgnLexer::skipToTag() {
    while (!isAtTag() && !rest().empty()) {
        advance(lineLength(rest()));
    }
}

PgnToken PgnLexer::take(PgnKind kind, std::size_t length) {
    PgnToken token{
        kind, rest().substr(0, length), {line_, static_cast<int>(at_), static_cast<int>(length)}};
    advance(length);
    return token;
}

PgnToken PgnLexer::next() {
    skipBlanks();
    if (rest().empty()) {
        return take(PgnKind::End, 0);
    }
    switch (rest().front()) {
        case '[':
            return takeTag();
        case '(':
            return take(PgnKind::Open, 1);
        case ')':
            return take(PgnKind::Close, 1);
        case ';':
        case '%':
            advance(1);
            return take(PgnKind::Comment, lineLength(rest()));
        case '{':
            break;
        default:
            return takeWord();
    }
    const std::size_t close = rest().find('}');
    if (close == std::string_view::npos) {
        refuse(msg("hive", "This comment is never closed."), {line_});
    }
    advance(1);
    PgnToken comment = take(PgnKind::Comment, close - 1);
    advance(1);
    return comment;
}

PgnToken PgnLexer::takeWord() {
    if (const std::size_t length = numberLength(rest()); length > 0) {
        return take(PgnKind::Number, length);
    }
    if (rest().starts_with('!') || rest().starts_with('?')) {
        return take(PgnKind::Comment, std::min(rest().find_first_not_of("!?"), rest().size()));
    }
    PgnToken word =
        take(PgnKind::Word, std::min(rest().find_first_of(" \t\r\n\f\v(){;!?$", 1), rest().size()));
    if (word.text.starts_with('$')) {
        word.kind = PgnKind::Comment;
    } else if (isResultWord(word.text)) {
        word.kind = PgnKind::Outcome;
    }
    return word;
}

/// Some programs do not escape quotes, so a value ends only at a quote that a bracket follows.
PgnToken PgnLexer::takeTag() {
    const std::string_view text = rest();
    const std::size_t open = text.find_first_of("\"\r\n");
    std::string value;
    for (std::size_t at = open + 1; open < text.size() && text[open] == '"' && at < text.size() &&
                                    text[at] != '\r' && text[at] != '\n';
         ++at) {
        const std::size_t close = text[at] == '"' ? text.find_first_not_of(" \t", at + 1) : at;
        if (text[at] == '"' && close < text.size() && text[close] == ']') {
            PgnToken tag = take(PgnKind::Tag, close + 1);
            tag.text = trimmed(text.substr(1, open - 1));
            tag.value = value;
            return tag;
        }
        const bool escapes =
            text.substr(at).starts_with("\\\"") || text.substr(at).starts_with("\\\\");
        at += escapes ? 1 : 0;
        value += text[at];
    }
    refuse(msg("hive", "A tag is written [Name \"value\"]."), {line_});
}

}  // namespace gadgetry::hive
