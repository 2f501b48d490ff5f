#include "widgets/demonstration/demonstration_view.hpp"

#include "core/explain/failure.hpp"
#include "core/explain/purpose.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/demonstration/found_plays.hpp"

namespace gadgetry {
namespace {

constexpr SearchLimits limitsOfDemonstration{.seconds = 30};

/// How long a position of a play stays up. The last stays longer, before another play begins.
int millisecondsAt(const Demonstration& shown, int position) {
    constexpr int glance = 900;
    constexpr int perCharacter = 32;
    const int rest = position == countOf(shown.play.steps) ? 2 * glance : glance;
    if (position == 0) {
        return rest + perCharacter * countOf(translated(shown.caption)) / 2;
    }
    const PlayStep& step = shown.play.steps[position - 1];
    return rest + std::max(PlayAnimator::millisecondsOf(shown.play, step),
                           perCharacter * countOf(translated(step.text)));
}

}  // namespace

DemonstrationView::DemonstrationView(const Catalog& catalog)
    : catalog_(catalog),
      canvas_(new Canvas),
      idea_(makeLabel({}, "caption")),
      steps_(new StepList),
      hint_(makeLabel({}, "small")),
      buttons_(new PlayButtons),
      middle_(new QBoxLayout(QBoxLayout::LeftToRight)),
      bars_(new QStackedWidget),
      animator_(std::make_unique<PlayAnimator>(*canvas_)) {
    setObjectName("demonstration");
    setProperty("role", "bar");
    setFocusPolicy(Qt::ClickFocus);
    canvas_->setObjectName("gadgetCanvas");
    canvas_->hideButtons();
    idea_->setObjectName("idea");
    idea_->setContentsMargins(12, 4, 12, 4);
    auto* words = new QVBoxLayout;
    words->setContentsMargins(8, 0, 8, 2);
    words->addWidget(steps_, 1);
    words->addWidget(hint_);
    middle_->addWidget(canvas_, 3);
    middle_->addLayout(words, 2);
    bars_->addWidget(makeWatchingBar());
    bars_->addWidget(makeTryingBar());
    bars_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(idea_);
    layout->addLayout(middle_, 1);
    layout->addWidget(bars_);

    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &DemonstrationView::runOn);
    connect(buttons_, &PlayButtons::chosen, this, &DemonstrationView::choosePlay);
    connect(steps_, &StepList::stepChosen, this, [this](int position) {
        emit used();
        setRunning(false);
        goTo(position);
    });
    connect(canvas_, &BoardView::clicked, this, [this](ElementId element) {
        emit used();
        trial_ ? trial_->click(element) : askPurpose(element);
    });
}

/// These two use the canvas, which goes with the other children.
DemonstrationView::~DemonstrationView() {
    trial_.reset();
    animator_.reset();
}

QWidget* DemonstrationView::makeWatchingBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(2);
    const auto addControl = [&](const char* icon, const char* name, const QString& text,
                                const std::function<void()>& pressed) {
        QToolButton* button = makeIconButton(icon, text, this, [this, pressed] {
            emit used();
            pressed();
        });
        button->setObjectName(name);
        row->addWidget(button);
        return button;
    };
    addControl("previous", "previousMove", tr("The move before"), [this] { step(-1); });
    run_ = addControl("play", "runPlay", tr("Run or pause this play"),
                      [this] { setRunning(!isRunning_); });
    addControl("next", "nextMove", tr("The next move"), [this] { step(1); });
    row->addSpacing(6);
    row->addWidget(buttons_, 1);
    row->addWidget(try_ = makeButton("tryGadget", tr("Play it yourself"), this, [this] {
                       emit used();
                       setTrying(true);
                   }));
    return bar;
}

QWidget* DemonstrationView::makeTryingBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(makeButton("takeBack", tr("Take back"), this, [this] { trial_->takeBack(); }));
    row->addLayout(trialMoves_);
    row->addStretch();
    QPushButton* open =
        makeButton("openRig", tr("Open as a board"), this, [this] { openAsBoard(); });
    open->setToolTip(tr("In a tab of its own, with the engine"));
    row->addWidget(open);
    row->addWidget(
        makeButton("watchGadget", tr("Watch again"), this, [this] { setTrying(false); }));
    return bar;
}

void DemonstrationView::clear() {
    finder_.cancel();
    setRunning(false);
    trial_.reset();
    animator_->clear();
    found_ = {};
    shown_.reset();
    index_.reset();
    wantsTrial_ = false;
    buttons_->offer({});
    bars_->setCurrentIndex(0);
    bars_->setEnabled(false);
    idea_->clear();
    hint_->clear();
    steps_->showNote({}, {});
}

