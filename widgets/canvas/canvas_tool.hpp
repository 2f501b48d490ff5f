#pragma once

#include <optional>

#include <QPainter>

#include "core/board/element.hpp"

namespace gadgetry {

struct Pointer {
    QPointF context;
    std::optional<ElementId> element;
    Qt::KeyboardModifiers modifiers;
};

/// What the left mouse button does on a canvas. Without a tool it clicks elements and pans.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Abandons a drag, leaving the board as it was before the press.
    virtual void cancel() = 0;

    virtual void doubleClick(const Pointer& pointer) { press(pointer); }

    virtual void move(const std::optional<Pointer>& /*pointer*/) {}

    /// Otherwise a click with Ctrl asks to pick up what is there.
    virtual bool usesControl() const { return false; }

    /// In scene units, on top of the board.
    virtual void paint(QPainter& /*painter*/, double /*scale*/) const {}
};

}  // namespace gadgetry
