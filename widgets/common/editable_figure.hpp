#pragma once

#include <optional>

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include "core/board/element.hpp"

namespace gadgetry {

/// A figure that people will edit as text. Painters tell it what things are, and not only how they
/// look. All places are in the painter's present coordinates.
class EditableFigure {
public:
    struct Text {
        /// It may hold mathematics between dollars.
        QString text;
        QRectF box;
        QFont font;
        QColor colour;
        /// Invalid for none.
        QColor fill = {};
        double rounding = 0;
        /// The middle of what it names.
        std::optional<QPointF> anchor = {};
        QColor rim = {};
    };

    /// Null if the painter draws on anything else.
    static EditableFigure* behind(const QPainter& painter) {
        return dynamic_cast<EditableFigure*>(painter.paintEngine());
    }

    virtual ~EditableFigure() = default;

    /// The painter's origin is a board's, whose cells are so large.
    virtual void beginBoard(double unit) = 0;
    /// For what is drawn from now on.
    virtual void nameStyle(const QString& name) = 0;
    /// What is drawn between the two is one piece, which may come again.
    virtual void beginPiece(const QString& name, QPointF centre) = 0;
    virtual void endPiece() = 0;
    /// With the painter's pen and brush.
    virtual void addNode(ElementId id, const QString& name, const QRectF& circle) = 0;
    virtual void addEdge(ElementId from, ElementId to, const QPainterPath& path, const QPen& pen,
                         bool isDirected) = 0;
    /// False if it has no type for some letter, so that the text must be painted.
    virtual bool addText(const Text& text) = 0;
};

inline void nameStyle(const QPainter& painter, const char* name) {
    if (EditableFigure* figure = EditableFigure::behind(painter)) {
        figure->nameStyle(name);
    }
}

}  // namespace gadgetry
