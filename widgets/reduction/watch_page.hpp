#pragma once

#include <optional>

#include <QComboBox>
#include <QTabBar>
#include <QTreeView>

#include "core/trace/stepper.hpp"
#include "widgets/demonstration/demonstration_view.hpp"
#include "widgets/formula/formula_field.hpp"
#include "widgets/page/page.hpp"
#include "widgets/page/timeline.hpp"
#include "widgets/reduction/route_chooser.hpp"
#include "widgets/reduction/stage_panes.hpp"
#include "widgets/reduction/step_model.hpp"
#include "widgets/reduction/step_table.hpp"
#include "widgets/reduction/variation_panel.hpp"

namespace gadgetry {

/// A reduction, step by step.
class WatchPage final : public Page {
    Q_OBJECT

public:
    explicit WatchPage(DocumentModel& model);

    Canvas* canvas() const override;

    Figure figure() const override { return stepper_ ? figureOf(*stepper_) : Page::figure(); }

    Canvas* boardCanvas() const override { return panes_->canvas(panes_->last()); }

    /// Null until the chain is built.
    const Stepper* stepper() const { return stepper_ ? &*stepper_ : nullptr; }

    /// Null on the finished board.
    const Step* currentStep() const;
    /// Of the outline's next step. Empty after the last.
    Message nextTitle() const;

    /// Shows one single step, by the stepper's position.
    void seek(int position);

    void finish() { timeline_->seek(std::numeric_limits<int>::max()); }

    const DemonstrationView* demonstration() const override {
        return gadgetPane_->isHidden() ? nullptr : demonstration_;
    }

    bool hasRoomForEngine() const override { return currentStep() == nullptr; }

    bool needsSidePanel() const override { return derivation() != nullptr; }

    /// While the engine's panel is folded away, a few buttons stand in for it.
    void showEngineButtons(bool shown) { engineButtons_->setVisible(shown); }

    /// The next chain plays from its first step.
    void playWhenBuilt() { autoplay_ = true; }

signals:
    void routeChosen(const gadgetry::Route* route);
    void testRequested();
    void twinsRequested();
    void solveRequested();
    void sourceSolveRequested();
    void engineRequested();
    void stepped();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSidePanel();
    void addStages();
    void addEngineButtons(QHBoxLayout* heading);
    /// What is being built, or else what was.
    const Derivation* derivation() const;

    void showChain();
    void showSource();
    void showNotice();
    /// From 1, as the timeline counts.
    void showGroup(int number);
    void showIndex(const QModelIndex& index);
    /// `gadgets` are the positions of the steps to demonstrate.
    void showStep(const QModelIndex& index, const std::vector<int>& gadgets);
    void addGadgetPane();
    void offerDemonstrations(const std::vector<int>& gadgets);
    void prepareDemonstrations();
    void showField();
    void showDemonstration();
    Result<Gadget> gadgetAt(int position) const;
    SchematicView schematicViewOf(const Stepper& stepper, LinkId link) const;
    void showOverlays();
    static QString captionWhenFinished(const Chain& chain);
    void showCaption();
    void showOffenders();
    void liftStep();
    /// The position of the gadget that the current step is or is part of, if the lab can take it.
    std::optional<int> liftablePosition() const;

    std::optional<Stepper> stepper_;
    std::vector<StepGroup> groups_;
    /// The positions of the steps whose gadgets have a tab.
    std::vector<int> demonstrated_;
    bool arePrepared_ = false;
    bool autoplay_ = false;

    QWidget* chooser_ = nullptr;
    QWidget* stages_;
    FormulaField* field_;
    QLabel* notice_;
    QPushButton* build_ = nullptr;
    QPushButton* example_ = nullptr;
    QPushButton* rebuild_ = nullptr;
    QWidget* engineButtons_ = new QWidget;
    /// The step to come back to when a change of parameters has rebuilt the board.
    std::optional<int> keptStep_;
    StagePanes* panes_;
    QWidget* gadgetPane_ = new QWidget;
    QTabBar* gadgetTabs_ = new QTabBar;
    DemonstrationView* demonstration_ = new DemonstrationView(model().catalog());
    QLabel* title_;
    QLabel* caption_;
    StepTable* table_ = new StepTable;
    Timeline* timeline_;

    QComboBox* routes_;
    std::vector<const Route*> listedRoutes_;
    QLabel* citation_;
    VariationPanel* variation_ = new VariationPanel(model().catalog());
    QPushButton* test_ = nullptr;
    QPushButton* twins_ = nullptr;
    QPushButton* lift_ = nullptr;
    QTreeView* tree_;
    StepModel steps_;
    QPersistentModelIndex shownIndex_;
};

}  // namespace gadgetry
