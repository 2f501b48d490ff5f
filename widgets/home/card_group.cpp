#include "widgets/home/card_group.hpp"

#include <algorithm>

#include "widgets/common/text.hpp"

namespace gadgetry {

CardGroup::CardGroup(const QString& heading, const QString& remark) {
    // The cards must not keep the page from getting narrower, since they then take fewer columns.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    QLabel* title = makeLabel(heading, "headline");
    title->setWordWrap(false);
    row->addWidget(title);
    row->addWidget(makeLabel(remark, "muted"), 1);
    layout->addLayout(row);
    grid_->setSpacing(12);
    layout->addLayout(grid_);
    hide();
}

void CardGroup::add(GameCard* card) {
    card->setParent(this);
    cards_.push_back(card);
}

int CardGroup::filter(const QStringList& words) {
    shown_.clear();
    for (GameCard* card : cards_) {
        const bool isWanted = hasAllWords(card->searchText(), words);
        card->setVisible(isWanted);
        if (isWanted) {
            shown_.push_back(card);
        }
    }
    setVisible(!shown_.empty());
    arrange();
    return countOf(shown_);
}

int CardGroup::columnsThatFit() const {
    constexpr int mostColumns = 5;
    int narrowest = 200;
    for (const GameCard* card : cards_) {
        narrowest = std::max(narrowest, card->minimumSizeHint().width());
    }
    return std::clamp((width() + grid_->spacing()) / (narrowest + grid_->spacing()), 1,
                      mostColumns);
}

void CardGroup::arrange() {
    columns_ = columnsThatFit();
    for (GameCard* card : cards_) {
        grid_->removeWidget(card);
    }
    for (int column = 0; column < std::max(columns_, grid_->columnCount()); ++column) {
        grid_->setColumnStretch(column, column < columns_ ? 1 : 0);
    }
    for (int index = 0; index < countOf(shown_); ++index) {
        grid_->addWidget(shown_[index], index / columns_, index % columns_);
    }
}

void CardGroup::resizeEvent(QResizeEvent* /*event*/) {
    if (columnsThatFit() != columns_) {
        arrange();
    }
}

}  // namespace gadgetry
