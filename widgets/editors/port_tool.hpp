#pragma once

#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// A click makes a cell or a node a port of the gadget, or ends its being one.
class PortTool final : public CanvasTool {
public:
    explicit PortTool(DocumentModel& model) : model_(model) {}

    void press(const Pointer& pointer) override;

    void drag(const Pointer& /*pointer*/) override {}

    void release(const Pointer& /*pointer*/) override {}

    void cancel() override {}

private:
    DocumentModel& model_;
};

}  // namespace gadgetry
