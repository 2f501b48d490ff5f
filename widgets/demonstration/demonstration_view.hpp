#pragma once

#include <QLabel>
#include <QStackedWidget>

#include "core/document/document.hpp"
#include "widgets/common/job_runner.hpp"
#include "widgets/demonstration/gadget_trial.hpp"
#include "widgets/demonstration/play_animator.hpp"
#include "widgets/demonstration/play_buttons.hpp"
#include "widgets/demonstration/step_list.hpp"

namespace gadgetry {

/// A gadget that shows how it works: its uses and then the cheats, one after another. A click on a
/// piece asks what it is for, and the user can take over.
class DemonstrationView final : public QFrame {
    Q_OBJECT

public:
    explicit DemonstrationView(const Catalog& catalog);
    ~DemonstrationView() override;

    /// A report that rejects the gadget is shown instead of a check of its own, since it may be
    /// about a larger size than the one drawn.
    void showGadget(const Gadget& gadget, std::shared_ptr<const GadgetReport> report = {});
    void clear();
    /// Works out the plays of built-in gadgets that are likely to be shown soon.
    void prepare(std::vector<Gadget> gadgets);

    bool isBusy() const { return finder_.running(); }

    /// Empty until they are found.
    const std::vector<Demonstration>& plays() const { return found_.plays; }

    /// One of those, or the answer to a click. Null while there is none.
    const Demonstration* shownPlay() const { return shown_ ? &*shown_ : nullptr; }

    Canvas& canvas() const { return *canvas_; }

    /// Runs that play, and stops at its end.
    void choosePlay(int index);
    /// One step on or back, through all the plays. False if there is none.
    bool step(int by);
    void setRunning(bool running);
    void setTrying(bool trying);
    /// How long it takes to run through the uses.
    int millisecondsOfUses() const;

    /// Where other words say what the gadget is for. A failure is still told.
    void hideIdea() {
        hidesIdea_ = true;
        idea_->hide();
    }

signals:
    /// The plays have been found.
    void ready();
    /// The user has touched something, so whatever moves on by itself should wait.
    void used();
    /// The rig, with the play that is shown or has been tried.
    void boardRequested(const gadgetry::Document& document);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeWatchingBar();
    QWidget* makeTryingBar();
    void showIfPrepared();
    void showFound(Result<GadgetDemonstrations> found);
    void present(const Demonstration& play, std::optional<int> index);
    void goTo(int position);
    void runOn();
    void arrange();
    void askPurpose(ElementId element);
    void showTrial();
    QString trialsPurpose() const;
    void openAsBoard();

    const Catalog& catalog_;
    Gadget gadget_;
    GadgetDemonstrations found_;
    std::optional<Demonstration> shown_;
    /// Of the shown play among the found ones.
    std::optional<int> index_;
    bool isRunning_ = false;
    /// The next play follows by itself, until the user chooses one.
    bool runsThrough_ = false;
    bool hidesIdea_ = false;
    bool wantsTrial_ = false;

    Canvas* canvas_;
    QLabel* idea_;
    StepList* steps_;
    QLabel* hint_;
    PlayButtons* buttons_;
    QBoxLayout* middle_;
    QStackedWidget* bars_;
    QToolButton* run_ = nullptr;
    QPushButton* try_ = nullptr;
    QHBoxLayout* trialMoves_ = new QHBoxLayout;

    std::unique_ptr<PlayAnimator> animator_;
    std::unique_ptr<GadgetTrial> trial_;
    QTimer pause_;
    /// By the ids of built-in gadgets.
    JobRunner finder_;
    JobRunner preparer_;
};

}  // namespace gadgetry
