#pragma once

#include <deque>
#include <unordered_map>

#include <QTimer>

#include "core/game/abilities.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// The play of a document: a match on a copy of the drawing, kept in step with the move tree.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(DocumentModel& model);

    /// Null if the drawing has errors. It starts when first asked for, and ends with each edit.
    Match* match();

    const Message& whyNot() const { return whyNot_; }

    const MoveTree& tree() const { return model_.moves(); }

    /// These two use the players' notation, if the game has one for this position.
    QString labelOf(MoveNode node) const;
    Message labelOf(const MoveOption& legalNow) const;

    /// For a move on hexes, whose label is a code. Empty for any other.
    Message wordsOf(MoveNode node) const;

    bool hasNotation() const { return notation_ != nullptr; }

    std::map<ElementId, int> pieceNumbers() const;
    /// What was clicked for the last move. Empty in a game that is played from the keyboard.
    std::vector<ElementId> lastClicks() const;

    /// Animates the moves, at a pace that suits their number.
    void play(const Line& moves);

    /// While a clock runs in real time, each move takes one of its ticks.
    void setTickPace(std::optional<int> milliseconds) { tickPace_ = milliseconds; }

    bool isPlaying() const { return timer_.isActive() || seeker_.isActive(); }

    void pause();

    /// A long way is gone a slice at a time, and `moved` tells of the arrival.
    void goTo(MoveNode node);
    void goTo(const Line& line);
    void back();
    /// These two follow the line that play was on last.
    void forward();
    void toEnd();

signals:
    /// The match is about to be destroyed.
    void ended();
    /// `milliseconds` is how long to animate the last move, or 0 after a jump.
    void moved(int milliseconds);
    /// A move was played, and no more are waiting.
    void settled();
    void playingChanged();
    /// By more than new moves. `moved` follows.
    void treeChanged();
    void refused(const gadgetry::Message& reason);

private:
    struct KnownMove {
        Message label;
        std::vector<ElementId> clicks;
        Message words;
    };

    bool isKeyboardGame() const;
    std::size_t labelKey(MoveNode parent, const std::string& move) const;
    const KnownMove* known(MoveNode node) const;
    KnownMove describe(const MoveOption& legalNow) const;
    void labelVariations();
    /// From the tree's current node, which it moves on.
    Status playMove(const std::string& move);
    void takeBack();
    MoveNode nextFrom(MoveNode node) const;
    void planWayTo(MoveNode node);
    /// Makes one of the planned steps. A refused move ends the plan.
    Status takeStep();
    void seek();
    void tick();

    DocumentModel& model_;
    std::unique_ptr<Match> match_;
    std::unique_ptr<Notation> notation_;
    Message whyNot_;
    /// By a hash of the line, which outlives a renumbering of the tree.
    std::unordered_map<std::size_t, KnownMove> known_;
    mutable std::vector<std::size_t> lineHashes_;
    /// Where lines part, the one that was taken last.
    std::map<MoveNode, MoveNode> lastTaken_;
    /// The plan: back to that depth, then through these nodes from the last to the first.
    int sharedDepth_ = 0;
    std::vector<MoveNode> ahead_;
    std::deque<std::string> waiting_;
    int movesPerTick_ = 1;
    std::optional<int> tickPace_;
    QTimer timer_;
    QTimer seeker_;
};

}  // namespace gadgetry
