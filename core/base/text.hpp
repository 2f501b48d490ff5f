#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace gadgetry {

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::vector<std::string_view> wordsOf(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::optional<std::int64_t> integerOf(std::string_view word);
std::optional<double> numberOf(std::string_view word);

/// The shortest text that reads back as the same number.
std::string numberText(double value);

/// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

bool isUtf8(std::string_view text);
Message notUtf8();
/// The text without its byte-order mark, or the first line that is not UTF-8.
Result<std::string> asUtf8Text(std::string bytes);

/// With a blank for each character that XML cannot hold, even as a reference.
std::string withoutControlCharacters(std::string text);

Location locate(std::string_view text, std::size_t offset, std::size_t length = 0);

/// Walks the lines of a text that are not blank, whichever of LF, CRLF and CR ends them.
class LineReader {
public:
    explicit LineReader(std::string_view text) : text_(text) {}

    bool next();

    std::string_view line() const { return line_; }

    Location where() const;

private:
    std::string_view text_;
    std::string_view line_;
    std::size_t position_ = 0;
    int number_ = 0;
};

}  // namespace gadgetry
