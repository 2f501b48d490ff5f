#include "widgets/document/play_session.hpp"

#include <algorithm>

#include "widgets/common/text.hpp"

namespace gadgetry {

PlaySession::PlaySession(DocumentModel& model) : model_(model) {
    connect(&timer_, &QTimer::timeout, this, &PlaySession::tick);
    connect(&model, &DocumentModel::editing, this, [this] {
        pause();
        emit ended();
        match_.reset();
        whyNot_ = {};
        labels_.clear();
    });
}

Match* PlaySession::match() {
    if (match_ || !whyNot_.empty()) {
        return match_.get();
    }
    Result<std::unique_ptr<Match>> started = model_.game().start(model_.board(), Depiction::On);
    if (!started) {
        whyNot_ = started.error().cause;
        return nullptr;
    }
    match_ = std::move(*started);
    labelVariations();
    goTo(tree().current());
    return match_.get();
}

QString PlaySession::labelOf(MoveNode node) const {
    const auto known = labels_.find(labelKey(node));
    return known == labels_.end() ? QString::fromStdString(tree()[node].move) : known->second;
}

/// Keyboard moves are the same everywhere, and a solution may have a million of them.
PlaySession::LabelKey PlaySession::labelKey(MoveNode node) const {
    const Descriptor& game = model_.game().descriptor();
    return {game.controls.empty() && game.tickMilliseconds == 0 ? node : MoveNode(),
            tree()[node].move};
}

/// A move gets its label when it is played, but a record comes with lines that have not been.
void PlaySession::labelVariations() {
    constexpr int mostNodes = 500;
    if (!tree().isRecord() || tree().size() > mostNodes) {
        return;
    }
    for (MoveNode node(1); node.value < tree().size(); ++node.value) {
        if (match_->goTo(tree().lineTo(tree()[node].parent))) {
            noteLabel(node);
        }
    }
    static_cast<void>(match_->goTo({}));
}

void PlaySession::noteLabel(MoveNode node) {
    const std::string& move = tree()[node].move;
    if (!labels_.contains(labelKey(node))) {
        if (const std::optional<MoveOption> option = match_->option(move)) {
            labels_[labelKey(node)] = translated(option->label);
        }
    }
}

Status PlaySession::playNode(MoveNode node) {
    noteLabel(node);
    Status played = match_->play(tree()[node].move);
    if (played) {
        model_.moves().select(node);
    }
    return played;
}

bool PlaySession::playOne(const std::string& move) {
    // Tried first, so that a refused move leaves no branch in the tree.
    if (const Status played = match_->play(move); !played) {
        emit refused(played.error().cause);
        return false;
    }
    const std::string spelled = match_->line().back();
    match_->undo();
    return static_cast<bool>(playNode(model_.moves().add(tree().current(), spelled)));
}

void PlaySession::play(const Line& moves) {
    constexpr int longestReplay = 20'000;
    constexpr int frame = 16;
    constexpr int mostMovesPerTick = 500;
    if (match() == nullptr || moves.empty()) {
        return;
    }
    const Descriptor& game = model_.game().descriptor();
    const int unhurried =
        tickPace_.value_or(game.controls.empty() && game.tickMilliseconds == 0 ? 450 : 85);
    waiting_.assign(moves.begin(), moves.end());
    movesPerTick_ = std::min(1 + countOf(moves) / (longestReplay / frame), mostMovesPerTick);
    timer_.start(std::clamp(longestReplay / countOf(moves), frame, unhurried));
    tick();
    emit playingChanged();
}

void PlaySession::tick() {
    int played = 0;
    for (; played < movesPerTick_ && !waiting_.empty(); ++played) {
        const std::string move = std::move(waiting_.front());
        waiting_.pop_front();
        if (!playOne(move)) {
            waiting_.clear();
            break;
        }
    }
    if (waiting_.empty()) {
        pause();
    }
    constexpr int longestSlide = 260;
    if (played > 0) {
        emit moved(std::min(timer_.interval(), longestSlide));
    }
    if (played > 0 && !isPlaying()) {
        emit settled();
    }
}

void PlaySession::pause() {
    waiting_.clear();
    if (!timer_.isActive()) {
        return;
    }
    timer_.stop();
    emit playingChanged();
}

void PlaySession::goTo(MoveNode node) {
    if (match() == nullptr) {
        return;
    }
    pause();
    const Line line = tree().lineTo(node);
    const auto shared = std::ranges::mismatch(match_->line(), line).in2 - line.begin();
    while (std::ssize(match_->line()) > shared) {
        match_->undo();
    }
    std::vector<MoveNode> ahead;
    for (; tree()[node].depth > shared; node = tree()[node].parent) {
        ahead.push_back(node);
    }
    model_.moves().select(node);
    // A saved tree may hold anything, so play stops at its last legal move.
    Status reached = Done{};
    for (auto next = ahead.rbegin(); next != ahead.rend() && reached; ++next) {
        reached = playNode(*next);
    }
    emit moved(0);
    if (!reached) {
        emit refused(reached.error().cause);
    }
}

void PlaySession::goTo(const Line& line) {
    MoveNode node;
    for (const std::string& move : line) {
        node = model_.moves().add(node, move);
    }
    goTo(node);
}

void PlaySession::back() {
    goTo(tree()[tree().current()].parent);
}

void PlaySession::forward() {
    const std::vector<MoveNode>& children = tree()[tree().current()].children;
    if (!children.empty()) {
        goTo(children.back());
    }
}

void PlaySession::toEnd() {
    MoveNode node = tree().current();
    while (!tree()[node].children.empty()) {
        node = tree()[node].children.back();
    }
    goTo(node);
}

}  // namespace gadgetry
