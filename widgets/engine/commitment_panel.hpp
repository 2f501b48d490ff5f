#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "widgets/engine/engine.hpp"

namespace gadgetry {

/// Commits one side to a strategy, and discloses that strategy.
class CommitmentPanel : public QWidget {
    Q_OBJECT

public:
    CommitmentPanel(DocumentModel& model, Engine& engine);

private:
    /// The game's own policies go by their index.
    enum Choice : std::int8_t { Nobody = -1, ShortStrategy = -2, SavedStrategy = -3 };

    void listChoices();
    void choose(int choice);
    void refresh();

    const Game& game_;
    Engine& engine_;
    QComboBox* choices_;
    QLabel* disclosure_;
    QPushButton* replay_;
    QString refusal_;
};

}  // namespace gadgetry