void DemonstrationView::showGadget(const Gadget& gadget,
                                   std::shared_ptr<const GadgetReport> report) {
    clear();
    gadget_ = gadget;
    canvas_->overlay().ports = gadget_.design.ports;
    canvas_->setBoard(&gadget_.board, &gadget_.game->descriptor().palette);
    canvas_->frameOn({});
    steps_->showNote({}, tr("Trying every play of this gadget…"));
    const bool isRejected = report && report->status == CheckStatus::Rejected;
    if (const auto known = isRejected ? nullptr : knownPlaysOf(gadget, catalog_)) {
        showFound(*known);
        return;
    }
    finder_.start(
        limitsOfDemonstration,
        [gadget, isRejected, report = std::move(report), catalog = catalog_](JobContext& job) {
            return isRejected
                       ? guarded([&] { return demonstrateFailure(gadget, *report, job.budget); })
                       : findPlaysOf(gadget, catalog, job.budget);
        },
        [this](Result<GadgetDemonstrations> found) { showFound(std::move(found)); });
}

void DemonstrationView::prepare(std::vector<Gadget> gadgets) {
    std::erase_if(gadgets, [this](const Gadget& gadget) {
        return !isBuiltIn(gadget, catalog_) || knownPlaysOf(gadget, catalog_);
    });
    preparer_.start(
        limitsOfDemonstration,
        [this, gadgets = std::move(gadgets), catalog = catalog_](JobContext& job) {
            for (const Gadget& gadget : gadgets) {
                static_cast<void>(findPlaysOf(gadget, catalog, job.budget));
                job.post([this] { showIfPrepared(); });
            }
            return Done{};
        },
        [](Done) {});
}

/// A gadget that is being waited for need not be checked to the end a second time.
void DemonstrationView::showIfPrepared() {
    if (!finder_.running() || !found_.plays.empty()) {
        return;
    }
    if (const std::shared_ptr<const GadgetDemonstrations> known = knownPlaysOf(gadget_, catalog_)) {
        finder_.cancel();
        showFound(*known);
    }
}

void DemonstrationView::showFound(Result<GadgetDemonstrations> found) {
    found_ = found ? std::move(*found) : GadgetDemonstrations{.reason = found.error().cause};
    idea_->setText(translated(found_.idea));
    idea_->setVisible(!hidesIdea_ || found_.status == CheckStatus::Rejected);
    setRole(idea_, found_.status == CheckStatus::Rejected ? "alarm" : "caption");
    buttons_->offer(found_.plays);
    bars_->setEnabled(!found_.plays.empty());
    if (found_.plays.empty()) {
        steps_->showNote(tr("There is no play to show"), translated(found_.reason));
    } else {
        try_->setEnabled(
            static_cast<bool>(gadget_.game->requireValid(found_.plays.front().play.board)));
        runsThrough_ = true;
        setTrying(wantsTrial_ && found_.status == CheckStatus::Accepted);
    }
    emit ready();
}

void DemonstrationView::choosePlay(int index) {
    emit used();
    finder_.cancel();
    runsThrough_ = false;
    present(found_.plays[index], index);
    setRunning(true);
}

void DemonstrationView::present(const Demonstration& play, std::optional<int> index) {
    trial_.reset();
    bars_->setCurrentIndex(0);
    shown_ = play;
    index_ = index;
    buttons_->markCurrent(index);
    hint_->setText(found_.status == CheckStatus::Accepted
                       ? tr("This is the gadget alone. Click any piece to ask why it is there.")
                       : QString());
    animator_->show(play.play);
    arrange();
    goTo(0);
}

void DemonstrationView::goTo(int position) {
    if (!shown_) {
        return;
    }
    animator_->goTo(position);
    steps_->showPlay(*shown_, animator_->position());
    if (isRunning_ && isVisible()) {
        pause_.start(millisecondsAt(*shown_, animator_->position()));
    }
}

bool DemonstrationView::step(int by) {
    setRunning(false);
    if (!shown_) {
        return false;
    }
    const int position = animator_->position() + by;
    if (position >= 0 && position <= countOf(shown_->play.steps)) {
        goTo(position);
        return true;
    }
    const int index = index_.value_or(-1) + by;
    if (index < 0 || index >= countOf(found_.plays)) {
        return false;
    }
    present(found_.plays[index], index);
    goTo(by > 0 ? 0 : countOf(found_.plays[index].play.steps));
    return true;
}

void DemonstrationView::runOn() {
    if (shown_ && animator_->position() < countOf(shown_->play.steps)) {
        goTo(animator_->position() + 1);
        return;
    }
    const std::vector<int> highlights = highlightsOf(found_.plays);
    const auto next = std::ranges::upper_bound(highlights, index_.value_or(0));
    if (runsThrough_ && next != highlights.end()) {
        present(found_.plays[*next], *next);
    } else {
        setRunning(false);
    }
}

void DemonstrationView::setRunning(bool running) {
    constexpr int firstLook = 700;
    isRunning_ = running && shown_;
    run_->setIcon(lineIcon(isRunning_ ? "pause" : "play"));
    pause_.stop();
    if (isRunning_ && shown_ && animator_->position() == countOf(shown_->play.steps)) {
        goTo(0);
    }
    if (isRunning_ && isVisible()) {
        pause_.start(firstLook);
    }
}

