#pragma once

#include <QWidget>

#include "core/lab/gadget_check.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

/// A machine drawn to fill the widget, with text that keeps its size.
class StateDiagram : public QWidget {
    Q_OBJECT

public:
    /// By state name, within the unit square.
    using Places = std::map<std::string, QPointF>;

    StateDiagram();

    /// States that `like` names go where it has them, so that two diagrams can be compared by eye.
    void showDiagram(const Diagram& diagram, const Places& like = {});
    void showText(const QString& text);
    static Picture pictureOf(const Diagram& diagram);
    Places places() const;

    const Diagram& diagram() const { return diagram_; }

    QPointF centreOf(MachineState state) const;

    /// Lets a drag from a state ask for a transition.
    void makeEditable() { editable_ = true; }

signals:
    /// Without `to` if the drag ended beside every state.
    void dragged(gadgetry::MachineState from, std::optional<gadgetry::MachineState> to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The transitions of one kind between two states.
    struct Arrow {
        MachineState from;
        MachineState to;
        bool faulty = false;
        bool optional = false;
        /// A signal going on one way and off the other.
        bool bothWays = false;
        QStringList labels = {};
    };

    const Theme& colours() const { return colours_ != nullptr ? *colours_ : theme(); }

    void paintDiagram(QPainter& painter) const;
    std::vector<Arrow> arrows() const;
    QRectF boxOf(MachineState state) const;
    std::optional<MachineState> stateAt(QPointF position) const;
    QPainterPath pathOf(const Arrow& arrow, int lane) const;
    void paintArrow(QPainter& painter, const Arrow& arrow, const QPainterPath& path) const;
    void paintLabel(QPainter& painter, const Arrow& arrow, const QPainterPath& path,
                    std::vector<QRectF>& taken) const;

    /// Null for the theme of the windows.
    const Theme* colours_ = nullptr;
    Diagram diagram_;
    std::vector<QPointF> places_;
    QString text_;
    bool editable_ = false;
    std::optional<MachineState> draggedFrom_;
    QPointF pointer_;
};

}  // namespace gadgetry
