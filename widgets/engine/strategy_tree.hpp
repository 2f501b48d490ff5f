#pragma once

#include <memory>

#include <QTreeWidget>

#include "widgets/engine/engine.hpp"

namespace gadgetry {

/// A strategy as "if they do this, you do that". Rows are made as they are unfolded.
class StrategyTree : public QTreeWidget {
    Q_OBJECT

public:
    StrategyTree();

    void showAnswer(const Game& game, const Answer& answer);
    void forget();

signals:
    /// The moves from the drawing to the position of the row that was clicked.
    void lineChosen(const gadgetry::Line& line);

private:
    bool ownerToMove() const {
        return match_->outcome() == Outcome::Open && match_->toMove() == owner_;
    }

    QString play(const std::string& move);
    QStringList playReplies();
    void addRow(QTreeWidgetItem* parent, const QString& text);
    void unfold(QTreeWidgetItem* item);

    const Line& lineOf(const QTreeWidgetItem* item) const {
        return lines_[item->data(0, Qt::UserRole).toInt()];
    }

    Replier replier_;
    std::shared_ptr<const Certificate> certificate_;
    std::unique_ptr<Match> match_;
    Side owner_ = Side::First;
    Line after_;
    std::vector<Line> lines_;
};

}  // namespace gadgetry
