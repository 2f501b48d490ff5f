#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace gadgetry::hive {

struct PgnToken {
    enum class Kind : std::uint8_t { Tag, Comment, Number, Word, Outcome, Open, Close, End };

    Kind kind = Kind::End;
    /// A tag's name, a comment's text, or the word.
    std::string_view text = {};
    Location where = {};
    /// A tag's.
    std::string value = {};
};

/// Cuts PGN into tokens. An annotation such as "!?" or "$1" counts as a comment.
class PgnLexer {
public:
    explicit PgnLexer(std::string_view text) : text_(text) {}

    /// Refuses (see `guarded`) a broken tag, and a comment that is never closed.
    PgnToken next();
    /// Whether a tag or a move's number comes next.
    bool isAtTag();
    bool isAtNumber();
    /// Skips whole lines, such as a title, up to the next that begins with a tag.
    void skipToTag();

    std::size_t offset() const { return at_; }

private:
    std::string_view rest() const { return text_.substr(at_); }

    void skipBlanks();
    void advance(std::size_t length);
    PgnToken take(PgnToken::Kind kind, std::size_t length);
    PgnToken takeTag();
    PgnToken takeWord();

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
};

}  // namespace gadgetry::hive
