#include "widgets/reduction/watch_page.hpp"

#include <QKeyEvent>

#include "core/board/formula_board.hpp"
#include "core/explain/twins.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/common/wrapping.hpp"
#include "widgets/formula/draft_binding.hpp"

namespace gadgetry {

WatchPage::WatchPage(DocumentModel& model)
    : Page(model),
      stages_(new QWidget),
      field_(new FormulaField(model.catalog(), 2)),
      notice_(makeLabel()),
      panes_(new StagePanes),
      title_(makeLabel({}, "strong")),
      caption_(makeLabel({}, "caption")),
      timeline_(new Timeline),
      routes_(new WrappingComboBox),
      citation_(makeLabel({}, "muted")),
      tree_(new QTreeView) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Watch"));
    auto* chooser = new RouteChooser(model);
    connect(chooser, &RouteChooser::chosen, this, &WatchPage::routeChosen);
    mainLayout()->addWidget(chooser_ = scrolling(chooser));
    addStages();
    addSidePanel();

    connect(&model, &DocumentModel::replaced, this, &WatchPage::showChain);
    connect(&model, &DocumentModel::pendingChanged, this, &WatchPage::showSource);
    connect(&model, &DocumentModel::edited, this, &WatchPage::showNotice);
    connect(timeline_, &Timeline::moved, this, &WatchPage::showGroup);
    connect(field_, &FormulaField::formulaEntered, this,
            [this](const std::shared_ptr<const Formula>& formula) {
                Board source(BoardKind::Formula);
                source.setFormula(formula);
                this->model().reduceDraft({derivation()->route, source, derivation()->variation});
            });
    showChain();
    bindDraft(*field_, model, FormulaRole::Source);
}

void WatchPage::addStages() {
    mainLayout()->addWidget(stages_);
    auto* layout = new QVBoxLayout(stages_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    addBar(layout)->addWidget(field_);
    QHBoxLayout* noticeBar = addBar(layout);
    notice_->setObjectName("watchNotice");
    noticeBar->addWidget(notice_, 1);
    noticeBar->addWidget(
        build_ = makeButton("build", tr("Build it"), this, [this] { model().buildAnyway(); }));
    build_->setProperty("role", "primary");
    noticeBar->addWidget(
        example_ = makeButton("routeExample", tr("Use an example that fits"), this, [this] {
            const Route& route = *derivation()->route;
            model().reduce({&route, showpieceOf(route)});
        }));
    noticeBar->addWidget(rebuild_ = makeButton("rebuild", tr("Rebuild"), this,
                                               [this] { model().reduce(*derivation()); }));
    rebuild_->setToolTip(
        tr("The new board has none of your edits, moves, proof or annotations. Undo brings the old "
           "one back."));
    layout->addWidget(panes_, 1);
    addGadgetPane();

    auto* bottom = new QVBoxLayout;
    bottom->setSpacing(2);
    addBar(layout)->addLayout(bottom);
    auto* heading = new QHBoxLayout;
    bottom->addLayout(heading);
    heading->addWidget(title_, 1);
    heading->addWidget(lift_ = makeButton("liftStep", tr("Open this gadget in the lab"), this,
                                          [this] { liftStep(); }));
    lift_->setProperty("role", "link");
    addEngineButtons(heading);
    bottom->addWidget(caption_);
    bottom->addWidget(table_);
    bottom->addWidget(timeline_);
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption_->setObjectName("caption");
    caption_->setAlignment(Qt::AlignTop);
    // Room for the longest caption, so that the board does not jump from step to step.
    caption_->setMinimumHeight(42);
}

void WatchPage::addEngineButtons(QHBoxLayout* heading) {
    auto* row = new QHBoxLayout(engineButtons_);
    row->setContentsMargins(0, 0, 0, 0);
    QPushButton* solve = makeButton("solve", tr("Solve"), this, [this] { emit solveRequested(); });
    solve->setProperty("role", "primary");
    row->addWidget(solve);
    row->addWidget(makeButton("solveSource", tr("Solve the source"), this,
                              [this] { emit sourceSolveRequested(); }));
    row->addWidget(
        makeButton("unfoldEngine", tr("Engine…"), this, [this] { emit engineRequested(); }));
    heading->addWidget(engineButtons_);
    engineButtons_->hide();
}

void WatchPage::addSidePanel() {
    sideLayout()->addWidget(makeLabel(tr("Reduction"), "section"));
    sideLayout()->addWidget(routes_);
    sideLayout()->addWidget(citation_);
    sideLayout()->addWidget(tree_, 1);
    sideLayout()->addWidget(variation_);
    sideLayout()->addWidget(twins_ = makeButton("twins", tr("True beside false…"), this,
                                                [this] { emit twinsRequested(); }));
    twins_->setToolTip(tr("Change one literal so that the answer changes, and compare the boards"));
    sideLayout()->addWidget(test_ = makeButton("testReduction", tr("Test this reduction…"), this,
                                               [this] { emit testRequested(); }));
    connect(variation_, &VariationPanel::varied, this, [this](const Variation& variation) {
        keptStep_ = currentStep() != nullptr ? std::optional(timeline_->position()) : std::nullopt;
        model().reduce({derivation()->route, derivation()->source, variation});
    });
    connect(variation_, &VariationPanel::gadgetRequested, this,
            [this](const Gadget& gadget) { emit documentRequested(documentOf(gadget)); });
    routes_->setObjectName("routes");
    routes_->setAccessibleName(tr("Reduction"));
    routes_->setMaxVisibleItems(20);
    tree_->setObjectName("steps");
    tree_->setAccessibleName(tr("Steps"));
    tree_->setModel(&steps_);
    tree_->setHeaderHidden(true);
    wrapRows(*tree_);
    tree_->setIndentation(12);

    connect(routes_, &QComboBox::activated, this, [this] {
        const Route& route = *listedRoutes_[routes_->currentIndex()];
        if (&route != derivation()->route) {
            model().reduce({&route, derivation()->source});
        }
    });
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && index != shownIndex_ && tree_->hasFocus()) {
                    showIndex(index);
                }
            });
    connect(tree_, &QTreeView::clicked, this, &WatchPage::showIndex);
}