int DemonstrationView::millisecondsOfUses() const {
    int total = 0;
    for (const int index : highlightsOf(found_.plays)) {
        const Demonstration& play = found_.plays[index];
        for (int position = 0;
             play.kind == Demonstration::Kind::Use && position <= countOf(play.play.steps);
             ++position) {
            total += millisecondsAt(play, position);
        }
    }
    return total;
}

void DemonstrationView::askPurpose(ElementId element) {
    if (found_.status != CheckStatus::Accepted || !shown_ || animator_->board() == nullptr) {
        return;
    }
    const ElementId place = startOfPieceAt(shown_->play, animator_->position(), element);
    setRunning(false);
    runsThrough_ = false;
    steps_->showNote(tr("Why is this here?"), tr("Taking it away, and checking the rest…"));
    finder_.start(
        limitsOfDemonstration,
        [gadget = gadget_, still = found_.plays.front().play, place](JobContext& job) {
            return guarded([&] { return purposeOf(gadget, still, place, job.budget); });
        },
        [this](const Result<Demonstration>& purpose) {
            if (!purpose) {
                steps_->showNote(tr("Unknown"), translated(purpose.error().cause));
                return;
            }
            present(*purpose, std::nullopt);
            setRunning(true);
        });
}

void DemonstrationView::setTrying(bool trying) {
    wantsTrial_ = trying;
    if (found_.plays.empty()) {
        return;
    }
    finder_.cancel();
    if (!trying) {
        present(found_.plays.front(), 0);
        setRunning(true);
        return;
    }
    setRunning(false);
    shown_.reset();
    animator_->clear();
    trial_.reset();
    trial_ = std::make_unique<GadgetTrial>(*canvas_, found_.plays);
    connect(trial_.get(), &GadgetTrial::changed, this, &DemonstrationView::showTrial);
    bars_->setCurrentIndex(1);
    hint_->setText(tr("Around the gadget is its rig: a board that leads to each of its ports."));
    showTrial();
    canvas_->setFocus();
}

QString DemonstrationView::trialsPurpose() const {
    QStringList uses;
    for (const int index : highlightsOf(found_.plays)) {
        if (found_.plays[index].kind == Demonstration::Kind::Use) {
            uses << translated(found_.plays[index].title);
        }
    }
    const QString goal =
        uses.empty() ? tr("There is no level to win here. Try to break the gadget's contract.")
                     : tr("There is no level to win here. Get through the gadget as its plays do "
                          "(%1), or try to cheat.")
                           .arg(uses.join("; "));
    return goal + " " +
           (gadget_.game->descriptor().controls.empty()
                ? tr("Click what is marked to move it.")
                : tr("Use the arrow keys, or click a cell."));
}

void DemonstrationView::showTrial() {
    constexpr std::size_t mostButtons = 3;
    steps_->showNote(translated(trial_->standing()),
                     (translated(trial_->remark()) + "\n\n" + trialsPurpose()).trimmed());
    clearLayout(trialMoves_);
    std::vector<MoveOption> options = trial_->buttons();
    options.resize(std::min(options.size(), mostButtons));
    for (const MoveOption& option : options) {
        trialMoves_->addWidget(makeButton(("choice " + option.text).c_str(),
                                          asButtonText(translated(option.label)), this,
                                          [this, move = option.text] { trial_->play({move}); }));
    }
}

void DemonstrationView::openAsBoard() {
    Document rig{gadget_.game, found_.plays.front().play.board};
    for (const Demonstration& play : found_.plays) {
        rig.moves.addLine(MoveNode(), play.play.moves);
    }
    rig.moves.select(rig.moves.addLine(MoveNode(), trial_->match().line()));
    emit boardRequested(rig);
}

void DemonstrationView::keyPressEvent(QKeyEvent* event) {
    if (!trial_ || !trial_->press(*event)) {
        QFrame::keyPressEvent(event);
    }
}

/// The words go beside the board or under it, whichever leaves the board larger.
void DemonstrationView::arrange() {
    constexpr double boardShare = 0.6;
    const QSizeF board = canvas_->frame().size().expandedTo({1, 1});
    const QSizeF room(width(), height() - idea_->height() - bars_->height());
    const double beside =
        std::min(boardShare * room.width() / board.width(), room.height() / board.height());
    const double under =
        std::min(room.width() / board.width(), boardShare * room.height() / board.height());
    const bool isFlat = under > 1.3 * beside && beside < 0.7;
    middle_->setDirection(isFlat || width() < height() ? QBoxLayout::TopToBottom
                                                       : QBoxLayout::LeftToRight);
}

void DemonstrationView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void DemonstrationView::showEvent(QShowEvent* /*event*/) {
    setRunning(isRunning_);
}

void DemonstrationView::hideEvent(QHideEvent* /*event*/) {
    pause_.stop();
}

}  // namespace gadgetry
