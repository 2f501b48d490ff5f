#pragma once

#include <optional>

#include <QComboBox>
#include <QTreeView>

#include "core/trace/stepper.hpp"
#include "widgets/formula/formula_field.hpp"
#include "widgets/reduction/route_chooser.hpp"
#include "widgets/reduction/stage_panes.hpp"
#include "widgets/reduction/step_model.hpp"
#include "widgets/reduction/timeline.hpp"
#include "widgets/workspace/page.hpp"

namespace gadgetry {

/// A reduction, step by step.
class WatchPage final : public Page {
    Q_OBJECT

public:
    explicit WatchPage(DocumentModel& model);

    Canvas* canvas() const override;

    Figure figure() const override { return stepper_ ? figureOf(*stepper_) : Page::figure(); }

    /// The next chain plays from its first step.
    void playWhenBuilt() { autoplay_ = true; }

signals:
    void routeChosen(const gadgetry::Route* route);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSidePanel();
    void addStages();
    /// What is being built, or else what was.
    const Derivation* derivation() const;

    void showChain();
    void showSource();
    void showNotice();
    void showStep(int position);
    void showOverlays();
    void showCaption();

    std::optional<Stepper> stepper_;
    bool autoplay_ = false;

    QWidget* chooser_ = nullptr;
    QWidget* stages_;
    FormulaField* field_;
    QLabel* notice_;
    QPushButton* build_ = nullptr;
    StagePanes* panes_;
    QLabel* title_;
    QLabel* caption_;
    Timeline* timeline_;

    QComboBox* routes_;
    QLabel* citation_;
    QLabel* noSteps_;
    QTreeView* tree_;
    StepModel steps_;
};

}  // namespace gadgetry
