#include "widgets/lab/contract_view.hpp"

#include <QMouseEvent>
#include <QtMath>

namespace gadgetry {

ContractView::ContractView() {
    setAccessibleName(tr("Contract"));
}

void ContractView::showText(const QString& text) {
    showPicture({});
    text_ = text;
}

void ContractView::showPicture(const ContractPicture& picture) {
    const int room = parentWidget() != nullptr ? parentWidget()->height() : height();
    text_.clear();
    draggedFrom_.reset();
    for (const double scale : {1.3, 1.15, 1.0}) {
        scale_ = scale;
        layout_ = ContractLayout(picture, width() / scale);
        if (layout_.size().height() * scale <= room) {
            break;
        }
    }
    setMinimumHeight(qFloor(layout_.size().height() * scale_));
    update();
}

void ContractView::resizeEvent(QResizeEvent* /*event*/) {
    if (text_.isEmpty()) {
        showPicture(layout_.picture());
    }
}

QTransform ContractView::toWidget() const {
    const QSizeF spare = (QSizeF(size()) - layout_.size() * scale_) / 2;
    return QTransform::fromTranslate(std::max(0.0, spare.width()), std::max(0.0, spare.height()))
        .scale(scale_, scale_);
}

QPointF ContractView::centreOf(MachineState state) const {
    const auto box = std::ranges::find(picture().boxes, state, &ContractPicture::Box::state);
    return toWidget().map(layout_.boxes()[box - picture().boxes.begin()].center());
}

std::optional<MachineState> ContractView::stateAt(QPointF position) const {
    for (std::size_t index = 0; index < layout_.boxes().size(); ++index) {
        if (toWidget().mapRect(layout_.boxes()[index]).contains(position) &&
            !picture().stateNames.empty()) {
            return picture().boxes[index].state;
        }
    }
    return std::nullopt;
}

void ContractView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().muted);
    painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text_);
    painter.save();
    painter.setTransform(toWidget());
    layout_.paint(painter, theme());
    painter.restore();
    if (draggedFrom_) {
        painter.setPen(QPen(theme().accent, 2.5));
        painter.drawLine(centreOf(*draggedFrom_), pointer_);
    }
}

void ContractView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    draggedFrom_ = editable_ ? stateAt(pointer_) : std::nullopt;
}

void ContractView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
}

void ContractView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<MachineState> from = std::exchange(draggedFrom_, std::nullopt)) {
        emit dragged(*from, stateAt(event->position()));
    }
    update();
}

}  // namespace gadgetry
