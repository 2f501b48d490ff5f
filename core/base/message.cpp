#include "core/base/message.hpp"

#include <utility>

namespace gadgetry {

Message::Message() = default;

Message::Message(const char* context, const char* pattern) : context_(context), pattern_(pattern) {}

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::fromPattern(const char* context, std::string_view pattern) {
    Message message = verbatim(pattern);
    message.context_ = context;
    return message;
}

Message Message::fromSavedPattern(std::string_view context, std::string_view pattern) {
    Message message = verbatim(pattern);
    message.savedContext_ = std::make_shared<const std::string>(context);
    message.context_ = message.savedContext_->c_str();
    return message;
}

Message Message::verbatim(std::string_view text) {
    Message message;
    message.text_ = text;
    return message;
}

Message Message::arg(Message value) const {
    Message extended = *this;
    extended.arguments_.push_back(std::move(value));
    return extended;
}

Message Message::arg(std::string_view value) const {
    return arg(verbatim(value));
}

Message Message::arg(std::int64_t value) const {
    return arg(verbatim(std::to_string(value)));
}

std::string Message::render(const Translator& translate) const {
    if (context_ == nullptr) {
        return text_;
    }
    const std::string pattern = translate(context_, pattern_ != nullptr ? pattern_ : text_.c_str());
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        const auto argument =
            marked ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments_.size();
        if (argument < arguments_.size()) {
            text += arguments_[argument].render(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string Message::english() const {
    return render([](const char*, const char* pattern) { return std::string(pattern); });
}

Message listOf(const std::vector<Message>& items, std::size_t most) {
    Message list;
    for (std::size_t index = 0; index < items.size() && index <= most; ++index) {
        const Message item = index < most ? items[index] : Message::verbatim("…");
        list = index == 0 ? item : msg("words", "%1, %2").arg(list).arg(item);
    }
    return list;
}

Message followedBy(const Message& first, const Message& second) {
    if (first.empty() || second.empty()) {
        return first.empty() ? second : first;
    }
    return msg("words", "%1 %2").arg(first).arg(second);
}

}  // namespace gadgetry
