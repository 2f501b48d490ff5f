#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "widgets/engine/strategy_tree.hpp"

namespace gadgetry {

/// The verdict with its evidence, and the engine's controls, for one game.
class EnginePanel : public QWidget {
    Q_OBJECT

public:
    EnginePanel(DocumentModel& model, Engine& engine);

    void solve();

signals:
    void lineChosen(const gadgetry::Line& line);

private:
    void addVerdict();
    void addButtons();

    void addSource();

    void refresh();
    void showVerdict();
    void showCheck();
    void addGuesses(QVBoxLayout* lines);
    void showGuesses();
    void showSource();

    DocumentModel& model_;
    const Descriptor& game_;
    Engine& engine_;
    QVBoxLayout* layout_;

    QLabel* headline_;
    QLabel* evidence_;
    QLabel* basis_;
    QLabel* check_;
    QLabel* progress_;
    QPushButton* solve_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* replay_ = nullptr;
    QPushButton* rewind_ = nullptr;
    QCheckBox* optimal_;
    QCheckBox* marks_;
    QCheckBox* guessing_ = new QCheckBox(tr("Guess first, then reveal"));
    QWidget* guesses_ = nullptr;
    QLabel* guessed_ = nullptr;
    std::optional<Outcome> guess_;
    /// Solving turns the marks on, unless the user has said what they want.
    bool marksChosen_ = false;

    QWidget* source_;
    QLabel* sourceVerdict_;
    QLabel* carried_;
    QPushButton* solveSource_ = nullptr;
    QPushButton* followSource_ = nullptr;
    QPushButton* playOut_ = nullptr;

    QLabel* strategyHeading_;
    StrategyTree* strategy_;
};

}  // namespace gadgetry
