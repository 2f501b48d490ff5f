#include "widgets/document/play_session.hpp"

#include <algorithm>

#include <QElapsedTimer>
#include <QHashFunctions>

#include "core/game/narration.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

/// The longest that moves are made without a look at the user's input.
constexpr int sliceMilliseconds = 25;

}  // namespace

PlaySession::PlaySession(DocumentModel& model) : model_(model) {
    connect(&timer_, &QTimer::timeout, this, &PlaySession::tick);
    connect(&seeker_, &QTimer::timeout, this, &PlaySession::seek);
    connect(&model, &DocumentModel::editing, this, [this] {
        seeker_.stop();
        pause();
        emit ended();
        match_.reset();
        notation_.reset();
        whyNot_ = {};
        known_.clear();
        lineHashes_.clear();
        lastTaken_.clear();
    });
    connect(&model, &DocumentModel::movesEdited, this, [this] {
        lineHashes_.clear();
        lastTaken_.clear();
        emit treeChanged();
        if (match_) {
            goTo(tree().current());
        }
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
    if (const auto* named = model_.game().ability<NamedPieces>()) {
        notation_ = named->notationFrom(model_.board());
    }
    const MoveNode saved = tree().current();
    labelVariations();
    goTo(saved);
    return match_.get();
}

bool PlaySession::isKeyboardGame() const {
    const Descriptor& game = model_.game().descriptor();
    return !game.controls.empty() || game.tickMilliseconds > 0;
}

/// Keyboard moves are the same everywhere, and a solution may have a million of them.
std::size_t PlaySession::labelKey(MoveNode parent, const std::string& move) const {
    const auto hashAfter = [](std::size_t line, const std::string& text) {
        return qHashMulti(0, line, std::hash<std::string>()(text));
    };
    if (isKeyboardGame()) {
        return hashAfter(0, move);
    }
    for (MoveNode node(countOf(lineHashes_)); node <= parent; ++node.value) {
        lineHashes_.push_back(node == MoveNode() ? 0
                                                 : hashAfter(lineHashes_[tree()[node].parent.value],
                                                             tree()[node].move));
    }
    return hashAfter(lineHashes_[parent.value], move);
}

const PlaySession::KnownMove* PlaySession::known(MoveNode node) const {
    const auto found = known_.find(labelKey(tree()[node].parent, tree()[node].move));
    return found == known_.end() ? nullptr : &found->second;
}

QString PlaySession::labelOf(MoveNode node) const {
    const KnownMove* move = known(node);
    return move != nullptr ? translated(move->label) : QString::fromStdString(tree()[node].move);
}

Message PlaySession::labelOf(const MoveOption& legalNow) const {
    return notation_ && !legalNow.clicks.empty()
               ? Message::verbatim(notation_->write(legalNow.text))
               : legalNow.label;
}

Message PlaySession::wordsOf(MoveNode node) const {
    const KnownMove* move = known(node);
    return move != nullptr ? move->words : Message();
}

PlaySession::KnownMove PlaySession::describe(const MoveOption& legalNow) const {
    return {labelOf(legalNow), legalNow.clicks,
            match_->board().kind() == BoardKind::Hex ? moveInWords(model_.game(), *match_, legalNow)
                                                     : Message()};
}

std::map<ElementId, int> PlaySession::pieceNumbers() const {
    return notation_ ? notation_->pieceNumbers() : std::map<ElementId, int>();
}

std::vector<ElementId> PlaySession::lastClicks() const {
    const KnownMove* move = isKeyboardGame() ? nullptr : known(tree().current());
    return move != nullptr ? move->clicks : std::vector<ElementId>();
}

/// A move gets its label when it is played, but a file comes with lines that have not been.
void PlaySession::labelVariations() {
    constexpr int mostNodes = 500;
    constexpr std::size_t mostPieces = 500;
    if (tree().size() > mostNodes || model_.board().stacks().size() > mostPieces) {
        return;
    }
    for (MoveNode node(1); node.value < tree().size(); ++node.value) {
        planWayTo(node);
        while (std::ssize(match_->line()) > sharedDepth_ || !ahead_.empty()) {
            static_cast<void>(takeStep());
        }
    }
    lastTaken_.clear();
}

/// A refused move leaves no branch in the tree.
Status PlaySession::playMove(const std::string& move) {
    const MoveNode parent = tree().current();
    std::optional<KnownMove> fresh;
    if (!known_.contains(labelKey(parent, move))) {
        if (const std::optional<MoveOption> option = match_->option(move)) {
            fresh = describe(*option);
        }
    }
    if (Status played = match_->play(move); !played) {
        return played;
    }
    const std::string& spelled = match_->line().back();
    if (fresh) {
        known_[labelKey(parent, spelled)] = std::move(*fresh);
    }
    if (notation_) {
        notation_->play(spelled);
    }
    model_.moves().select(model_.moves().add(parent, spelled));
    if (tree()[parent].children.size() > 1) {
        lastTaken_[parent] = tree().current();
    }
    return Done{};
}

void PlaySession::takeBack() {
    match_->undo();
    if (notation_) {
        notation_->undo();
    }
}

void PlaySession::play(const Line& moves) {
    constexpr int longestReplay = 20'000;
    constexpr int frame = 16;
    constexpr int mostMovesPerTick = 500;
    if (match() == nullptr || moves.empty()) {
        return;
    }
    const int unhurried = tickPace_.value_or(isKeyboardGame() ? 85 : 450);
    waiting_.assign(moves.begin(), moves.end());
    movesPerTick_ = std::min(1 + countOf(moves) / (longestReplay / frame), mostMovesPerTick);
    timer_.start(std::clamp(longestReplay / countOf(moves), frame, unhurried));
    tick();
    emit playingChanged();
}

void PlaySession::tick() {
    if (seeker_.isActive()) {
        return;
    }
    QElapsedTimer slice;
    slice.start();
    int played = 0;
    while (played < movesPerTick_ && !waiting_.empty() &&
           (played == 0 || !slice.hasExpired(sliceMilliseconds))) {
        const Status made = playMove(waiting_.front());
        waiting_.pop_front();
        if (!made) {
            waiting_.clear();
            emit refused(made.error().cause);
            break;
        }
        ++played;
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

void PlaySession::planWayTo(MoveNode node) {
    const Line line = tree().lineTo(node);
    sharedDepth_ = static_cast<int>(std::ranges::mismatch(match_->line(), line).in2 - line.begin());
    ahead_.clear();
    for (; tree()[node].depth > sharedDepth_; node = tree()[node].parent) {
        ahead_.push_back(node);
    }
    model_.moves().select(node);
}

Status PlaySession::takeStep() {
    if (countOf(match_->line()) > sharedDepth_) {
        takeBack();
        return Done{};
    }
    // A saved tree may hold anything, so play stops at its last legal move.
    const MoveNode next = ahead_.back();
    Status made = playMove(std::string(tree()[next].move));
    ahead_.pop_back();
    if (made) {
        model_.moves().select(next);
        ++sharedDepth_;
    } else {
        ahead_.clear();
    }
    return made;
}

void PlaySession::goTo(MoveNode node) {
    if (match() == nullptr) {
        return;
    }
    pause();
    planWayTo(node);
    seek();
}

void PlaySession::seek() {
    // So few are made at once, however slow the machine, so that a step or two is never put off.
    constexpr int leastSteps = 40;
    QElapsedTimer slice;
    slice.start();
    const bool wasSeeking = seeker_.isActive();
    Status reached = Done{};
    for (int steps = 0; countOf(match_->line()) > sharedDepth_ || !ahead_.empty(); ++steps) {
        if (steps >= leastSteps && slice.hasExpired(sliceMilliseconds)) {
            seeker_.start();
            if (!wasSeeking) {
                emit playingChanged();
            }
            return;
        }
        reached = takeStep();
    }
    seeker_.stop();
    if (wasSeeking) {
        emit playingChanged();
    }
    emit moved(0);
    if (!reached) {
        emit refused(reached.error().cause);
    }
}

void PlaySession::goTo(const Line& line) {
    goTo(model_.moves().addLine(MoveNode(), line));
}

void PlaySession::back() {
    goTo(tree()[tree().current()].parent);
}

MoveNode PlaySession::nextFrom(MoveNode node) const {
    const auto taken = lastTaken_.find(node);
    return taken != lastTaken_.end() ? taken->second : tree()[node].children.front();
}

void PlaySession::forward() {
    if (!tree()[tree().current()].children.empty()) {
        goTo(nextFrom(tree().current()));
    }
}

void PlaySession::toEnd() {
    MoveNode node = tree().current();
    while (!tree()[node].children.empty()) {
        node = nextFrom(node);
    }
    goTo(node);
}

}  // namespace gadgetry
