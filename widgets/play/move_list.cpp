#include "widgets/play/move_list.hpp"

#include <QShortcut>

#include "core/game/narration.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr int foldRole = Qt::UserRole + 1;
/// So few moves can be taken in at a glance.
constexpr std::size_t fewMoves = 6;

/// On a table, whose moves are labelled by coordinates, a few moves are better told in words.
SortedMoves sortedMovesOn(const Game& game, const Board& board, Budget& budget) {
    const std::unique_ptr<Match> match = orRefuse(game.start(board, Depiction::On));
    SortedMoves moves = sortMoves(*match, budget);
    if (board.kind() != BoardKind::Hex || moves.open.size() > fewMoves || moves.fatal.empty()) {
        return moves;
    }
    SortedMoves told = moves;
    std::set<std::string> sentences;
    for (MoveOption& move : told.open) {
        move.label = moveInWords(game, *match, move);
        sentences.insert(move.label.english());
    }
    return sentences.size() == told.open.size() ? told : moves;
}

}  // namespace

MoveList::MoveList(const Game& game, const PlaySession& session, Engine& engine)
    : game_(game), session_(session), engine_(engine) {
    setObjectName("legalMoves");
    setAccessibleName(tr("Legal moves"));
    setSelectionMode(QAbstractItemView::NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(120);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setIconSize({18, 18});
    connect(&engine, &Engine::marksChanged, this, &MoveList::list);
    connect(this, &QListWidget::itemClicked, this, &MoveList::activate);
    setMouseTracking(true);
    connect(this, &QListWidget::itemEntered, this, [this](const QListWidgetItem* item) {
        emit pointedAt(item->data(Qt::UserRole).toString().toStdString());
    });
    auto* enter = new QShortcut(Qt::Key_Return, this, this, [this] {
        if (currentItem() != nullptr) {
            activate(currentItem());
        }
    });
    enter->setContext(Qt::WidgetShortcut);
}

void MoveList::showMovesOf(const Match* match) {
    constexpr SearchLimits limits{.seconds = 3};
    sorter_.cancel();
    first_.clear();
    mover_ = match != nullptr ? match->toMove() : Side::First;
    unfolded_.clear();
    moves_ = {match == nullptr || isHidden() ? std::vector<MoveOption>() : match->options(), {}};
    labels_.clear();
    if (session_.hasNotation()) {
        for (const MoveOption& move : moves_.open) {
            labels_[move.text] = session_.labelOf(move);
        }
    }
    if (!game_.descriptor().isPuzzle() && moves_.open.size() > fewMoves) {
        sorter_.start(
            limits,
            [game = &game_, board = match->board()](JobContext& job) {
                return guarded([&] { return sortedMovesOn(*game, board, job.budget); });
            },
            [this](Result<SortedMoves> sorted) {
                // A board alone may not tell all that the play so far does.
                if (sorted && sorted->open.size() + sorted->fatal.size() == moves_.open.size()) {
                    moves_ = std::move(*sorted);
                }
                list();
            });
    }
    list();
}

void MoveList::putFirst(const Line& moves) {
    first_ = moves;
    list();
}

void MoveList::list() {
    clear();
    if (sorter_.running()) {
        return;
    }
    std::vector<MoveOption> sensible;
    std::vector<MoveOption> others;
    for (const MoveOption& move : moves_.open) {
        (std::ranges::count(first_, move.text) > 0 ? sensible : others).push_back(move);
    }
    addMoves(sensible);
    if (sensible.empty() || others.size() <= fewMoves) {
        addMoves(others);
    } else {
        addFolded(Fold::Others, tr("Moves that leave the construction: %L1").arg(others.size()),
                  others);
    }
    if (!moves_.fatal.empty()) {
        addFolded(Fold::Fatal, translated(fatalMovesInWords(game_, mover_, countOf(moves_.fatal))),
                  moves_.fatal);
    }
    if (count() == 0) {
        (new QListWidgetItem(tr("None"), this))->setFlags(Qt::NoItemFlags);
    }
    showWholeRows();
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    showWholeRows();
}

void MoveList::showWholeRows() {
    const int rowHeight = sizeHintForRow(0);
    const QMargins margins(0, 0, 0, rowHeight > 0 ? contentsRect().height() % rowHeight : 0);
    if (margins != viewportMargins()) {
        setViewportMargins(margins);
    }
}

void MoveList::addMoves(const std::vector<MoveOption>& moves) {
    // A longer list helps nobody; every move can still be clicked on the board.
    constexpr std::size_t mostListed = 300;
    for (const MoveOption& move : std::span(moves).first(std::min(moves.size(), mostListed))) {
        const MoveMark mark = engine_.markOf(move.text);
        auto* item = new QListWidgetItem(
            iconOf(mark),
            translated(labels_.contains(move.text) ? labels_.at(move.text) : move.label) +
                (mark == MoveMark::Legal ? "" : " · " + nameOf(mark)),
            this);
        item->setToolTip(labels_.contains(move.text) ? asToolTip(translated(move.label))
                                                     : QString());
        item->setData(Qt::UserRole, QString::fromStdString(move.text));
    }
}

void MoveList::addFolded(Fold fold, const QString& heading, const std::vector<MoveOption>& moves) {
    const bool isOpen = unfolded_.contains(fold);
    auto* item =
        new QListWidgetItem(lineIcon(isOpen ? "chevron-up" : "chevron-down"), heading, this);
    item->setData(foldRole, static_cast<int>(fold));
    item->setForeground(theme().muted);
    if (isOpen) {
        addMoves(moves);
    }
}

/// Queued, because either thing deletes the item that is being clicked.
void MoveList::activate(const QListWidgetItem* item) {
    QTimer::singleShot(0, this,
                       [this, fold = item->data(foldRole), move = item->data(Qt::UserRole)] {
                           if (move.isValid()) {
                               emit chosen(move.toString().toStdString());
                           } else if (fold.isValid()) {
                               if (unfolded_.erase(static_cast<Fold>(fold.toInt())) == 0) {
                                   unfolded_.insert(static_cast<Fold>(fold.toInt()));
                               }
                               list();
                           }
                       });
}

}  // namespace gadgetry
