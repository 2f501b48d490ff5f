#include "widgets/reduction/stage_panes.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/formula/formula_view.hpp"

namespace gadgetry {

StagePanes::StagePanes() : strips_(new QFrame), note_(makeLabel({}, "paneTitle")) {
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
    thumbnails_->setObjectName("thumbnails");
    thumbnails_->setProperty("role", "stages");
    thumbnailsLayout_->setContentsMargins(4, 4, 4, 4);
    thumbnailsLayout_->setSpacing(4);
    thumbnailsLayout_->addStretch();
    boardsLayout_->setContentsMargins(0, 0, 0, 0);
    boardsLayout_->setSpacing(0);
    boardsLayout_->addWidget(thumbnails_);
    boardsLayout_->addLayout(largeLayout_, 1);
    largeLayout_->addWidget(weights_);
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
    // A long flat board has height to spare, and any other has width.
    constexpr double flatAspect = 3;
    const Board& last = chain_->result();
    const QRectF bounds = BoardPainter::forKind(last.kind())->bounds(last);
    const bool isFlat = bounds.width() > flatAspect * bounds.height();
    boardsLayout_->setDirection(isFlat ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    thumbnailsLayout_->setDirection(isFlat ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    arrange(headings);
    showWeights();
    ruler_->setSpans(chain_->links.back().stage.ruler);
}

void StagePanes::showSingle(BoardKind kind) {
    chain_.reset();
    arrange({{{}, kind}});
    showWeights();
    ruler_->setSpans({});
}

void StagePanes::arrange(const std::vector<Heading>& headings) {
    for (const Pane& pane : panes_) {
        pane.view->overlay() = {};
        pane.view->setBoard(nullptr, nullptr);
    }
    if (std::exchange(headings_, headings) == headings) {
        arrangeThumbnails();
        return;
    }
    large_.reset();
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
        if (const Canvas* drawn = canvas(link)) {
            connect(
                drawn, &Canvas::enlargeRequested, this, [this, link] { enlarge(link); },
                Qt::QueuedConnection);
            large_ = link;
        }
    }
    strips_->setVisible(formulas > 0);
    boards_->setVisible(!formulasOnly);
    arrangeThumbnails();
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
        largeLayout_->insertWidget(0, frame, 1);
    }
    frame->show();
    return {frame, view};
}

void StagePanes::setPaneVisible(LinkId link, bool visible) {
    if (panes_[link.value].frame->isHidden() == visible) {
        panes_[link.value].frame->setVisible(visible);
        arrangeThumbnails();
    }
}

void StagePanes::enlarge(LinkId link) {
    if (link <= last() && canvas(link) != nullptr && large_ != link) {
        large_ = link;
        arrangeThumbnails();
        showWeights();
    }
}

void StagePanes::arrangeThumbnails() {
    const QSize size = thumbnailsLayout_->direction() == QBoxLayout::LeftToRight ? QSize(210, 104)
                                                                                 : QSize(164, 164);
    int placed = 0;
    bool anyShown = false;
    for (LinkId link; link <= last(); ++link.value) {
        const Pane& pane = panes_[link.value];
        if (canvas(link) == nullptr) {
            continue;
        }
        const bool isHidden = pane.frame->isHidden();
        const bool isThumbnail = link != large_;
        canvas(link)->setThumbnail(isThumbnail);
        largeLayout_->removeWidget(pane.frame);
        thumbnailsLayout_->removeWidget(pane.frame);
        pane.frame->setMinimumSize(isThumbnail ? QSize(size.width(), 0) : QSize(0, 0));
        pane.frame->setMaximumSize(isThumbnail ? size : QSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX));
        pane.frame->setToolTip(isThumbnail ? tr("Click to show this stage large") : QString());
        if (isThumbnail) {
            thumbnailsLayout_->insertWidget(placed++, pane.frame, 1);
        } else {
            largeLayout_->insertWidget(0, pane.frame, 1);
        }
        pane.frame->setVisible(!isHidden);
        anyShown = anyShown || (isThumbnail && !isHidden);
    }
    thumbnails_->setVisible(anyShown);
    const bool isAbove = boardsLayout_->direction() == QBoxLayout::TopToBottom;
    thumbnails_->setMaximumHeight(isAbove ? size.height() + 8 : QWIDGETSIZE_MAX);
    thumbnails_->setMinimumHeight(isAbove ? size.height() + 8 : 0);
}

void StagePanes::allowWeights(bool allowed) {
    if (std::exchange(allowsWeights_, allowed) != allowed) {
        showWeights();
    }
}

void StagePanes::showWeights() {
    weights_->showWeights(chain_ && large_ && allowsWeights_ ? (*chain_)[*large_].stage.weights
                                                             : std::vector<Weight>());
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

int StagePanes::titleWidth() const {
    int width = 78 * std::max(14, font().pixelSize()) / 14;
    for (const QLabel* title : strips_->findChildren<QLabel*>("stripTitle")) {
        for (const QString& word : title->text().split(' ')) {
            width = std::max(width, title->fontMetrics().horizontalAdvance(word) + 16);
        }
    }
    return width;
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
