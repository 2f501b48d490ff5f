#include <ranges>

#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/reduction/watch_page.hpp"

namespace gadgetry {

const Step* WatchPage::currentStep() const {
    const std::optional<ChainStep> current = stepper_ ? stepper_->current() : std::nullopt;
    return stepper_ && current ? &stepper_->step(*current) : nullptr;
}

Message WatchPage::nextTitle() const {
    return timeline_->position() < countOf(groups_) ? groups_[timeline_->position()].title
                                                    : Message();
}

void WatchPage::showGroup(int number) {
    if (!stepper_) {
        return;
    }
    if (number > countOf(groups_)) {
        stepper_->goTo(stepper_->lastPosition());
        showStep({}, {});
        return;
    }
    const StepGroup& group = groups_[number - 1];
    stepper_->goTo(group.first, group.last);
    prepareDemonstrations();
    showStep(steps_.indexOfGroup(number - 1), group.introductions);
}

void WatchPage::seek(int position) {
    const auto group = std::ranges::lower_bound(groups_, position, {}, &StepGroup::last);
    if (!stepper_ || group == groups_.end()) {
        finish();
        return;
    }
    timeline_->showAt(static_cast<int>(group - groups_.begin()) + 1);
    stepper_->goTo(std::max(1, position));
    const Step* step = currentStep();
    const bool isNamedGadget = step != nullptr && step->gadget && !step->gadget->id.empty();
    showStep(steps_.indexOfStep(stepper_->position()),
             isNamedGadget ? std::vector{stepper_->position()} : std::vector<int>());
}

void WatchPage::showIndex(const QModelIndex& index) {
    if (index.parent().isValid()) {
        seek(steps_.positionOf(index));
    } else if (index != shownIndex_) {
        timeline_->showAt(index.row() + 1);
        showGroup(index.row() + 1);
    }
}

void WatchPage::showStep(const QModelIndex& index, const std::vector<int>& gadgets) {
    shownIndex_ = index;
    tree_->setCurrentIndex(index);
    emit roomChanged();
    showCaption();
    offerDemonstrations(gadgets);
    panes_->setNote(demonstrated_.empty() ? QString()
                                          : tr("On the board, turned, coloured and sized to fit"));
    showOverlays();
    emit stepped();
}

void WatchPage::addGadgetPane() {
    auto* layout = new QVBoxLayout(gadgetPane_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(gadgetTabs_);
    layout->addWidget(demonstration_, 1);
    gadgetTabs_->setObjectName("gadgetTabs");
    gadgetTabs_->setDrawBase(false);
    gadgetTabs_->setExpanding(false);
    gadgetTabs_->setFocusPolicy(Qt::TabFocus);
    panes_->addBesideBoards(gadgetPane_);
    connect(gadgetTabs_, &QTabBar::currentChanged, this, [this] {
        timeline_->setPlaying(false);
        showDemonstration();
        showOverlays();
    });
    connect(demonstration_, &DemonstrationView::used, this,
            [this] { timeline_->setPlaying(false); });
    connect(demonstration_, &DemonstrationView::boardRequested, this, &Page::documentRequested);
    connect(demonstration_, &DemonstrationView::ready, this, [this] {
        if (const int uses = demonstration_->millisecondsOfUses(); uses > 0) {
            timeline_->setPause(uses);
        }
    });
}

Result<Gadget> WatchPage::gadgetAt(int position) const {
    const Chain& chain = *model().chain();
    const ChainStep which = chain.steps()[position - 1];
    return liftStepGadget(chain, which.link, chain[which.link].stage.trace.step(which.step),
                          model().catalog().libraryOf(*chain[which.link].game));
}

/// A few gadgets take seconds to check, which is about as long as it takes to step to them.
void WatchPage::prepareDemonstrations() {
    if (std::exchange(arePrepared_, true)) {
        return;
    }
    std::vector<Gadget> gadgets;
    for (const StepGroup& group : groups_) {
        for (const int position : group.introductions) {
            if (Result<Gadget> gadget = gadgetAt(position)) {
                gadgets.push_back(std::move(*gadget));
            }
        }
    }
    demonstration_->prepare(std::move(gadgets));
}

void WatchPage::offerDemonstrations(const std::vector<int>& gadgets) {
    const QSignalBlocker silent(gadgetTabs_);
    while (gadgetTabs_->count() > 0) {
        gadgetTabs_->removeTab(0);
    }
    demonstrated_.clear();
    for (const int position : gadgets) {
        if (const Result<Gadget> gadget = gadgetAt(position)) {
            demonstrated_.push_back(position);
            gadgetTabs_->addTab(asButtonText(titleOf(*gadget)));
        }
    }
    gadgetTabs_->setVisible(demonstrated_.size() > 1);
    gadgetPane_->setVisible(!demonstrated_.empty());
    showField();
    showDemonstration();
}

/// A demonstration takes the field's room, unless the user is typing there.
void WatchPage::showField() {
    const bool hasFormula = derivation() != nullptr && derivation()->source.formula() != nullptr;
    field_->parentWidget()->setVisible(
        hasFormula && (demonstrated_.empty() || field_->isAncestorOf(focusWidget())));
}

void WatchPage::showDemonstration() {
    if (demonstrated_.empty()) {
        demonstration_->clear();
    } else if (const Result<Gadget> gadget = gadgetAt(demonstrated_[gadgetTabs_->currentIndex()])) {
        demonstration_->showGadget(*gadget);
    }
    lift_->setVisible(liftablePosition().has_value());
}

std::optional<int> WatchPage::liftablePosition() const {
    if (!demonstrated_.empty()) {
        return demonstrated_[gadgetTabs_->currentIndex()];
    }
    const std::optional<ChainStep> current = stepper_ ? stepper_->current() : std::nullopt;
    if (!stepper_ || !current || stepper_->chain()[current->link].game->workbench() == nullptr) {
        return std::nullopt;
    }
    const std::optional<StepId> gadget =
        stepper_->chain()[current->link].stage.trace.gadgetOf(current->step);
    return gadget ? std::optional(stepper_->position() - (current->step.value - gadget->value))
                  : std::nullopt;
}

void WatchPage::liftStep() {
    const std::optional<int> position = liftablePosition();
    if (!position) {
        return;
    }
    if (const Result<Gadget> gadget = gadgetAt(*position)) {
        emit documentRequested(documentOf(*gadget));
    } else {
        caption_->setText(translated(gadget.error().cause));
    }
}

QString WatchPage::captionWhenFinished(const Chain& chain) {
    if (chain.whyNothingCarriesOver() && !chain.isOutdated) {
        return tr(
            "Nothing vouches for this construction. Solve the board and its source, and look for a "
            "source on which the two disagree.");
    }
    if (chain.isOutdated && chain.links.back().stage.trace.steps().size() == 1) {
        return tr("Choose Play to play this board.");
    }
    for (const ChainLink& link : chain.links | std::views::reverse) {
        if (!link.stage.key.empty()) {
            return translated(link.stage.key) + " " +
                   tr("Point at a part to see where it came from, and click it to zoom in.");
        }
    }
    return tr(
        "Point at any part to see where it came from, and click it or scroll to zoom in. Choose "
        "Play to play it, or press ▶ to watch it being built.");
}

void WatchPage::showCaption() {
    if (!stepper_) {
        return;
    }
    if (const std::optional<ChainStep> current = stepper_->current()) {
        title_->setText(shownIndex_.data().toString());
        caption_->setText(translated(stepper_->step(*current).caption));
        table_->showRows(stepper_->step(*current).table);
    } else {
        title_->setText(tr("Finished"));
        table_->showRows({});
        caption_->setText(captionWhenFinished(stepper_->chain()));
    }
    timeline_->setReadingTime(static_cast<int>(caption_->text().size()));
}

/// A board that is still to come is sketched, and a demonstrated gadget is shown in its pieces.
SchematicView WatchPage::schematicViewOf(const Stepper& stepper, LinkId link) const {
    SchematicView view{stepper.chain()[link].schematic, stepper.firstUnbuilt(link)};
    if (view.firstUnbuilt == StepId(0)) {
        view.depth = SchematicView::Depth::Parts;
    } else if (!demonstrated_.empty()) {
        view.depth = SchematicView::Depth::Pieces;
    }
    return view;
}

void WatchPage::showOverlays() {
    if (!stepper_) {
        return;
    }
    const std::optional<ChainStep> current = stepper_->current();
    const LinkId active = current ? current->link : panes_->last();
    std::vector<std::vector<Run>> emphasised = stepper_->emphasis();
    const std::optional<Area> spotlight =
        demonstrated_.empty()
            ? spotlightOf(*stepper_)
            : stepper_->step(stepper_->steps()[demonstrated_[gadgetTabs_->currentIndex()] - 1])
                  .area;
    bool boardShown = false;
    for (LinkId link; link <= panes_->last(); ++link.value) {
        Overlay& overlay = panes_->view(link).overlay();
        overlay.schematic = schematicViewOf(*stepper_, link);
        overlay.spotlight = link == active ? spotlight : std::nullopt;
        overlay.emphasised = std::move(emphasised[link.value]);
        overlay.lit.clear();
        if (Canvas* drawn = panes_->canvas(link)) {
            drawn->setEmptyText(tr("The board comes next."));
            const bool isFirst = !std::exchange(boardShown, true);
            // Beside a demonstration there is room for one board.
            panes_->setPaneVisible(
                link, demonstrated_.empty() ? isFirst || link <= active : link == active);
        } else {
            // Once a board is being built, the formulas between the first and the last give it
            // their room.
            const bool isLast =
                link == panes_->last() || panes_->canvas(LinkId(link.value + 1)) != nullptr;
            const bool isWanted = link == LinkId(0) || panes_->canvas(active) == nullptr;
            panes_->setPaneVisible(link, isLast || (isWanted && demonstrated_.empty()));
        }
    }
    // While a formula is being converted, the first board is the one to come.
    LinkId large = active;
    while (large < panes_->last() && panes_->canvas(large) == nullptr) {
        ++large.value;
    }
    panes_->enlarge(large);
    panes_->allowWeights(demonstrated_.empty());
    panes_->refresh();
    for (LinkId link; link <= active; ++link.value) {
        const std::vector<Run>& runs = panes_->view(link).overlay().emphasised;
        Canvas* drawn = panes_->canvas(link);
        if (drawn != nullptr && link == active && spotlight) {
            drawn->focusOn(*spotlight);
        } else if (drawn != nullptr && runs.empty()) {
            drawn->fit();
        } else if (!runs.empty() || link == active) {
            panes_->view(link).reveal(runs.empty() ? ElementId() : runs.front().first);
        }
    }
}

}  // namespace gadgetry
