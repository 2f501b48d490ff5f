#pragma once

#include "widgets/canvas/canvas.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Marks what Complete may fill: a box of cells on a grid, and elsewhere all that the pointer
/// passes over. A drag that begins on something free fixes things again.
class FreeTool final : public CanvasTool {
public:
    FreeTool(DocumentModel& model, Canvas& canvas) : model_(model), canvas_(canvas) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

private:
    DocumentModel& model_;
    Canvas& canvas_;
    /// Where the drag first met the board, and where last.
    std::optional<ElementId> first_;
    ElementId last_;
};

}  // namespace gadgetry
