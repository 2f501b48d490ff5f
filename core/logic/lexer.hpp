#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace gadgetry {

enum class TokenKind : std::uint8_t {
    Name,
    True,
    False,
    Exists,
    Forall,
    Not,
    And,
    Or,
    Xor,
    Implies,
    Iff,
    Open,
    Close,
    Comma,
    Colon,
    Space,
    End
};

struct Token {
    TokenKind kind = TokenKind::End;
    std::string_view spelling;
    /// For a name: x_1, x_{1} and x₁ all read as x1.
    std::string name;
    Location where;
};

/// Cuts typed formulas into tokens, hiding the differences between ASCII, Unicode and LaTeX.
class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text) {}

    Token next();

private:
    Token scan();
    Token scanCommand();
    Token scanName();
    Token take(TokenKind kind, std::size_t length);

    std::string_view rest() const { return text_.substr(position_); }

    std::string_view text_;
    std::size_t position_ = 0;
    int line_ = 1;
};

/// Whether the lexer reads `name` back as exactly that name.
bool isTypableName(std::string_view name);

}  // namespace gadgetry
