#include "core/graph/dot_size.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"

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

/// A group counts as the different names that stand in its brackets, or stood in
/// an earlier one of its name.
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
        std::string_view title;
        std::unordered_set<std::string_view> names = {};
        /// The nodes of the last name or group, and of the one before an open `--`.
        std::int64_t lastEnd = 0;
        std::int64_t tails = 0;
    };

    void open() {
        const std::string_view title = std::exchange(title_, std::nullopt).value_or("");
        if (std::ssize(groups_) < limits::formulaNesting) {
            groups_.push_back({title});
        }
    }

    void close() {
        Group closed = std::move(groups_.back());
        groups_.pop_back();
        std::int64_t nodes = std::ssize(closed.names);
        if (!closed.title.empty()) {
            nodes = sizes_[closed.title] = std::max(nodes, sizes_[closed.title]);
        }
        if (groups_.size() > 1) {
            if (closed.names.size() > groups_.back().names.size()) {
                closed.names.swap(groups_.back().names);
            }
            groups_.back().names.merge(closed.names);
        }
        if (!groups_.empty()) {
            reachEnd(nodes);
        }
    }

    void takeName(std::string_view name) {
        constexpr std::string_view keyword = "subgraph";
        if (title_ || (name.size() == keyword.size() && lowered(name) == keyword)) {
            title_ = title_ ? name : "";
            return;
        }
        if (std::exchange(skipsName_, false)) {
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
    std::unordered_map<std::string_view, std::int64_t> sizes_;
    /// Set from the word "subgraph" to its bracket.
    std::optional<std::string_view> title_;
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
