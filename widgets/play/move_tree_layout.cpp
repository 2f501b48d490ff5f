#include "widgets/play/move_tree_layout.hpp"

#include <algorithm>

#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

/// Deeper variations are set in no further, or no room would be left for them.
constexpr int mostIndents = 6;

int indentOf(int level) {
    return std::min(level, mostIndents) * MoveTreeLayout::indentStep;
}

int heightOfWrapped(const QFontMetrics& metrics, const QString& text, int width) {
    constexpr int tallest = 100'000;
    return metrics.boundingRect(QRect(0, 0, width, tallest), Qt::TextWordWrap, text).height();
}

}  // namespace

QString MoveTreeLayout::textOf(const Item& item) const {
    if (item.isComment) {
        return QString::fromStdString(session_.tree().comments().at(item.node));
    }
    return item.node == MoveNode() ? translated(msg("play", "start")) : session_.labelOf(item.node);
}

void MoveTreeLayout::update(const QFontMetrics& metrics, int width) {
    const MoveTree& tree = session_.tree();
    const bool isResized = width != width_ || metrics.lineSpacing() != lineSpacing_;
    if (isResized || laidOut_ == 0 || laidOut_ > tree.size()) {
        width_ = width;
        lineSpacing_ = metrics.lineSpacing();
        layOutAll(metrics);
        return;
    }
    indexOf_.resize(tree.size());
    for (; laidOut_ < tree.size(); ++laidOut_) {
        const MoveNode node(laidOut_);
        if (tree[node].parent != items_.back().node ||
            tree[tree[node].parent].children.size() > 1 ||
            tree[tree[tree[node].parent].parent].children.size() > 1) {
            layOutAll(metrics);
            return;
        }
        addMove(metrics, node, items_.back().level);
    }
}

void MoveTreeLayout::layOutAll(const QFontMetrics& metrics) {
    struct Due {
        MoveNode node;
        int level = 0;
        bool beginsRow = false;
    };

    const MoveTree& tree = session_.tree();
    items_.clear();
    widths_.clear();
    indexOf_.assign(tree.size(), 0);
    laidOut_ = tree.size();
    for (std::vector<Due> pending = {{MoveNode(), 0, true}}; !pending.empty();) {
        const Due due = pending.back();
        pending.pop_back();
        isRowOpen_ = isRowOpen_ && !due.beginsRow;
        addMove(metrics, due.node, due.level);
        addComment(metrics, due.node, due.level);
        // A move's rivals come between it and its sequel.
        const std::vector<MoveNode>& siblings = tree[tree[due.node].parent].children;
        const bool hasRivals =
            due.node != MoveNode() && siblings.front() == due.node && siblings.size() > 1;
        if (!tree[due.node].children.empty()) {
            pending.push_back({tree[due.node].children.front(), due.level, hasRivals});
        }
        for (std::size_t rank = hasRivals ? siblings.size() - 1 : 0; rank > 0; --rank) {
            pending.push_back({siblings[rank], due.level + 1, true});
        }
    }
}

void MoveTreeLayout::addMove(const QFontMetrics& metrics, MoveNode node, int level) {
    Item item{node, {}, level};
    const QString text = textOf(item);
    int& textWidth = widths_[text];
    if (textWidth == 0) {
        textWidth = metrics.horizontalAdvance(text) + 1;
    }
    const int depth = session_.tree()[node].depth;
    const int digits = static_cast<int>(std::to_string(depth).size());
    const int numberWidth = depth == 0 ? 0
                                       : digits * metrics.horizontalAdvance('0') +
                                             metrics.horizontalAdvance('.') + padding;
    item.numberWidth = numbersAll_ ? numberWidth : 0;
    QPoint corner = items_.empty() ? QPoint() : items_.back().box.topRight() + QPoint(1, 0);
    if (!isRowOpen_ || corner.x() + item.numberWidth + textWidth + 2 * padding > width_) {
        corner = {indentOf(level), items_.empty() ? 0 : items_.back().box.bottom() + 1};
        item.numberWidth = numberWidth;
    }
    const int room = std::max(1, width_ - corner.x() - item.numberWidth - 2 * padding);
    isRowOpen_ = textWidth <= room;
    const int textHeight = isRowOpen_ ? metrics.height() : heightOfWrapped(metrics, text, room);
    item.box = {corner, QSize(item.numberWidth + std::min(textWidth, room) + 2 * padding,
                              textHeight + padding + 2)};
    indexOf_[node.value] = items_.size();
    items_.push_back(item);
}

void MoveTreeLayout::addComment(const QFontMetrics& metrics, MoveNode node, int level) {
    if (!session_.tree().comments().contains(node)) {
        return;
    }
    Item item{node, {}, level, true};
    const int width = width_ - indentOf(level);
    item.box = {indentOf(level), items_.back().box.bottom() + 1, width,
                heightOfWrapped(metrics, textOf(item), width - 2 * padding) + padding + 2};
    items_.push_back(item);
    isRowOpen_ = false;
}

}  // namespace gadgetry
