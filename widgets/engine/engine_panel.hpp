#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "widgets/engine/explainer.hpp"
#include "widgets/engine/explanation_view.hpp"

namespace gadgetry {

/// The verdict with its evidence, and the engine's controls, for one game.
class EnginePanel : public QWidget {
    Q_OBJECT

public:
    EnginePanel(DocumentModel& model, PlaySession& session, Engine& engine);

    void solve();

    /// Null while there is nothing to tell, or the class is to guess.
    const ExplainedPosition* explained() const {
        return engine_.isConcealed() ? nullptr : explainer_.explained();
    }

    bool isExplaining() const { return explainer_.isBusy(); }

signals:
    void lineChosen(const gadgetry::Line& line);
    /// `moves` are to be seen being played, from where `start` leads.
    void playChosen(const gadgetry::Line& start, const gadgetry::Line& moves);
    void pointedAt(const std::vector<gadgetry::PlayStep>& steps);
    void explanationShown(QWidget* explanation);

private:
    void addVerdict();
    void addButtons();

    void addSource();

    void refresh();
    void showVerdict();
    void showCheck();
    void showLoss();
    void addGuesses(QVBoxLayout* lines);
    void showGuesses();
    void showSource();
    void addExplanation();
    void showExplanation();
    void showProgress();

    DocumentModel& model_;
    const Descriptor& game_;
    PlaySession& session_;
    Engine& engine_;
    Explainer explainer_;
    QVBoxLayout* layout_;

    QLabel* headline_;
    QLabel* evidence_;
    QLabel* basis_;
    QLabel* check_;
    QLabel* loss_;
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

    QWidget* source_;
    QLabel* sourceVerdict_;
    QLabel* carried_;
    QPushButton* solveSource_ = nullptr;
    QPushButton* followSource_ = nullptr;
    QPushButton* playOut_ = nullptr;

    ExplanationView* explanation_ = new ExplanationView;
};

}  // namespace gadgetry
