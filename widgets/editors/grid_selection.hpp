#pragma once

#include <functional>

#include <QObject>

#include "core/board/edit/grid_edits.hpp"
#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/document/document_model.hpp"
#include "widgets/editors/carried_attachments.hpp"

namespace gadgetry {

/// Selects a box of cells and moves, turns, mirrors or pastes its content.
///
/// The content floats: until something else is edited, moving it on restores what it covered.
class GridSelection final : public QObject, public CanvasTool {
    Q_OBJECT

public:
    explicit GridSelection(DocumentModel& model);

    const std::optional<CellBox>& box() const { return box_; }

    void select(std::optional<CellBox> box);

    /// False if the board would grow past its limits.
    bool paste(const Gadget& fragment, Cell corner);
    void reorient(Reorientation how);
    void erase();

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

    bool usesControl() const override { return true; }

    void paint(QPainter& painter, double scale) const override;

signals:
    void changed();

private:
    struct Floating {
        Board fragment;
        /// What putting it down did.
        Patch landing;
        CarriedAttachments attachments = {};
    };

    Cell cellWithin(QPointF point) const;
    bool hasRoomFor(Extent size) const;
    Floating content() const;
    GroundKind groundLeftBy(CellBox box) const;
    void pickUp(BoardEdit& edit, CellBox from) const;
    Floating putDown(BoardEdit& edit, Floating carried, Cell corner);
    void commit(const QString& name, Floating floating);

    DocumentModel& model_;
    std::optional<CellBox> box_;
    std::optional<Floating> floating_;

    Cell anchor_;
    /// While the content is dragged: where it was, and where it last landed.
    std::optional<CellBox> draggedFrom_;
    std::optional<Floating> dragged_;
    bool committing_ = false;
};

}  // namespace gadgetry
