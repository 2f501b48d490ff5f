#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gadgetry {

/// Text for people: an English pattern with arguments %1 to %9, translated only when shown.
class Message {
public:
    using Translator = std::function<std::string(const char* context, const char* pattern)>;

    // Out of line, since thousands of inlined copies would dominate the time of a build.
    Message();
    Message(const char* context, const char* pattern);
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    /// A pattern that was read from a file, and not compiled in.
    static Message fromPattern(const char* context, std::string_view pattern);

    /// The same, where the context was read too.
    static Message fromSavedPattern(std::string_view context, std::string_view pattern);

    /// Users' own text, which is neither translated nor searched for placeholders.
    static Message verbatim(std::string_view text);

    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(std::string_view value) const;
    [[nodiscard]] Message arg(std::int64_t value) const;

    bool empty() const { return pattern_ == nullptr && text_.empty(); }

    std::string render(const Translator& translate) const;
    std::string english() const;

    /// In English, and without its arguments.
    std::string_view pattern() const {
        return pattern_ != nullptr ? pattern_ : std::string_view(text_);
    }

    /// Null for verbatim text.
    const char* context() const { return context_; }

    const std::vector<Message>& arguments() const { return arguments_; }

private:
    const char* context_ = nullptr;
    /// Keeps a context alive that is not compiled in.
    std::shared_ptr<const std::string> savedContext_;
    /// Null if `text_` holds the pattern or the verbatim text.
    const char* pattern_ = nullptr;
    std::string text_;
    std::vector<Message> arguments_;
};

/// Marks a string for translation. lupdate looks for this name, so both must be literals.
inline Message msg(const char* context, const char* pattern) {
    return {context, pattern};
}

/// With commas between them. Past `most`, an ellipsis stands for the rest.
Message listOf(const std::vector<Message>& items, std::size_t most = 8);
/// One sentence after the other. Either may be empty.
Message followedBy(const Message& first, const Message& second);

}  // namespace gadgetry
