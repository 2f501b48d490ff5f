#pragma once

#include <deque>
#include <map>
#include <memory>

#include <QObject>
#include <QTimer>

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

    QString labelOf(MoveNode node) const;

    /// Animates the moves, at a pace that suits their number.
    void play(const Line& moves);

    /// While a clock runs in real time, each move takes one of its ticks.
    void setTickPace(std::optional<int> milliseconds) { tickPace_ = milliseconds; }

    bool isPlaying() const { return timer_.isActive(); }

    void pause();

    void goTo(MoveNode node);
    void goTo(const Line& line);
    void back();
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
    void refused(const gadgetry::Message& reason);

private:
    using LabelKey = std::pair<MoveNode, std::string>;

    LabelKey labelKey(MoveNode node) const;
    void labelVariations();
    void noteLabel(MoveNode node);
    Status playNode(MoveNode node);
    bool playOne(const std::string& move);
    void tick();

    DocumentModel& model_;
    std::unique_ptr<Match> match_;
    Message whyNot_;
    std::map<LabelKey, QString> labels_;
    std::deque<std::string> waiting_;
    int movesPerTick_ = 1;
    std::optional<int> tickPace_;
    QTimer timer_;
};

}  // namespace gadgetry
