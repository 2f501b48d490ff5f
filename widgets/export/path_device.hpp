#pragma once

#include <QPaintEngine>
#include <QPainterPath>

namespace gadgetry {

/// A paint device that is its own engine, and gets all shapes as paths.
class PathDevice : public QPaintDevice, public QPaintEngine {
public:
    explicit PathDevice(QSize size) : QPaintEngine(AllFeatures), size_(size) {}

    QPaintEngine* paintEngine() const override { return engine_; }

    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override { return true; }

    Type type() const override { return User; }

    void updateState(const QPaintEngineState& /*state*/) override {}

    using QPaintEngine::drawPolygon;

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        drawShape(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPath(const QPainterPath& path) override { drawShape(path, painter()->brush()); }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        drawImage(target, pixmap.toImage(), source, {});
    }

protected:
    /// With the pen, the transform and the opacity of `painter()`.
    virtual void drawShape(const QPainterPath& path, const QBrush& brush) = 0;

    int metric(PaintDeviceMetric metric) const override {
        if (metric == PdmWidth || metric == PdmHeight) {
            return metric == PdmWidth ? size_.width() : size_.height();
        }
        constexpr int dotsPerInch = 72;
        if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled) {
            return metric == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        }
        return dotsPerInch;
    }

private:
    QSize size_;
    QPaintEngine* engine_ = this;
};

}  // namespace gadgetry
