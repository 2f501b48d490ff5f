#pragma once

#include <QFontMetrics>
#include <QHash>

#include "widgets/document/play_session.hpp"

namespace gadgetry {

/// Sets a move tree as a book does: the main line runs on like text, and each variation and comment
/// is a paragraph after its move, a variation set in by one step more.
class MoveTreeLayout {
public:
    static constexpr int indentStep = 12;
    static constexpr int padding = 4;

    struct Item {
        MoveNode node;
        QRect box;
        /// How many variations it is in.
        int level = 0;
        bool isComment = false;
        /// The width of the move's number. 0 if that is left out.
        int numberWidth = 0;
    };

    /// With `numbersAll` false, only the first move of a row has its number.
    MoveTreeLayout(const PlaySession& session, bool numbersAll)
        : session_(session), numbersAll_(numbersAll) {}

    /// After any change but new moves.
    void forget() { laidOut_ = 0; }

    /// Moves that only lengthen the last line cost nothing for the rest.
    void update(const QFontMetrics& metrics, int width);

    /// From top to bottom.
    const std::vector<Item>& items() const { return items_; }

    const Item& itemOf(MoveNode node) const { return items_[indexOf_[node.value]]; }

    int height() const { return items_.empty() ? 0 : items_.back().box.bottom() + padding; }

    QString textOf(const Item& item) const;

private:
    void layOutAll(const QFontMetrics& metrics);
    void addMove(const QFontMetrics& metrics, MoveNode node, int level);
    void addComment(const QFontMetrics& metrics, MoveNode node, int level);

    const PlaySession& session_;
    bool numbersAll_;
    int width_ = 0;
    int lineSpacing_ = 0;
    /// The nodes that have a place.
    int laidOut_ = 0;
    std::vector<Item> items_;
    std::vector<std::size_t> indexOf_;
    bool isRowOpen_ = false;
    QHash<QString, int> widths_;
};

}  // namespace gadgetry
