#pragma once

#include "widgets/canvas/canvas.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Makes a cell or a node a port of the gadget, or ends its being one.
void togglePort(DocumentModel& model, ElementId element);

/// The contract follows. Returns why the port cannot have that name, or else nothing.
Message renamePort(DocumentModel& model, ElementId at, const std::string& name);

/// A click toggles a port, and a drag moves one.
class PortTool final : public CanvasTool {
public:
    PortTool(DocumentModel& model, Canvas& canvas) : model_(model), canvas_(canvas) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

private:
    void movePort(ElementId from, ElementId to);

    DocumentModel& model_;
    Canvas& canvas_;
    std::optional<ElementId> pressed_;
    /// The last place that the port could take.
    ElementId reached_;
    bool hasLeft_ = false;
};

}  // namespace gadgetry
