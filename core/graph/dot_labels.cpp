#include "core/graph/dot_labels.hpp"

#include <pugixml.hpp>

#include "core/base/text.hpp"

namespace gadgetry {
namespace {

std::string withSingleBlanks(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    return joined({words.begin(), words.end()}, " ");
}

class TextCollector final : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        const std::string name = lowered(node.name());
        text += name == "br" || name == "td" ? " " : node.value();
        return true;
    }

    std::string text;
};

/// Nothing if it is not well-formed.
std::optional<std::string> textOfMarkup(const std::string& markup) {
    pugi::xml_document document;
    TextCollector collector;
    const std::string whole = "<label>" + markup + "</label>";
    if (!document.load_buffer(whole.data(), whole.size(),
                              pugi::parse_escapes | pugi::parse_ws_pcdata, pugi::encoding_utf8)) {
        return std::nullopt;
    }
    document.traverse(collector);
    return collector.text;
}

/// Graphviz reads &amp; and &#252; in quoted labels too.
std::string withEntitiesRead(const std::string& text) {
    if (text.find('&') == std::string::npos) {
        return text;
    }
    std::string markup;
    for (const char letter : text) {
        markup += letter == '<' ? "&lt;" : std::string(1, letter);
    }
    return textOfMarkup(markup).value_or(text);
}

/// The characters that give a record its shape.
std::string recordText(char letter) {
    if (letter == '|') {
        return " | ";
    }
    return letter == '{' || letter == '}' ? " " : std::string(1, letter);
}

}  // namespace

std::string textOfHtmlLabel(std::string_view markup) {
    const std::string raw(markup);
    return withSingleBlanks(textOfMarkup(raw).value_or(raw));
}

std::string textOfLabel(std::string_view label, const std::map<char, std::string>& names,
                        bool isRecord) {
    std::string text;
    for (std::size_t at = 0; at < label.size(); ++at) {
        const char letter = label[at];
        if (letter == '\\' && at + 1 < label.size()) {
            const char escaped = label[++at];
            const bool endsLine = escaped == 'n' || escaped == 'l' || escaped == 'r';
            const auto named = names.find(escaped);
            text += named != names.end() ? named->second : std::string(1, endsLine ? ' ' : escaped);
        } else if (isRecord && letter == '<') {
            at = std::min(label.find('>', at), label.size());
        } else {
            text += isRecord ? recordText(letter) : std::string(1, letter);
        }
    }
    return withEntitiesRead(isRecord ? withSingleBlanks(text) : text);
}

}  // namespace gadgetry
