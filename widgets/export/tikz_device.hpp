#pragma once

#include "widgets/export/path_device.hpp"

namespace gadgetry {

/// Writes what is painted as a LaTeX document that holds one tikzpicture.
class TikzDevice final : public PathDevice {
public:
    explicit TikzDevice(QSize size);

    QByteArray document() const;

    void drawTextItem(const QPointF& point, const QTextItem& text) override;
    void drawImage(const QRectF& place, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags flags) override;

private:
    void drawShape(const QPainterPath& path, const QBrush& brush) override;
    void addPath(const QPainterPath& path, const QPen& pen, const QBrush& brush);
    QString colourName(const QColor& colour);
    QString coordinates(QPointF point) const;

    /// Points for each of the device's units, so that the picture fits a page.
    double unit_;
    QList<QRgb> colours_;
    QString body_;
};

}  // namespace gadgetry
