#pragma once

#include "core/document/attachments.hpp"
#include "widgets/canvas/board_painter.hpp"
#include "widgets/canvas/canvas_tool.hpp"

namespace gadgetry {

/// A pasted fragment or a stamped gadget, which follows the pointer until a click puts it down.
class StampTool final : public CanvasTool {
public:
    /// Where in the scene the fragment's origin goes, for the pointer there.
    using Placer = std::function<QPointF(const Board& fragment, QPointF pointer)>;
    using Lander = std::function<void(const Gadget& fragment, QPointF origin)>;

    StampTool(Placer place, Lander land) : place_(std::move(place)), land_(std::move(land)) {}

    void carry(Gadget fragment, QPointF pointer);

    bool isCarrying() const { return carried_.has_value(); }

    void reorient(Reorientation how);

    void dismiss() { carried_.reset(); }

    void press(const Pointer& pointer) override { move(pointer); }

    void drag(const Pointer& pointer) override { move(pointer); }

    void release(const Pointer& pointer) override;

    void cancel() override {}

    void move(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, double scale) const override;

private:
    Placer place_;
    Lander land_;
    std::optional<Gadget> carried_;
    QPointF pointer_;
    /// It keeps its images from frame to frame.
    std::unique_ptr<BoardPainter> painter_;
};

}  // namespace gadgetry
