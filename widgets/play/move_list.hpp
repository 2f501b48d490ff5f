#pragma once

#include <QListWidget>

#include "core/explain/move_groups.hpp"
#include "widgets/engine/engine.hpp"

namespace gadgetry {

/// The legal moves: the sensible ones first, and the rest folded into a row that unfolds.
class MoveList final : public QListWidget {
    Q_OBJECT

public:
    MoveList(const Game& game, const PlaySession& session, Engine& engine);

    /// Null for none. The moves of a game for two are sorted on a worker thread.
    void showMovesOf(const Match* match);
    /// Those that go on with a construction.
    void putFirst(const Line& moves);

    bool isBusy() const { return sorter_.running(); }

signals:
    void chosen(const std::string& move);
    /// Empty when the pointer is on none.
    void pointedAt(const std::string& move);

protected:
    void resizeEvent(QResizeEvent* event) override;

    void leaveEvent(QEvent* /*event*/) override { emit pointedAt({}); }

private:
    void showWholeRows();
    enum class Fold : std::uint8_t { Others, Fatal };

    void list();
    void addMoves(const std::vector<MoveOption>& moves);
    void addFolded(Fold fold, const QString& heading, const std::vector<MoveOption>& moves);
    void activate(const QListWidgetItem* item);

    const Game& game_;
    const PlaySession& session_;
    Engine& engine_;
    Side mover_ = Side::First;
    SortedMoves moves_;
    /// In the players' notation, by the text of each move.
    std::map<std::string, Message> labels_;
    Line first_;
    std::set<Fold> unfolded_;
    JobRunner sorter_;
};

}  // namespace gadgetry
