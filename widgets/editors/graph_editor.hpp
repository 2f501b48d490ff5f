#pragma once

#include <QCheckBox>

#include "core/graph/planar/planarity.hpp"
#include "widgets/editors/board_editor.hpp"
#include "widgets/editors/graph_inspector.hpp"
#include "widgets/editors/graph_tools.hpp"

namespace gadgetry {

class GraphEditor final : public BoardEditor, private GraphToolHost {
    Q_OBJECT

public:
    explicit GraphEditor(DocumentModel& model);

private:
    Selection selected() const override;
    void place(const Board& fragment) override;
    void edit(EditCommand command) override;

    DocumentModel& document() const override { return model(); }

    const Selection& selection() const override { return canvas()->overlay().selection; }

    void select(Selection selection) override;
    Point snapped(QPointF point) const override;

    void beginRename() override { inspector_->focusFirstField(); }

    void addTools();
    void addSidePanel();
    void boardEdited();
    void showPlanarity();
    void addPieceTool(PieceKind kind);
    void transformSelection(EditCommand command);
    void untangleGraph();

    GraphInspector* inspector_;
    QToolButton* selectButton_ = nullptr;
    QToolButton* snap_ = nullptr;
    QToolButton* untangle_ = nullptr;
    QLabel* counts_ = nullptr;
    QLabel* badge_ = nullptr;
    QLabel* planarityNote_ = nullptr;
    QCheckBox* showWitness_ = nullptr;
    PlanarityReport planarity_;
    JobRunner planarityTest_;
    JobRunner untangler_;
};

}  // namespace gadgetry
