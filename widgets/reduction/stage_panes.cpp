#include "widgets/reduction/stage_panes.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/formula/formula_view.hpp"

namespace gadgetry {

StagePanes::StagePanes()
    : strips_(new QFrame), boards_(new QSplitter), note_(makeLabel({}, "paneTitle")) {
    auto* stripLayout = new QVBoxLayout(strips_);
    stripLayout->setContentsMargins(12, 2, 0, 2);
    stripLayout->setSpacing(0);
    strips_->setProperty("role", "strips");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(strips_);
    layout->addLayout(boardRow_, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(note_);
    column->addWidget(boards_, 1);
    note_->hide();
    boardRow_->addLayout(column, 1);
    layout->addWidget(ruler_);
}

void StagePanes::addBesideBoards(QWidget* widget) {
    constexpr int share = 3;
    boardRow_->setSpacing(1);
    boardRow_->addWidget(widget, share);
}

void StagePanes::setNote(const QString& text) {
    note_->setText(text);
    note_->setVisible(!text.isEmpty());
}

void StagePanes::showChain(std::shared_ptr<const Chain> chain) {
    chain_ = std::move(chain);
    std::vector<Heading> headings;
    for (const ChainLink& link : chain_->links) {
        headings.push_back({translated(link.name), link.stage.board.kind()});
    }
    // Long flat boards are larger one above the other.
    const bool areFlat = std::ranges::all_of(chain_->links, [](const ChainLink& link) {
        const Board& board = link.stage.board;
        return board.kind() == BoardKind::Formula ||
               (board.kind() == BoardKind::Grid &&
                board.extent().width > 2 * board.extent().height);
    });
    boards_->setOrientation(areFlat ? Qt::Vertical : Qt::Horizontal);
    arrange(headings);
    ruler_->setSpans(chain_->links.back().stage.ruler);
}

void StagePanes::showSingle(BoardKind kind) {
    chain_.reset();
    arrange({{{}, kind}});
    ruler_->setSpans({});
}

void StagePanes::arrange(const std::vector<Heading>& headings) {
    for (const Pane& pane : panes_) {
        pane.view->overlay() = {};
        pane.view->setBoard(nullptr, nullptr);
    }
    if (std::exchange(headings_, headings) == headings) {
        return;
    }
    for (const Pane& pane : std::exchange(panes_, {})) {
        delete pane.frame;
    }

    const auto formulas = std::ranges::count(headings, BoardKind::Formula, &Heading::kind);
    const bool formulasOnly = formulas == std::ssize(headings);
    for (Heading heading : headings) {
        if (heading.kind != BoardKind::Formula && std::ssize(headings) - formulas == 1) {
            heading.title.clear();
        }
        const LinkId link(count());
        panes_.push_back(makePane(heading, formulasOnly));
        BoardView* added = panes_.back().view;
        added->setObjectName(QString("pane%1").arg(link.value));
        added->setToolTips([this, link](ElementId element) { return describe(link, element); });
        connect(added, &BoardView::hovered, this, [this, link](std::optional<ElementId> element) {
            lightKin(link, element);
            emit hovered(link, element);
        });
        connect(added, &BoardView::clicked, this,
                [this, link](ElementId element) { emit clicked(link, element); });
    }
    strips_->setVisible(formulas > 0);
    boards_->setVisible(!formulasOnly);
    QList<int> shares(boards_->count(), 2 * width());
    if (!shares.empty()) {
        shares.back() = 3 * width() * std::max(1, boards_->count() - 1);
    }
    boards_->setSizes(shares);
    setFocusProxy(panes_.back().view);
}

StagePanes::Pane StagePanes::makePane(const Heading& heading, bool formulasOnly) {
    const bool isFormula = heading.kind == BoardKind::Formula;
    auto* frame = new QFrame;
    if (isFormula && !panes_.empty()) {
        frame->setProperty("role", "bar");
    }
    auto* layout =
        new QBoxLayout(isFormula ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, frame);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    if (!heading.title.isEmpty()) {
        QLabel* title = makeLabel(heading.title, isFormula ? "section" : "paneTitle");
        if (isFormula) {
            title->setObjectName("stripTitle");
        }
        layout->addWidget(title);
    }
    BoardView* view = nullptr;
    if (!isFormula) {
        view = new Canvas;
    } else if (heading.title.isEmpty()) {
        view = new FormulaView(40, Qt::AlignCenter);
    } else {
        view = new FormulaView(formulasOnly ? 30 : 21);
    }
    layout->addWidget(isFormula ? static_cast<QWidget*>(scrolling(view)) : view, 1);
    if (isFormula) {
        strips_->layout()->addWidget(frame);
    } else {
        boards_->addWidget(frame);
    }
    frame->show();
    return {frame, view};
}

void StagePanes::refresh() {
    for (const Pane& pane : panes_) {
        pane.view->refresh();
    }
    fitStrips();
}

void StagePanes::resizeEvent(QResizeEvent* /*event*/) {
    fitStrips();
}

void StagePanes::fitStrips() {
    for (QLabel* title : strips_->findChildren<QLabel*>("stripTitle")) {
        title->setFixedWidth(titleWidth());
    }
    const auto strips =
        static_cast<int>(std::ranges::count(headings_, BoardKind::Formula, &Heading::kind));
    if (boards_->isHidden() || strips == 0) {
        return;
    }
    // Formulas take at most this share of the height, and scroll beyond it.
    const int most = std::max(44, height() * 3 / 10 / strips);
    for (const Pane& pane : panes_) {
        if (pane.view->hasHeightForWidth()) {
            pane.frame->setFixedHeight(
                std::min(pane.view->heightForWidth(width() - 12 - titleWidth()) + 2, most));
        }
    }
}

void StagePanes::lightKin(LinkId link, std::optional<ElementId> element) {
    if (!chain_) {
        return;
    }
    const Origin* origin = element ? (*chain_)[link].stage.trace.originOf(*element) : nullptr;
    // Filler has no kin, and lighting it would flood the board.
    const bool isFiller = origin != nullptr && origin->sources.empty() &&
                          origin->runs.front().first.kind == ElementKind::Cell;
    std::vector<std::vector<Run>> kin = element && !isFiller
                                            ? chain_->kinOf(link, *element)
                                            : std::vector<std::vector<Run>>(panes_.size());
    for (int index = 0; index < count(); ++index) {
        panes_[index].view->overlay().lit = std::move(kin[index]);
        panes_[index].view->update();
    }
}

QString StagePanes::describe(LinkId link, ElementId element) const {
    const Origin* origin = chain_ ? (*chain_)[link].stage.trace.originOf(element) : nullptr;
    return origin == nullptr ? QString() : translated(origin->role);
}

}  // namespace gadgetry
