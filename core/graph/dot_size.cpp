#include "core/graph/dot_size.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"

namespace gadgetry {
namespace {

bool isInDotWord(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '.';
}

/// Where the text that opens with " or < closes.
std::size_t dotStringLength(std::string_view text) {
    const bool quoted = text.front() == '"';
    int open = 1;
    std::size_t length = 1;
    for (; length < text.size() && open > 0; ++length) {
        const char letter = text[length];
        if (letter == (quoted ? '"' : '>')) {
            --open;
        } else if (quoted && letter == '\\') {
            ++length;
        } else if (!quoted && letter == '<') {
            ++open;
        }
    }
    return length;
}

std::size_t dotTokenLength(std::string_view text) {
    if (text.front() == '"' || text.front() == '<') {
        return dotStringLength(text);
    }
    if (text.starts_with("//") || text.front() == '#') {
        return text.find_first_of("\r\n");
    }
    if (text.starts_with("/*")) {
        return std::min(text.find("*/", 2), text.size()) + 2;
    }
    if (text.starts_with("--") || text.starts_with("->")) {
        return 2;
    }
    const auto letters = std::ranges::find_if_not(text, isInDotWord) - text.begin();
    return std::max<std::size_t>(1, static_cast<std::size_t>(letters));
}

/// A group counts as the different names that stand directly in its brackets.
class DotEdgeCounter {
public:
    bool isPastTheLimit() const { return edges_ > limits::graphEdges; }

    void take(std::string_view token) {
        const char first = token.front();
        if (first == '[' || first == ']') {
            inAttributes_ = first == '[';
        } else if (inAttributes_) {
            return;
        } else if (first == '{') {
            open();
        } else if (groups_.empty()) {
            edges_ = 0;
        } else if (first == '}') {
            close();
        } else if (token == "--" || token == "->") {
            groups_.back().tails = groups_.back().lastEnd;
        } else if (first == '=' || first == ':') {
            skipsName_ = true;
        } else if (first == '"' || first == '<' || isInDotWord(first)) {
            takeName(token);
        }
    }

private:
    struct Group {
        std::unordered_set<std::string_view> names;
        /// The nodes of the last name or group, and of the one before an open `--`.
        std::int64_t lastEnd = 0;
        std::int64_t tails = 0;
    };

    void open() {
        if (std::ssize(groups_) < limits::formulaNesting) {
            groups_.emplace_back();
        }
    }

    void close() {
        const std::int64_t nodes = std::ssize(groups_.back().names);
        groups_.pop_back();
        if (!groups_.empty()) {
            reachEnd(nodes);
        }
    }

    void takeName(std::string_view name) {
        if (std::exchange(skipsName_, false) || name == "subgraph") {
            return;
        }
        if (groups_.size() > 1 && std::ssize(groups_.back().names) <= limits::graphNodes) {
            groups_.back().names.insert(name);
        }
        reachEnd(1);
    }

    void reachEnd(std::int64_t nodes) {
        edges_ += std::exchange(groups_.back().tails, 0) * nodes;
        groups_.back().lastEnd = nodes;
    }

    std::vector<Group> groups_;
    std::int64_t edges_ = 0;
    bool inAttributes_ = false;
    bool skipsName_ = false;
};

}  // namespace

bool writesTooManyEdges(std::string_view text) {
    DotEdgeCounter counter;
    while (!text.empty() && !counter.isPastTheLimit()) {
        const std::string_view token = text.substr(0, dotTokenLength(text));
        counter.take(token);
        text.remove_prefix(token.size());
    }
    return counter.isPastTheLimit();
}

}  // namespace gadgetry
