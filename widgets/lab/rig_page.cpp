#include "widgets/lab/rig_page.hpp"

#include "widgets/canvas/canvas.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

RigPage::RigPage(DocumentModel& model, GadgetLab& lab)
    : Page(model),
      lab_(lab),
      canvas_(new Canvas),
      caption_(makeLabel({}, "caption")),
      timeline_(new Timeline),
      events_(new QListWidget),
      open_(makeButton("openRig", tr("Play the rig yourself"), this, [this] { openRig(); })) {
    canvas_->setObjectName("rigCanvas");
    caption_->setObjectName("rigCaption");
    caption_->setMinimumHeight(42);
    mainLayout()->addWidget(canvas_, 1);
    auto* bottom = new QVBoxLayout;
    addBar(mainLayout())->addLayout(bottom);
    bottom->addWidget(caption_);
    bottom->addWidget(timeline_);

    sideLayout()->addWidget(makeLabel(tr("The rig"), "section"));
    sideLayout()->addWidget(makeLabel(tr("The check closes the gadget into this board, so that its "
                                         "ports can be used in any order."),
                                      "muted"));
    sideLayout()->addWidget(open_);
    sideLayout()->addWidget(makeLabel(tr("Events of the play"), "section"));
    sideLayout()->addWidget(events_, 1);
    events_->setAccessibleName(tr("Events of the play"));
    events_->setWordWrap(true);
    events_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(events_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        timeline_->seek(item->data(Qt::UserRole).toInt() + 1);
    });
    connect(timeline_, &Timeline::moved, this, &RigPage::showMove);
    connect(&lab, &GadgetLab::changed, this, [this] {
        if (isVisible() && report_ != lab_.report()) {
            showReport();
        }
    });
}

void RigPage::showEvent(QShowEvent* /*event*/) {
    showReport();
}

void RigPage::showReport() {
    report_ = lab_.report();
    canvas_->overlay() = {};
    canvas_->setBoard(&model().board(), &model().palette());
    match_.reset();
    events_->clear();
    play_ = report_ ? report_->counterexample.value_or(Counterexample{report_->rig, {}, {}})
                    : Counterexample();
    if (report_ && report_->rigs > 0) {
        if (Result<std::unique_ptr<Match>> match =
                model().game().start(play_.board, Depiction::On)) {
            match_ = std::move(*match);
            canvas_->setBoard(&match_->board(), &model().palette());
            canvas_->overlay().ports = report_->portsInRig;
            outlineGadget();
        }
    }
    open_->setEnabled(match_ != nullptr);
    timeline_->setVisible(!play_.moves.empty());
    timeline_->setStepCount(countOf(play_.moves));
    for (const auto& [moves, event] : play_.events) {
        const bool breaks = moves == play_.brokenAt;
        auto* item = new QListWidgetItem(breaks ? iconOf(MoveMark::Lost) : QIcon(),
                                         QString::fromStdString(event), events_);
        item->setData(Qt::UserRole, moves);
    }
    if (!match_ || play_.moves.empty()) {
        (new QListWidgetItem(tr("None"), events_))->setFlags(Qt::NoItemFlags);
        caption_->setText(captionWithoutPlay());
        setRole(caption_, "caption");
        return;
    }
    timeline_->setPlaying(true);
}

QString RigPage::captionWithoutPlay() const {
    if (!match_) {
        return tr("Check the gadget to see its rig here.");
    }
    return report_->status == CheckStatus::Rejected
               ? tr("The gadget fails because something cannot be done, so there is no play to "
                    "show. Try it yourself on this board.")
               : tr("There is no failing play to show. This is the rig that was explored.");
}

/// A gadget that has grown for its rig no longer has the size of its drawing.
void RigPage::outlineGadget() {
    const std::vector<Port>& drawn = model().design().ports;
    const auto shiftOf = [&](std::size_t port) {
        return report_->portsInRig[port].at.cell() - drawn[port].at.cell();
    };
    for (std::size_t port = 0; port < drawn.size(); ++port) {
        if (drawn[port].at.kind != ElementKind::Cell || shiftOf(port) != shiftOf(0)) {
            return;
        }
    }
    const Point low{static_cast<double>(shiftOf(0).x), static_cast<double>(shiftOf(0).y)};
    const Extent size = model().board().extent();
    canvas_->overlay().outlines = {
        {{low, low + Point{static_cast<double>(size.width), static_cast<double>(size.height)}},
         {"", Tint(2)}}};
}

void RigPage::showMove(int position) {
    constexpr int briskWalk = 70;
    constexpr int deliberateMove = 550;
    constexpr int eventPause = 1300;
    constexpr int breachPause = 3000;
    const int made = position - 1;
    if (!match_ || made > countOf(play_.moves)) {
        return;
    }
    const bool oneOn = made == countOf(match_->line()) + 1;
    if (!match_->goTo(Line(play_.moves.begin(), play_.moves.begin() + made))) {
        return;
    }
    const bool walks = !model().game().descriptor().controls.empty();
    // What comes after the breach only shows that the level can be finished.
    const int usual = (walks ? briskWalk : deliberateMove) / (made > play_.brokenAt ? 3 : 1);
    const int noticed = made == play_.brokenAt ? breachPause : eventPause;
    timeline_->setPause(play_.events.contains(made) && made <= play_.brokenAt ? noticed : usual);
    canvas_->animate(oneOn ? match_->lastPatch() : Patch(), std::min(usual, 300));
    canvas_->refresh();

    const auto passed = std::distance(play_.events.begin(), play_.events.upper_bound(made));
    events_->setCurrentRow(static_cast<int>(passed) - 1);
    setRole(caption_, made >= play_.brokenAt ? "alarm" : "caption");
    if (made < play_.brokenAt) {
        caption_->setText(
            passed == 0 ? tr("A shortest play that breaks the contract.")
                        : tr("So far within the contract: %1").arg(events_->currentItem()->text()));
    } else if (made == play_.brokenAt) {
        caption_->setText(translated(report_->reason));
    } else {
        caption_->setText(tr("The contract is broken, and the level can still be finished."));
    }
}

void RigPage::openRig() {
    emit documentRequested(documentOf(lab_.gadget(), play_));
}

}  // namespace gadgetry
