#include "widgets/engine/strategy_tree.hpp"

#include <QHeaderView>

#include "widgets/canvas/marks.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

/// Each move costs a pass over the formula, so a long run of the owner's moves takes several rows.
constexpr int mostRepliesPerRow = 6;
constexpr int mostRowsPerFork = 200;

}  // namespace

StrategyTree::StrategyTree() {
    setObjectName("strategy");
    setAccessibleName(tr("Strategy"));
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setMinimumHeight(130);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemExpanded, this, &StrategyTree::unfold);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (!item->data(0, Qt::UserRole).isValid()) {
            return;
        }
        Line line = after_;
        line.insert(line.end(), lineOf(item).begin(), lineOf(item).end());
        item->setExpanded(true);
        emit lineChosen(line);
    });
}

void StrategyTree::forget() {
    clear();
    lines_.clear();
    certificate_.reset();
    match_.reset();
}

void StrategyTree::showAnswer(const Game& game, const Answer& answer) {
    if (answer.certificate == certificate_) {
        return;
    }
    forget();
    replier_ = game.replier(*answer.board, answer.certificate);
    certificate_ = answer.certificate;
    after_ = answer.after;
    owner_ = answer.verdict.outcome == Outcome::SecondWins ? Side::Second : Side::First;
    match_ = orRefuse(game.start(*answer.board, Depiction::On));
    const QString owner = translated(game.descriptor().side(owner_).name);
    const QStringList replies = playReplies();
    const QString idle = match_->outcome() == Outcome::Open ? tr("%1 answers like this:")
                                                            : tr("%1 has nothing to decide");
    addRow(invisibleRootItem(),
           replies.empty() ? idle.arg(owner) : tr("%1 plays %2").arg(owner, replies.join(", ")));
    topLevelItem(0)->setExpanded(true);
}

QString StrategyTree::play(const std::string& move) {
    const std::optional<MoveOption> option = match_->option(move);
    return option && match_->play(move) ? translated(option->label) : QString();
}

QStringList StrategyTree::playReplies() {
    QStringList replies;
    while (match_->outcome() == Outcome::Open && replies.size() < mostRepliesPerRow) {
        // A forced move is no part of anyone's plan, so it is played without a word.
        const Line legal = match_->offeredMoves();
        if (legal.size() == 1) {
            play(legal.front());
            continue;
        }
        const std::optional<std::string> reply = ownerToMove() ? replier_(*match_) : std::nullopt;
        if (!reply) {
            break;
        }
        replies << play(*reply);
    }
    return replies;
}

void StrategyTree::addRow(QTreeWidgetItem* parent, const QString& text) {
    auto* item = new QTreeWidgetItem(parent, {text});
    item->setData(0, Qt::UserRole, countOf(lines_));
    item->setToolTip(0, asToolTip(text));
    lines_.push_back(match_->line());
    if (match_->outcome() == Outcome::Open) {
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    } else {
        item->setIcon(0, iconOf(markFor(match_->outcome(), owner_)));
    }
}

void StrategyTree::unfold(QTreeWidgetItem* item) {
    if (item->childCount() > 0) {
        return;
    }
    const Line line = lineOf(item);
    if (!match_->goTo(line)) {
        return;
    }
    if (ownerToMove()) {
        addRow(item, tr("then %1").arg(playReplies().join(", ")));
        return;
    }
    const Line moves = match_->offeredMoves();
    for (int index = 0; index < std::min(countOf(moves), mostRowsPerFork) && match_->goTo(line);
         ++index) {
        const QString theirs = play(moves[index]);
        const QStringList replies = playReplies();
        addRow(item, replies.empty() ? tr("if %1").arg(theirs)
                                     : tr("if %1, play %2").arg(theirs, replies.join(", ")));
    }
    if (countOf(moves) > mostRowsPerFork) {
        new QTreeWidgetItem(item, {tr("and more")});
    }
}

}  // namespace gadgetry
