#include "core/games/hive/format/sgf_tree.hpp"

#include <cctype>

#include "core/base/text.hpp"

namespace gadgetry::hive {

namespace {

class SgfSplitter {
public:
    SgfSplitter(std::string_view text, int index) : text_(text), index_(index) {}

    SgfFile run() {
        for (; at_ < text_.size(); advance()) {
            if (depth_ > 0) {
                takeInGame();
            } else if (text_[at_] == '(' && startsANode(at_ + 1)) {
                file_.games.push_back({at_, text_.size()});
                takeInGame();
            }
        }
        return std::move(file_);
    }

private:
    bool startsANode(std::size_t at) const {
        const std::size_t first = text_.find_first_not_of(" \t\r\n", at);
        return first != std::string_view::npos && text_[first] == ';';
    }

    void advance() {
        const std::string_view rest = text_.substr(at_++);
        line_ +=
            rest.starts_with('\n') || (rest.starts_with('\r') && !rest.starts_with("\r\n")) ? 1 : 0;
    }

    void add(SgfItem item) {
        if (countOf(file_.games) == index_ + 1) {
            file_.items.push_back(std::move(item));
        }
    }

    void takeInGame() {
        const char letter = text_[at_];
        if (letter == '[') {
            takeValue();
        } else if (letter == '(') {
            ++depth_;
            add({.kind = SgfItem::Kind::Open, .where = {line_}});
        } else if (letter == ')') {
            add({SgfItem::Kind::Close});
            file_.games.back().end = --depth_ == 0 ? at_ + 1 : text_.size();
        }
        const bool isInName =
            std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-';
        if (isInName && !std::exchange(wasInName_, true)) {
            name_.clear();
        }
        wasInName_ = isInName;
        constexpr std::size_t longestName = 32;
        if (isInName && name_.size() < longestName) {
            name_ += letter;
        }
    }

    /// Several values may follow one name.
    void takeValue() {
        SgfItem property{.name = lowered(name_), .where = {line_}};
        for (advance(); at_ < text_.size() && text_[at_] != ']'; advance()) {
            if (text_[at_] == '\\' && at_ + 1 < text_.size()) {
                advance();
            }
            property.value += text_[at_];
        }
        if (at_ == text_.size()) {
            refuse(msg("hive", "This value is never closed."), property.where);
        }
        add(std::move(property));
    }

    std::string_view text_;
    int index_;
    SgfFile file_;
    std::size_t at_ = 0;
    int line_ = 1;
    int depth_ = 0;
    std::string name_;
    bool wasInName_ = false;
};

}  // namespace

SgfFile splitSgf(std::string_view text, int index) {
    return SgfSplitter(text, index).run();
}

}  // namespace gadgetry::hive
