#include "widgets/engine/engine.hpp"

#include <algorithm>

#include "core/game/analysis.hpp"
#include "core/game/proving.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {

Engine::Engine(DocumentModel& model, PlaySession& session) : model_(model), session_(session) {
    nextMove_.setSingleShot(true);
    marksShown_.setSingleShot(true);
    marksShown_.setInterval(60);
    connect(&nextMove_, &QTimer::timeout, this, &Engine::move);
    connect(&marksShown_, &QTimer::timeout, this, &Engine::marksChanged);
    for (JobRunner* runner :
         {&solver_, &checker_, &lossFinder_, &sourceSolver_, &marker_, &mover_, &committer_}) {
        connect(runner, &JobRunner::runningChanged, this, &Engine::changed);
        connect(runner, &JobRunner::ranOutOfMemory, this,
                [this] { emit remarked(explain(StopReason::Memory)); });
    }
    connect(&solver_, &JobRunner::progressed, this, &Engine::progressed);
    connect(&solver_, &JobRunner::ranOutOfMemory, this, [this] {
        if (!answer_) {
            answer_ = Answer{currentLine(), nullptr, {.basis = explain(StopReason::Memory)}};
        }
    });
    connect(&model, &DocumentModel::editing, this, &Engine::forget);
    connect(&model, &DocumentModel::edited, this, &Engine::checkSavedProof);
    connect(&model, &DocumentModel::replaced, this, &Engine::changed);
    connect(&session, &PlaySession::moved, this, &Engine::positionChanged);
    connect(&session, &PlaySession::settled, this, &Engine::moveIfDue);
    connect(&session, &PlaySession::playingChanged, this, &Engine::changed);
    checkSavedProof();
}

void Engine::forget() {
    answer_.reset();
    sourceVerdict_.reset();
    carryFailure_ = {};
    marks_.reset();
    hint_.clear();
    chainPlay_.reset();
    commitment_.reset();
    nextMove_.stop();
    const QSignalBlocker untilEdited(this);
    for (JobRunner* runner :
         {&solver_, &checker_, &lossFinder_, &sourceSolver_, &marker_, &mover_, &committer_}) {
        runner->cancel();
    }
}

void Engine::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) == playing) {
        return;
    }
    session_.pause();
    positionChanged();
    if (commitment_) {
        moveIfDue();
    }
}

Line Engine::currentLine() const {
    return playing_ && session_.match() != nullptr ? session_.match()->line() : Line();
}

bool Engine::isAt(const Line& line) const {
    return playing_ && session_.match() != nullptr ? session_.match()->line() == line
                                                   : line.empty();
}

std::shared_ptr<const Board> Engine::currentBoard() const {
    return std::make_shared<const Board>(
        playing_ && session_.match() != nullptr ? session_.match()->board() : model_.board());
}

void Engine::solve(bool optimal) {
    answer_.reset();
    checker_.cancel();
    lossFinder_.cancel();
    if (commitment_) {
        findBestReply();
        return;
    }
    const auto board = currentBoard();
    solver_.start(
        savedLimits(),
        [game = &model_.game(), board, optimal](JobContext& job) {
            return game->solve(*board, {optimal, true}, job.budget);
        },
        [this, board, after = currentLine()](Result<Verdict> verdict) {
            Answer& answer = answer_.emplace(
                Answer{after, board,
                       verdict ? std::move(*verdict) : Verdict{.basis = verdict.error().cause}});
            if (answer.verdict.outcome == Outcome::Open) {
                return;
            }
            if (hasCertificate(answer.verdict.certificate)) {
                answer.certificate = std::make_shared<const Certificate>(
                    std::exchange(answer.verdict.certificate, {}));
            }
            check();
            if (model_.game().descriptor().isPuzzle() &&
                answer.verdict.outcome == Outcome::SecondWins && !after.empty()) {
                findLoss(after);
            }
        });
}

