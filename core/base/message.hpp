#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gadgetry {

/// Text for people: an English pattern with arguments %1 to %9, translated only when shown.
class Message {
public:
    using Translator = std::function<std::string(const char* context, const char* pattern)>;

    Message() = default;

    Message(const char* context, const char* pattern) : context_(context), pattern_(pattern) {}

    /// Users' own text, which is neither translated nor searched for placeholders.
    static Message verbatim(std::string_view text);

    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(std::string_view value) const;
    [[nodiscard]] Message arg(std::int64_t value) const;

    bool empty() const { return pattern_ == nullptr && verbatim_.empty(); }

    std::string render(const Translator& translate) const;
    std::string english() const;

private:
    const char* context_ = nullptr;
    const char* pattern_ = nullptr;
    std::string verbatim_;
    std::vector<Message> arguments_;
};

/// Marks a string for translation. lupdate looks for this name, so both must be literals.
inline Message msg(const char* context, const char* pattern) {
    return {context, pattern};
}

}  // namespace gadgetry