const Derivation* WatchPage::derivation() const {
    if (const auto& pending = model().pending()) {
        return &pending->derivation;
    }
    const std::optional<Derivation>& built = model().document().derivation;
    return built ? &*built : nullptr;
}

Canvas* WatchPage::canvas() const {
    if (!stepper_) {
        return nullptr;
    }
    const std::optional<ChainStep> current = stepper_->current();
    return panes_->canvas(current ? current->link : panes_->last());
}

void WatchPage::showSource() {
    const Derivation* shown = derivation();
    chooser_->setVisible(shown == nullptr);
    emit roomChanged();
    for (QWidget* part : std::initializer_list<QWidget*>{stages_, routes_, citation_, tree_,
                                                         variation_, test_, twins_}) {
        part->setVisible(shown != nullptr);
    }
    if (shown == nullptr) {
        return;
    }

    showField();
    if (shown->source.formula()) {
        field_->setRoute(*shown->route);
        field_->showFormula(shown->source.formula());
    }
    routes_->clear();
    listedRoutes_.clear();
    for (const Route& route : model().catalog().routes()) {
        if (route.sourceGame == shown->route->sourceGame) {
            routes_->addItem(translated(route.name));
            listedRoutes_.push_back(&route);
        }
        if (&route == shown->route) {
            routes_->setCurrentIndex(routes_->count() - 1);
        }
    }
    citation_->setText(QString::fromStdString(shown->route->citation));
    variation_->showRoute(*shown->route, shown->variation);
    test_->setEnabled(model().document().derivation.has_value());
    twins_->setVisible(canHaveTwin(*shown));
    twins_->setEnabled(test_->isEnabled());
    showNotice();
}

