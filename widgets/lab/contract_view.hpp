#pragma once

#include <QWidget>

#include "widgets/lab/contract_layout.hpp"

namespace gadgetry {

/// A contract's picture. It grows to fill its room, and never shrinks its text to fit, so put it in
/// a scroll area.
class ContractView : public QWidget {
    Q_OBJECT

public:
    ContractView();

    void showPicture(const ContractPicture& picture);
    void showText(const QString& text);

    const ContractPicture& picture() const { return layout_.picture(); }

    /// For a state that has a box.
    QPointF centreOf(MachineState state) const;

    /// Lets a drag from a state's box ask for a transition.
    void makeEditable() { editable_ = true; }

signals:
    /// Without `to` if the drag ended beside every box.
    void dragged(gadgetry::MachineState from, std::optional<gadgetry::MachineState> to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform toWidget() const;
    std::optional<MachineState> stateAt(QPointF position) const;

    ContractLayout layout_;
    double scale_ = 1;
    QString text_;
    bool editable_ = false;
    std::optional<MachineState> draggedFrom_;
    QPointF pointer_;
};

}  // namespace gadgetry
