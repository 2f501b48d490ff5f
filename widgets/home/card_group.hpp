#pragma once

#include <QGridLayout>
#include <QWidget>

#include "widgets/home/game_card.hpp"

namespace gadgetry {

/// Cards under a heading, in as many columns as fit. It is hidden while it has none to show.
class CardGroup final : public QWidget {
    Q_OBJECT

public:
    CardGroup(const QString& heading, const QString& remark);

    void add(GameCard* card);
    /// Shows only the cards that have all of these words, and returns how many.
    int filter(const QStringList& words);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int columnsThatFit() const;
    void arrange();

    QGridLayout* grid_ = new QGridLayout;
    std::vector<GameCard*> cards_;
    std::vector<GameCard*> shown_;
    int columns_ = 0;
};

}  // namespace gadgetry