void Engine::findLoss(const Line& line) {
    lossFinder_.start(
        savedLimits(),
        [game = &model_.game(), drawing = model_.board(), line](JobContext& job) {
            return findLosingMove(*game, drawing, line, job.budget);
        },
        [this](std::optional<int> move) {
            if (answer_) {
                answer_->lostAt = move;
            }
        });
}

/// The answer shows already. Where the search has left no certificate, one is made first.
void Engine::check() {
    if (!answer_) {
        return;
    }
    checker_.start(
        savedLimits(),
        [game = &model_.game(), board = answer_->board, outcome = answer_->verdict.outcome,
         certificate = answer_->certificate](JobContext& job) {
            return prove(*game, *board, outcome, certificate, job.budget).check;
        },
        [this](const CheckReport& report) {
            if (!answer_) {
                return;
            }
            answer_->check = report;
            if (report.status == CheckStatus::Rejected) {
                answer_->verdict = {
                    .basis =
                        msg("engine", "The checker rejected the proof, so nothing is claimed.")};
            } else if (answer_->certificate && isPlayable(*answer_->certificate)) {
                // The other kinds can be far larger than the document, and are soon made again.
                model_.setProof(SavedProof{answer_->after, answer_->certificate});
            }
        });
}

/// A saved proof claims nothing until it has passed the checker again.
void Engine::checkSavedProof() {
    positionChanged();
    const std::optional<SavedProof>& saved = model_.document().proof;
    if (!saved) {
        return;
    }
    solver_.start(
        savedLimits(),
        [game = &model_.game(), drawing = model_.board(), proof = *saved](JobContext& job) {
            return guarded([&] {
                const std::unique_ptr<Match> match = orRefuse(game->start(drawing, Depiction::On));
                orRefuse(match->goTo(proof.after));
                Answer answer{proof.after,
                              std::make_shared<const Board>(match->board()),
                              {},
                              proof.certificate};
                answer.check = orRefuse(game->check(*answer.board, *proof.certificate, job.budget));
                answer.verdict.basis =
                    msg("engine", "The proof saved with this document did not pass the checker.");
                if (answer.check->status != CheckStatus::Accepted) {
                    return answer;
                }
                answer.verdict = {
                    .outcome = claimOf(*proof.certificate),
                    .basis = msg("engine", "This proof was saved with the document.")};
                if (const auto* solution = std::get_if<Solution>(proof.certificate.get())) {
                    answer.verdict.line = solution->moves;
                    answer.verdict.cost = totalCost(*game, solution->moves);
                }
                return answer;
            });
        },
        [this](Result<Answer> answer) {
            answer_ =
                answer ? std::move(*answer) : Answer{{}, nullptr, {.basis = answer.error().cause}};
        });
}

bool Engine::carriesOver() const {
    return model_.followsChain() && !model_.chain()->whyNothingCarriesOver();
}

bool Engine::hasSourceStrategy() const {
    return carriesOver() && model_.chain()->links.back().stage.guide;
}

void Engine::solveSource() {
    const std::shared_ptr<const Chain> chain = model_.chain();
    if (!chain) {
        return;
    }
    const auto show = [this](const Result<Verdict>& verdict) {
        sourceVerdict_ = verdict ? *verdict : Verdict{.basis = verdict.error().cause};
        emit changed();
    };
    // The source's verdict shows at once. Playing it out on the board may take much longer.
    sourceSolver_.start(
        savedLimits(),
        [chain, show, carries = carriesOver()](JobContext& job) {
            const Result<Verdict> verdict = chain->links.front().game->solve(
                chain->source(), {.certificate = false}, job.budget);
            job.post([show, verdict] { show(verdict); });
            const Result<Verdict> carried =
                carries ? ChainPlay(chain).carryOver(job.budget) : Verdict();
            return carried ? Message() : carried.error().cause;
        },
        [this](Message failure) { carryFailure_ = std::move(failure); });
}

void Engine::setMarking(bool marking) {
    marking_ = marking;
    startMarking();
}

void Engine::setGuessing(bool guessing) {
    concealed_ = guessing_ = guessing;
    emit marksChanged();
    emit changed();
}

