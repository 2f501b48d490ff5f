#include "widgets/play/choice_bar.hpp"

#include <QMenu>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

ChoiceBar::ChoiceBar(const Descriptor& game, PlaySession& session, Engine& engine)
    : game_(game),
      session_(session),
      engine_(engine),
      prompt_(makeLabel({}, "strong")),
      buttons_(new QWidget) {
    prompt_->setObjectName("choicePrompt");
    (new QHBoxLayout(buttons_))->setContentsMargins(0, 0, 0, 0);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(prompt_, 1);
    row->addWidget(buttons_);
    setMinimumHeight(2 * fontMetrics().lineSpacing());
    connect(&session, &PlaySession::playingChanged, this, &ChoiceBar::refresh);
    connect(&engine, &Engine::playersChanged, this, &ChoiceBar::refresh);
}

void ChoiceBar::setChain(const std::shared_ptr<const Chain>& chain) {
    finder_.cancel();
    play_ = chain ? std::make_shared<SharedChainPlay>(chain) : nullptr;
    choice_ = {};
    decided_.clear();
    history_.clear();
    goal_.clear();
    clearLayout(buttons_->layout());
    prompt_->clear();
}

void ChoiceBar::refresh() {
    finder_.cancel();
    choice_.sensible.clear();
    // The buttons stay in their place while moves are made.
    buttons_->setEnabled(false);
    if (!play_ || session_.isPlaying()) {
        return;
    }
    const Line& line = session_.match()->line();
    if (line != goal_) {
        decided_.clear();
        std::erase_if(history_,
                      [&](const Decision& made) { return made.boardMoves.size() >= line.size(); });
    }
    find(false);
}

void ChoiceBar::find(bool thenPlay) {
    constexpr SearchLimits limits{.seconds = 5};
    buttons_->setEnabled(false);
    finder_.start(
        limits,
        [shared = play_, line = session_.match()->line(), decided = decided_](JobContext& job) {
            const std::scoped_lock lock(shared->mutex);
            return guarded([&] { return nextChoice(shared->at(line), decided, job.budget); });
        },
        [this, thenPlay](Result<SourceChoice> choice) {
            choice_ = choice ? std::move(*choice) : SourceChoice{.prompt = choice.error().cause};
            if (thenPlay && !choice_.lead.empty()) {
                play(engine_.commitment() != nullptr ? Line{choice_.lead.front()} : choice_.lead);
            } else {
                showChoice();
            }
        });
}

void ChoiceBar::choose(const std::string& move) {
    emit used();
    goal_ = session_.match()->line();
    history_.push_back({goal_, decided_});
    decided_[choice_.sourceMoves] = move;
    find(true);
}

void ChoiceBar::play(const Line& moves) {
    goal_ = session_.match()->line();
    goal_.insert(goal_.end(), moves.begin(), moves.end());
    session_.play(Line(moves));
}

void ChoiceBar::chooseAgain() {
    emit used();
    const Decision last = history_.empty() ? Decision() : history_.back();
    history_.resize(history_.empty() ? 0 : history_.size() - 1);
    goal_ = last.boardMoves;
    decided_ = last.before;
    session_.goTo(goal_);
}

void ChoiceBar::showChoice() {
    constexpr std::size_t mostButtons = 4;
    constexpr int widestLabel = 150;
    QLayout* row = buttons_->layout();
    clearLayout(row);
    const bool isCommitted = engine_.commitment() != nullptr;
    // The lead has moves of both sides, and a committed side makes its own.
    const bool isUsers =
        engine_.player(choice_.side) == Player::Human && (!isCommitted || choice_.lead.empty());
    prompt_->setText(choice_.isOnLine ? translated(choice_.prompt)
                                      : tr("This play has left the construction."));
    if (!choice_.options.empty() && !game_.isPuzzle()) {
        prompt_->setText((choice_.lead.empty() ? tr("%1 chooses. %2")
                                               : tr("After some forced moves, %1 chooses. %2"))
                             .arg(translated(game_.side(choice_.side).name),
                                  isCommitted && !isUsers ? QString() : prompt_->text()));
    }
    QMenu* menu = nullptr;
    if (isUsers && choice_.options.size() > mostButtons) {
        QPushButton* button = makeButton("choices", tr("Choose"), this, [] {});
        button->setMenu(menu = new QMenu(button));
        row->addWidget(button);
    }
    for (const MoveOption& option : isUsers ? choice_.options : std::vector<MoveOption>()) {
        const QString label = translated(option.label);
        const auto chosen = [this, move = option.text] { choose(move); };
        if (menu != nullptr) {
            menu->addAction(asButtonText(label), this, chosen);
            continue;
        }
        QPushButton* button =
            makeButton(("choice " + option.text).c_str(),
                       asButtonText(fontMetrics().elidedText(label, Qt::ElideMiddle, widestLabel)),
                       this, chosen);
        button->setToolTip(asToolTip(label));
        button->setProperty("role", "primary");
        row->addWidget(button);
    }
    if (!isCommitted && !choice_.lead.empty() && (choice_.options.empty() || !isUsers)) {
        if (choice_.prompt.empty()) {
            prompt_->setText(tr("From here the construction needs no further choice."));
        }
        row->addWidget(makeButton("goOn", tr("Go on"), this, [this] {
            emit used();
            play(choice_.lead);
        }));
    }
    if (!isCommitted && choice_.options.empty() && !session_.match()->line().empty()) {
        row->addWidget(
            makeButton("chooseAgain", tr("Choose again"), this, [this] { chooseAgain(); }));
    }
    buttons_->setEnabled(true);
    emit found();
}

}  // namespace gadgetry
