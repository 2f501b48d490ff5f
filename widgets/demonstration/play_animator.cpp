#include "widgets/demonstration/play_animator.hpp"

#include "widgets/canvas/play_overlay.hpp"

namespace gadgetry {
namespace {

constexpr int frameMilliseconds = 16;

}  // namespace

PlayAnimator::PlayAnimator(Canvas& canvas) : canvas_(canvas) {
    connect(&timer_, &QTimer::timeout, this, &PlayAnimator::makeNextMoves);
}

PlayAnimator::~PlayAnimator() {
    canvas_.setBoard(nullptr, nullptr);
}

void PlayAnimator::clear() {
    timer_.stop();
    canvas_.overlay() = {};
    canvas_.setBoard(nullptr, nullptr);
    match_.reset();
    play_ = {};
    position_ = 0;
}

void PlayAnimator::show(NarratedPlay play) {
    clear();
    play_ = std::move(play);
    // A drawing that has lost a piece may be no legal position, and is then only shown.
    if (Result<std::unique_ptr<Match>> started = play_.game->start(play_.board, Depiction::On)) {
        match_ = std::move(*started);
    }
    canvas_.setBoard(match_ ? &match_->board() : &play_.board, &play_.game->descriptor().palette);
    canvas_.frameOn(subjectOf(play_));
    goTo(0);
}

int PlayAnimator::millisecondsOf(const NarratedPlay& play, const PlayStep& step) {
    constexpr int perStride = 130;
    constexpr int perMove = 600;
    constexpr int longest = 4000;
    const Descriptor& game = play.game->descriptor();
    const bool isBrisk = !game.controls.empty() || game.tickMilliseconds > 0;
    const int moves = std::min(step.end - step.first, longest);
    return std::min(moves * (isBrisk ? perStride : perMove), longest);
}

void PlayAnimator::goTo(int position) {
    timer_.stop();
    position_ = std::clamp(position, 0, countOf(play_.steps));
    follow();
    if (match_ && !play_.steps.empty()) {
        const PlayStep& step = play_.steps[std::max(0, position_ - 1)];
        orRefuse(match_->goTo(Line(play_.moves.begin(), play_.moves.begin() + step.first)));
        canvas_.animate({}, 0);
        if (position_ > 0 && step.end > step.first) {
            timer_.start(
                std::max(frameMilliseconds, millisecondsOf(play_, step) / (step.end - step.first)));
            makeNextMoves();
            return;
        }
    }
    showOverlay();
}

/// A rig that is too large to read is seen a step at a time, together with the gadget.
void PlayAnimator::follow() {
    constexpr double margin = 2;
    if (!play_.drawing) {
        return;
    }
    Area area = *play_.drawing;
    if (position_ > 0 && !play_.steps[position_ - 1].trails.empty()) {
        const Cell end = play_.steps[position_ - 1].trails.back().back().cell();
        const Point corner{static_cast<double>(end.x), static_cast<double>(end.y)};
        area = area.united({corner, corner + Point{1, 1}});
    }
    canvas_.focusOn({area.low - Point{margin, margin}, area.high + Point{margin, margin}});
}

void PlayAnimator::makeNextMoves() {
    const PlayStep& step = play_.steps[position_ - 1];
    const int atOnce =
        std::max(1, (step.end - step.first) / (millisecondsOf(play_, step) / timer_.interval()));
    const int until = std::min(step.end, countOf(match_->line()) + atOnce);
    for (int move = countOf(match_->line()); move < until; ++move) {
        orRefuse(match_->play(play_.moves[move]));
    }
    canvas_.animate(match_->lastPatch(), timer_.interval());
    if (until == step.end) {
        timer_.stop();
    }
    showOverlay();
}

void PlayAnimator::showOverlay() {
    // More arrows than these would hide the board.
    constexpr int mostStepsDrawn = 4;
    if (canvas_.board() == nullptr) {
        return;
    }
    Overlay overlay =
        overlayOf(play_, *canvas_.board(), std::max(0, position_ - mostStepsDrawn), position_);
    overlay.motions = canvas_.overlay().motions;
    overlay.motionProgress = canvas_.overlay().motionProgress;
    overlay.turning = canvas_.overlay().turning;
    canvas_.overlay() = std::move(overlay);
    canvas_.refresh();
    emit moved();
}

}  // namespace gadgetry