void Engine::reveal() {
    concealed_ = false;
    emit marksChanged();
    emit changed();
}

MoveMark Engine::markOf(const std::string& move) const {
    if (!marks_ || concealed_) {
        return MoveMark::Legal;
    }
    const auto known = marks_->find(move);
    return known == marks_->end() ? MoveMark::Open : known->second;
}

void Engine::startMarking() {
    marker_.cancel();
    marks_.reset();
    if (marking_ && !commitment_ && playing_ && !session_.isPlaying() &&
        !model_.game().descriptor().isPuzzle() && session_.match() != nullptr) {
        marks_.emplace();
        const auto note = [this, mover = session_.match()->toMove()](const std::string& move,
                                                                     Outcome outcome) {
            if (marks_) {
                (*marks_)[move] = markFor(outcome, mover);
            }
            if (!marksShown_.isActive()) {
                marksShown_.start();
            }
        };
        marker_.start(
            savedLimits(),
            [game = &model_.game(), board = currentBoard(), note](JobContext& job) {
                markMoves(*game, *board, job.budget, [&](const std::string& move, Outcome outcome) {
                    job.post([=] { note(move, outcome); });
                });
                return Done{};
            },
            [this](Done) { emit marksChanged(); });
    }
    emit marksChanged();
}

void Engine::playOpponent() {
    choosesOpponent_ = true;
    chooseOpponent();
}

/// A game that has moves already is there to be looked through.
void Engine::chooseOpponent() {
    if (!choosesOpponent_ || !playing_ || model_.game().descriptor().isPuzzle() ||
        session_.tree().size() > 1 || session_.match() == nullptr) {
        return;
    }
    const Player opponent = model_.document().derivation ? Player::Source : Player::Search;
    const bool userIsFirst = session_.match()->toMove() == Side::First;
    const std::array chosen = {userIsFirst ? Player::Human : opponent,
                               userIsFirst ? opponent : Player::Human};
    if (std::exchange(players_, chosen) != chosen) {
        emit playersChanged();
        emit changed();
    }
}

void Engine::positionChanged() {
    chooseOpponent();
    concealed_ = guessing_;
    mover_.cancel();
    nextMove_.stop();
    hint_.clear();
    startMarking();
    emit changed();
}

std::shared_ptr<SharedChainPlay> Engine::chainPlay() {
    if (!chainPlay_ && model_.followsChain() && model_.chain()->links.back().stage.guide) {
        chainPlay_ = std::make_shared<SharedChainPlay>(model_.chain());
    }
    return chainPlay_;
}

void Engine::chooseMove(bool bySource, const std::function<void(const MoveChoice&)>& use) {
    emit needsPlay();
    session_.pause();
    if (session_.match() == nullptr || session_.match()->outcome() != Outcome::Open) {
        return;
    }
    // A player must answer in time for the class, whatever the limit on analysis is.
    constexpr double longestThought = 10;
    emit remarked(msg("engine", "Thinking…"));
    SearchLimits limits = savedLimits();
    limits.seconds = std::min(limits.seconds.value_or(longestThought), longestThought);
    mover_.start(
        limits,
        [request =
             MoveRequest{&model_.game(), currentBoard(), currentLine(),
                         bySource && carriesOver() ? chainPlay() : nullptr, commitment_,
                         commitment_ ? std::make_shared<const Board>(model_.board()) : nullptr}](
            JobContext& job) { return gadgetry::chooseMove(request, job.budget); },
        use);
}

void Engine::askForHint() {
    chooseMove(true, [this](const MoveChoice& choice) {
        constexpr int mostMovesHinted = 10;
        const int shown = model_.game().descriptor().controls.empty() ? 1 : mostMovesHinted;
        hint_.assign(choice.moves.begin(),
                     choice.moves.begin() + std::min(shown, countOf(choice.moves)));
        emit hintChanged();
        const std::optional<MoveOption> option =
            session_.match()->option(hint_.empty() ? "" : hint_.front());
        emit remarked(
            !option
                ? choice.reason
                : msg("engine", "Hint: %1. %2").arg(session_.labelOf(*option)).arg(choice.reason));
    });
}

