#pragma once

#include <QDialog>

#include "core/explain/twins.hpp"
#include "widgets/common/job_runner.hpp"
#include "widgets/demonstration/play_animator.hpp"
#include "widgets/formula/formula_view.hpp"
#include "widgets/page/timeline.hpp"

namespace gadgetry {

/// A true formula beside a false one that is a literal apart, with their boards played in step. It
/// deletes itself when closed.
class TwinDialog final : public QDialog {
    Q_OBJECT

public:
    TwinDialog(const Derivation& derivation, QWidget* parent);

    bool isBusy() const { return builder_.running(); }

private:
    struct Column {
        QLabel* heading = nullptr;
        FormulaView* formula = nullptr;
        Canvas* canvas = nullptr;
        QLabel* caption = nullptr;
        std::unique_ptr<PlayAnimator> animator;
    };

    QLayout* makeColumn(Column& column, int side);
    void showTwins(Result<Twins> twins);
    void showTwin(Column& column, const Twin& twin, bool isTrue);
    void showPhase(int position);

    Twins twins_;
    QLabel* difference_;
    std::array<Column, 2> columns_;
    Timeline* timeline_;
    JobRunner builder_;
};

}  // namespace gadgetry
