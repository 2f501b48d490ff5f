#pragma once

#include <QListWidget>
#include <QTimer>

#include "widgets/canvas/canvas.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// What is wrong with the drawing, kept up to date and marked on the canvas. Hidden while all is
/// well.
class ProblemList final : public QListWidget {
    Q_OBJECT

public:
    ProblemList(DocumentModel& model, Canvas& canvas);

private:
    void validate();
    void showProblems(std::vector<Diagnostic> problems);
    void fitToRows();

    DocumentModel& model_;
    Canvas& canvas_;
    QTimer pause_;
    JobRunner validator_;
};

}  // namespace gadgetry