void Engine::move() {
    emit needsPlay();
    const bool puzzle = model_.game().descriptor().isPuzzle();
    const bool bySource =
        session_.match() != nullptr && player(session_.match()->toMove()) == Player::Source;
    chooseMove(bySource, [this, puzzle](const MoveChoice& choice) {
        emit remarked(choice.reason);
        if (choice.moves.empty()) {
            players_.fill(Player::Human);
            choosesOpponent_ = false;
        } else {
            session_.play(puzzle ? choice.moves : Line{choice.moves.front()});
        }
    });
}

void Engine::moveIfDue() {
    const Match* match = playing_ ? session_.match() : nullptr;
    if (match == nullptr || match->outcome() != Outcome::Open ||
        player(match->toMove()) == Player::Human) {
        return;
    }
    // Long enough to see the move before.
    nextMove_.start(model_.game().descriptor().isPuzzle() ? 60 : 450);
    emit changed();
}

Player Engine::player(Side side) const {
    return commitment_ && commitment_->side() == side ? Player::Committed
                                                      : players_[side == Side::First ? 0 : 1];
}

void Engine::setPlayer(Side side, Player player) {
    choosesOpponent_ = false;
    players_[side == Side::First ? 0 : 1] = player;
    if (player != Player::Human) {
        emit needsPlay();
    }
    mover_.cancel();
    nextMove_.stop();
    moveIfDue();
    emit playersChanged();
    emit changed();
}

void Engine::replay() {
    emit needsPlay();
    if (!answer_) {
        return;
    }
    const Line line = answer_->verdict.line;
    session_.goTo(answer_->after);
    session_.play(line);
}

void Engine::playOut() {
    emit needsPlay();
    const std::shared_ptr<SharedChainPlay> shared = hasSourceStrategy() ? chainPlay() : nullptr;
    if (!shared) {
        return;
    }
    session_.pause();
    mover_.start(
        savedLimits(),
        [shared, line = currentLine()](JobContext& job) {
            const std::scoped_lock lock(shared->mutex);
            return shared->at(line).playOut(job.budget);
        },
        [this](const Line& moves) {
            emit remarked(
                moves.empty()
                    ? msg("engine", "The construction does not say how to go on from here.")
                    : msg("engine",
                          "Carried over: this follows the source's strategy through the "
                          "construction. The board was not searched."));
            session_.play(moves);
        });
}

void Engine::playEarlierMove(LinkId link, const std::string& move) {
    if (!translates_) {
        return;
    }
    const std::shared_ptr<SharedChainPlay> shared = chainPlay();
    if (!shared) {
        return;
    }
    session_.pause();
    mover_.start(
        savedLimits(),
        [shared, line = currentLine(), link, move](JobContext& job) {
            const std::scoped_lock lock(shared->mutex);
            return shared->at(line).translate(link, move, job.budget);
        },
        [this](Result<Line> moves) {
            if (moves) {
                session_.play(*moves);
            } else {
                emit remarked(moves.error().cause);
            }
        });
}

void Engine::yieldToUser() {
    mover_.cancel();
    nextMove_.stop();
    if (model_.game().descriptor().isPuzzle()) {
        players_.fill(Player::Human);
    }
}

bool Engine::isBusy() const {
    return solver_.running() || checker_.running() || lossFinder_.running() ||
           sourceSolver_.running() || marker_.running() || committer_.running() ||
           mover_.running() || nextMove_.isActive() || session_.isPlaying();
}

void Engine::stop() {
    if (mover_.running()) {
        emit remarked(explain(StopReason::Stopped));
    }
    for (JobRunner* runner :
         {&solver_, &checker_, &lossFinder_, &sourceSolver_, &marker_, &committer_}) {
        runner->stop();
    }
    yieldToUser();
    session_.pause();
    emit changed();
}

}  // namespace gadgetry
