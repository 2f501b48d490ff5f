#include "tests/app/gui/text_audit.hpp"

#include <QAbstractItemView>
#include <QLabel>
#include <QPaintEngine>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

namespace gadgetry::test {
namespace {

struct PaintedText {
    QString text;
    /// From the baseline to the height of capitals.
    QRectF box;
    double pixels = 0;
    bool isClippedByPainter = false;
    const QWidget* widget = nullptr;
};

class TextListener final : public QPaintEngine {
public:
    TextListener() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override { return true; }

    Type type() const override { return User; }

    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& /*path*/) override {}

    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}

    void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {}

    void drawTextItem(const QPointF& point, const QTextItem& item) override {
        if (item.text().trimmed().isEmpty()) {
            return;
        }
        const QFont font = item.font();
        const double size = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
        const double blank = item.text().endsWith(' ') ? size / 3 : 0;
        const QRectF box(point.x() + 1, point.y() - 0.7 * size,
                         std::max(1.0, item.width() - blank - 2), 0.7 * size);
        const QTransform transform = painter()->combinedTransform();
        heard.push_back({item.text(), transform.mapRect(box),
                         transform.map(QLineF(0, 0, 0, size)).length(),
                         painter()->hasClipping() && !painter()->clipBoundingRect().contains(box)});
    }

    std::vector<PaintedText> heard;
};

class ListeningDevice final : public QPaintDevice {
public:
    explicit ListeningDevice(const QWidget& widget) : widget_(widget) {}

    QPaintEngine* paintEngine() const override { return &listener; }

    mutable TextListener listener;

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
            case PdmWidth:
                return widget_.width();
            case PdmHeight:
                return widget_.height();
            case PdmDevicePixelRatio:
                return 1;
            case PdmDevicePixelRatioScaled:
                return static_cast<int>(devicePixelRatioFScale());
            default:
                return widget_.logicalDpiX();
        }
    }

private:
    const QWidget& widget_;
};

QString describe(const PaintedText& one) {
    const QWidget* named = one.widget;
    while (named->objectName().isEmpty() || named->objectName().startsWith("qt_")) {
        if (named->parentWidget() == nullptr ||
            qobject_cast<const QAbstractItemView*>(named) != nullptr) {
            break;
        }
        named = named->parentWidget();
    }
    return QString("“%1” (%2 in %3)")
        .arg(one.text.left(50), one.widget->metaObject()->className(), named->objectName());
}

bool scrollsUpAndDown(const QWidget& widget) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget());
    return area != nullptr && area->viewport() == &widget &&
           area->verticalScrollBar()->maximum() > 0;
}

/// Painting a widget alone is slow, and most only hold others.
bool neverHasText(const QWidget& widget) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget());
    const auto* button = qobject_cast<const QToolButton*>(&widget);
    const bool isViewport = area != nullptr && area->viewport() == &widget;
    return (!isViewport &&
            (typeid(widget) == typeid(QWidget) || typeid(widget) == typeid(QFrame))) ||
           typeid(widget) == typeid(QStackedWidget) || typeid(widget) == typeid(QScrollArea) ||
           (button != nullptr && button->toolButtonStyle() == Qt::ToolButtonIconOnly &&
            !button->icon().isNull());
}

enum class Showing : std::uint8_t { Whole, ScrolledAway, CutOff };

/// Moves the text's box into the window's coordinates.
Showing followToWindow(PaintedText& one, const QWidget& window) {
    for (const QWidget* holder = one.widget;; holder = holder->parentWidget()) {
        const bool fitsAcross = one.box.left() >= 0 && one.box.right() <= holder->width();
        const bool fitsDown = one.box.top() >= 0 && one.box.bottom() <= holder->height();
        if (!fitsDown && scrollsUpAndDown(*holder)) {
            return Showing::ScrolledAway;
        }
        if (!fitsAcross || !fitsDown) {
            return Showing::CutOff;
        }
        if (holder == &window) {
            return one.isClippedByPainter ? Showing::CutOff : Showing::Whole;
        }
        one.box.translate(holder->pos());
    }
}

/// A list shortens a row that is too long, and a label leaves out the lines that have no room.
bool isShortened(const PaintedText& one) {
    if (const auto* label = qobject_cast<const QLabel*>(one.widget)) {
        return label->wordWrap() && label->heightForWidth(label->width()) > label->height() + 4;
    }
    const auto* list = qobject_cast<const QAbstractItemView*>(one.widget->parentWidget());
    return list != nullptr && one.text.endsWith("…") &&
           !list->indexAt(one.box.center().toPoint()).data().toString().contains("…");
}

}  // namespace

QStringList illegibleTextIn(QWidget& window, int leastPixels) {
    QStringList faults;
    std::vector<PaintedText> shown;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || widget->size().isEmpty() ||
            neverHasText(*widget)) {
            continue;
        }
        ListeningDevice device(*widget);
        widget->render(&device, {}, {}, {});
        for (PaintedText& one : device.listener.heard) {
            one.widget = widget;
            const bool shortened = isShortened(one);
            const Showing showing = followToWindow(one, window);
            if (one.pixels + 0.01 < leastPixels) {
                faults << QString("%1 pixels: %2").arg(one.pixels, 0, 'f', 1).arg(describe(one));
            }
            if (showing == Showing::CutOff || shortened) {
                faults << "cut off: " + describe(one);
            } else if (showing == Showing::Whole) {
                shown.push_back(one);
            }
        }
    }
    for (auto one = shown.begin(); one != shown.end(); ++one) {
        for (auto other = shown.begin(); other != one; ++other) {
            if (one->box.intersects(other->box)) {
                faults << "overlap: " + describe(*one) + " and " + describe(*other);
            }
        }
    }
    faults.removeDuplicates();
    return faults;
}

}  // namespace gadgetry::test
