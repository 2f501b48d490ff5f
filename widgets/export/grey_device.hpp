#pragma once

#include <QPainter>

#include "widgets/export/path_device.hpp"

namespace gadgetry {

/// Passes all that is painted on to another painter, in shades of grey.
class GreyDevice final : public PathDevice {
public:
    GreyDevice(QPainter& target, QSize size) : PathDevice(size), target_(target) {}

    void drawTextItem(const QPointF& point, const QTextItem& text) override {
        enter();
        target_.setFont(text.font());
        target_.drawText(point, text.text());
        target_.restore();
    }

    void drawImage(const QRectF& place, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override {
        enter();
        target_.drawImage(place, image.convertToFormat(QImage::Format_Grayscale8), source);
        target_.restore();
    }

private:
    static QColor greyOf(const QColor& colour) {
        const int grey = qGray(colour.rgb());
        return {grey, grey, grey, colour.alpha()};
    }

    void drawShape(const QPainterPath& path, const QBrush& brush) override {
        enter();
        target_.setBrush(
            {greyOf(brush.color()), brush.style() == Qt::NoBrush ? Qt::NoBrush : Qt::SolidPattern});
        target_.drawPath(path);
        target_.restore();
    }

    void enter() {
        QPen pen = painter()->pen();
        pen.setColor(greyOf(pen.color()));
        target_.save();
        target_.setWorldTransform(painter()->worldTransform(), true);
        target_.setOpacity(painter()->opacity());
        target_.setPen(pen);
    }

    QPainter& target_;
};

}  // namespace gadgetry
