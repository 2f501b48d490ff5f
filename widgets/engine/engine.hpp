#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>

#include <QObject>

#include "widgets/canvas/overlay.hpp"
#include "widgets/document/play_session.hpp"
#include "widgets/engine/move_choice.hpp"

namespace gadgetry {

enum class Player : std::uint8_t { Human, Search, Source, Committed };

/// A verdict, and the position that it is about.
struct Answer {
    /// The moves from the drawing to that position.
    Line after;
    std::shared_ptr<const Board> board;
    Verdict verdict;
    std::shared_ptr<const Certificate> certificate = {};
    std::optional<CheckReport> check = {};
    /// For a puzzle that has become unsolvable: the move that made it so, or 0 if it was so at the
    /// start.
    std::optional<int> lostAt = {};
};

/// All that the engine does for one document, on worker threads. An edit cancels and forgets it.
/// Analysing (`solve`, marks, `askForHint`) never moves; only `move`, `replay` and players do.
class Engine : public QObject {
    Q_OBJECT

public:
    Engine(DocumentModel& model, PlaySession& session);

    /// In Play the engine looks at the position played, and elsewhere at the drawing.
    void setPlaying(bool playing);
    bool isAt(const Line& line) const;

    void solve(bool optimal);

    const std::optional<Answer>& answer() const { return answer_; }

    bool isSolving() const { return solver_.running(); }

    bool isChecking() const { return checker_.running(); }

    /// Solves the source that the board was reduced from.
    void solveSource();

    const std::optional<Verdict>& sourceVerdict() const { return sourceVerdict_; }

    /// Empty unless the source's play has been tried on the board, and has failed.
    const Message& carryFailure() const { return carryFailure_; }

    /// The board is as a sound route built it.
    bool carriesOver() const;
    /// And the source's moves translate to it.
    bool hasSourceStrategy() const;

    void setMarking(bool marking);
    MoveMark markOf(const std::string& move) const;

    /// While the class is to guess, the verdict and the marks of each position stay hidden until
    /// `reveal`.
    void setGuessing(bool guessing);
    void reveal();

    bool isConcealed() const { return concealed_; }

    void askForHint();

    const Line& hint() const { return hint_; }

    void move();
    void replay();
    /// Both sides follow the source's strategy, to the end of the game.
    void playOut();
    void setPlayer(Side side, Player player);
    /// Until players are chosen, each fresh game for two has the engine reply to the first mover.
    void playOpponent();

    Player player(Side side) const;

    /// While a side is committed it moves by itself, and `solve` finds the best reply to it.
    void commit(std::shared_ptr<const Commitment> commitment);
    void commitToFile(const std::filesystem::path& path);
    void commitToShortStrategy();
    std::optional<Side> sideWithShortStrategy() const;

    const std::shared_ptr<const Commitment>& commitment() const { return commitment_; }

    /// Makes a move of an earlier stage on the board.
    void playEarlierMove(LinkId link, const std::string& move);

    /// For an assignment: from now on such moves are the user's own work.
    void stopTranslating() { translates_ = false; }

    /// Drops a move that is being thought about, since the user is making one.
    void yieldToUser();

    bool isBusy() const;
    void stop();

signals:
    void changed();
    void playersChanged();
    void commitmentRefused(const gadgetry::Message& reason);
    void marksChanged();
    void hintChanged();
    void progressed(qint64 nodes, double seconds);
    void remarked(const gadgetry::Message& remark);
    /// What follows is to be seen in Play.
    void needsPlay();

private:
    void forget();
    void checkSavedProof();
    void check();
    void commitTo(const std::function<std::shared_ptr<const Commitment>(Budget&)>& find);
    void findBestReply();
    void findLoss(const Line& line);
    void positionChanged();
    void startMarking();
    void moveIfDue();
    void chooseOpponent();
    void chooseMove(bool bySource, const std::function<void(const MoveChoice&)>& use);
    Line currentLine() const;
    std::shared_ptr<const Board> currentBoard() const;
    std::shared_ptr<SharedChainPlay> chainPlay();

    DocumentModel& model_;
    PlaySession& session_;
    bool playing_ = false;

    std::optional<Answer> answer_;
    std::optional<Verdict> sourceVerdict_;
    Message carryFailure_;
    bool translates_ = true;
    bool choosesOpponent_ = false;
    bool marking_ = false;
    bool guessing_ = false;
    bool concealed_ = false;
    std::optional<std::map<std::string, MoveMark>> marks_;
    Line hint_;
    std::array<Player, 2> players_ = {Player::Human, Player::Human};
    std::shared_ptr<SharedChainPlay> chainPlay_;

    std::shared_ptr<const Commitment> commitment_;
    QTimer nextMove_;
    /// Gathers marks that arrive in a burst into one repaint.
    QTimer marksShown_;
    JobRunner solver_;
    JobRunner checker_;
    JobRunner lossFinder_;
    JobRunner sourceSolver_;
    JobRunner marker_;
    JobRunner mover_;
    JobRunner committer_;
};

}  // namespace gadgetry
