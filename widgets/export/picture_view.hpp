#pragma once

#include <QWidget>

#include "widgets/export/picture.hpp"

namespace gadgetry {

/// Shows a picture as large as fits, in the colours of the windows.
class PictureView final : public QWidget {
public:
    void setPicture(Picture picture) {
        picture_ = std::move(picture);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().canvas);
        if (!picture_.paint) {
            return;
        }
        const double scale =
            0.9 * std::min(width() / picture_.size.width(), height() / picture_.size.height());
        painter.translate(QRectF(rect()).center() - QRectF({}, picture_.size * scale).center());
        painter.scale(scale, scale);
        picture_.paint(painter, {theme(), scale});
    }

private:
    Picture picture_;
};

}  // namespace gadgetry