void WatchPage::showNotice() {
    const std::optional<DocumentModel::Pending>& pending = model().pending();
    const bool isOutdated = stepper_ && stepper_->chain().isOutdated && !pending;
    QString text;
    if (pending && pending->error) {
        text = translated(pending->error->cause);
    } else if (pending && pending->awaiting) {
        text = translated(pending->awaiting->description);
    } else if (isOutdated) {
        text = model().document().built
                   ? tr("This board is shown as it was saved. Its source gives another board now.")
                   : tr("This board is shown as it was saved. It was edited, or an earlier version "
                        "laid it out.");
    } else if (stepper_ && !model().followsChain()) {
        text =
            tr("This is the board as it was built. It has been edited since, and changing the "
               "source replaces the edits.");
    } else if (stepper_) {
        text = translated(stepper_->chain().links.back().stage.notice);
    }
    const bool refused = pending && pending->error;
    if (stepper_ && pending && !text.isEmpty() && (refused || pending->awaiting)) {
        text += " " + tr("Below is still the board that was built before (%1).")
                          .arg(translated(stepper_->chain().route->name));
    }
    example_->setVisible(refused && stepper_);
    rebuild_->setVisible(isOutdated);
    notice_->setText(text);
    setRole(notice_, refused ? "bad" : "warning");
    notice_->parentWidget()->setVisible(!text.isEmpty());
    build_->setVisible(pending && pending->awaiting);
    if (!stepper_) {
        panes_->canvas(LinkId(0))->setEmptyText(text.isEmpty() ? tr("Building…")
                                                               : tr("Nothing is built yet."));
        lift_->hide();
        showOffenders();
        panes_->refresh();
    }
}

/// Until something is built, the document is the source itself.
void WatchPage::showOffenders() {
    const std::optional<DocumentModel::Pending>& pending = model().pending();
    const bool blamed = pending && !pending->offenders.empty() && !model().document().derivation;
    Canvas& pane = *panes_->canvas(LinkId(0));
    pane.setBoard(blamed ? &model().board() : nullptr, &model().palette());
    pane.overlay().problems.clear();
    if (blamed) {
        pane.overlay().problems.push_back({Severity::Error, {}, pending->offenders});
    }
    caption_->setText(
        blamed ? tr("What is wrong is lit. Choose Draw to mend it, and come back to Watch.")
               : QString());
}

void WatchPage::showEvent(QShowEvent* /*event*/) {
    // A source that was refused may have been mended since.
    const std::optional<DocumentModel::Pending>& pending = model().pending();
    if (pending && pending->error && !model().document().derivation &&
        model().board() != pending->derivation.source) {
        model().reduce({pending->derivation.route, model().board(), pending->derivation.variation});
    }
}

void WatchPage::showChain() {
    const std::shared_ptr<const Chain>& chain = model().chain();
    if (chain) {
        panes_->showChain(chain);
    } else {
        panes_->showSingle(BoardKind::Grid);
    }
    emit canvasReplaced();
    stepper_.reset();
    groups_ = chain ? outlineOf(*chain) : std::vector<StepGroup>();
    steps_.setChain(chain.get(), groups_);
    arePrepared_ = false;
    offerDemonstrations({});
    timeline_->setEnabled(chain != nullptr);
    if (chain) {
        const Stepper& stepper = stepper_.emplace(chain);
        for (LinkId link; link <= panes_->last(); ++link.value) {
            panes_->view(link).setBoard(&stepper.board(link),
                                        &(*chain)[link].game->descriptor().palette);
            if (Canvas* drawn = panes_->canvas(link)) {
                drawn->frameLike((*chain)[link].stage.board);
            }
        }
        timeline_->setStepCount(countOf(groups_));
        if (const std::optional<int> step = std::exchange(keptStep_, std::nullopt)) {
            timeline_->showAt(*step);
        }
        showGroup(timeline_->position());
        if (std::exchange(autoplay_, false)) {
            timeline_->setPlaying(true);
        }
    }
    emit roomChanged();
    showSource();
}

void WatchPage::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Left:
        case Qt::Key_PageUp:
            timeline_->seek(timeline_->position() - 1);
            break;
        case Qt::Key_Right:
        case Qt::Key_PageDown:
            timeline_->seek(timeline_->position() + 1);
            break;
        case Qt::Key_Home:
            timeline_->seek(1);
            break;
        case Qt::Key_End:
            finish();
            break;
        case Qt::Key_Space:
            timeline_->togglePlaying();
            break;
        default:
            Page::keyPressEvent(event);
    }
}

}  // namespace gadgetry
