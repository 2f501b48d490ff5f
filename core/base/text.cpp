#include "core/base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

#include <nlohmann/json.hpp>

#include "core/base/id.hpp"

namespace gadgetry {
namespace {

constexpr std::string_view blanks = " \t\r\n\f\v";

}  // namespace

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return text.substr(0, 0);
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    std::size_t first = text.find_first_not_of(blanks);
    while (first != std::string_view::npos) {
        const std::size_t end = std::min(text.find_first_of(blanks, first), text.size());
        words.push_back(text.substr(first, end - first));
        first = text.find_first_not_of(blanks, end);
    }
    return words;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            text += separator;
        }
        text += part;
    }
    return text;
}

std::optional<std::int64_t> integerOf(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) {
        word.remove_prefix(1);
    }
    std::int64_t value{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size()) {
        return std::nullopt;
    }
    return value;
}

std::optional<double> numberOf(std::string_view word) {
    // Not from_chars, which libc++ has for real numbers only from version 20 on.
    std::istringstream stream{std::string(trimmed(word))};
    stream.imbue(std::locale::classic());
    double value = 0;
    if (!(stream >> std::noskipws >> value) || !stream.eof() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string numberText(double value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string excerpt(std::string_view text) {
    std::size_t length = 40;
    if (text.size() <= length) {
        return std::string(text);
    }
    // Cut between characters, not inside a UTF-8 sequence.
    while (length > 0 && (text[length] & 0xC0) == 0x80) {
        --length;
    }
    return std::string(text.substr(0, length)) + "…";
}

bool isUtf8(std::string_view text) {
    try {
        return !nlohmann::json(text).dump().empty();
    } catch (const nlohmann::json::type_error&) {
        return false;
    }
}

Message notUtf8() {
    return msg("file", "This is not UTF-8 text. Save the file as UTF-8.");
}

Result<std::string> asUtf8Text(std::string bytes) {
    const auto isText = [](std::string_view text) {
        return text.find('\0') == std::string_view::npos && isUtf8(text);
    };
    if (!isText(bytes)) {
        LineReader lines(bytes);
        while (lines.next() && isText(lines.line())) {
        }
        return Error{notUtf8(), lines.where()};
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

std::string withoutControlCharacters(std::string text) {
    const auto isControl = [](unsigned char letter) {
        return letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r';
    };
    std::ranges::replace_if(text, isControl, ' ');
    // U+FFFE and U+FFFF.
    for (const std::string_view noCharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = 0; (at = text.find(noCharacter, at)) != std::string::npos;) {
            text.replace(at, noCharacter.size(), noCharacter.size(), ' ');
        }
    }
    return text;
}

Location locate(std::string_view text, std::size_t offset, std::size_t length) {
    const auto breaks = std::ranges::count(text.substr(0, offset), '\n');
    return {static_cast<int>(breaks) + 1, static_cast<int>(offset), static_cast<int>(length)};
}

bool LineReader::next() {
    while (position_ < text_.size()) {
        const std::size_t end = std::min(text_.find_first_of("\r\n", position_), text_.size());
        line_ = trimmed(text_.substr(position_, end - position_));
        position_ = end + (text_.substr(end).starts_with("\r\n") ? 2 : 1);
        ++number_;
        if (!line_.empty()) {
            return true;
        }
    }
    return false;
}

Location LineReader::where() const {
    if (number_ == 0) {
        return {};
    }
    return {number_, static_cast<int>(line_.data() - text_.data()), countOf(line_)};
}

}  // namespace gadgetry
