#include "widgets/publishing/drawing_recorder.hpp"

#include <cmath>

#include <QBuffer>

namespace gadgetry {
namespace {

/// Rounding makes shapes equal that differ only by the noise of arithmetic.
double roundedTo(double value, double stepsPerUnit) {
    return std::round(value * stepsPerUnit) / stepsPerUnit + 0.0;
}

template <class Number>
QByteArray keyOfNumbers(const std::vector<Number>& numbers) {
    return QByteArrayView(reinterpret_cast<const char*>(numbers.data()),
                          static_cast<qsizetype>(numbers.size() * sizeof(Number)))
        .toByteArray();
}

/// Its elements' types and places, the latter from its first point.
std::vector<double> outlineNumbersOf(const QPainterPath& path) {
    std::vector<double> numbers;
    const QPointF origin = path.elementAt(0);
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        numbers.insert(numbers.end(),
                       {static_cast<double>(element.type), roundedTo(element.x - origin.x(), 100),
                        roundedTo(element.y - origin.y(), 100)});
    }
    return numbers;
}

QString svgOfOutline(const std::vector<double>& numbers) {
    QString text;
    QPointF start;
    for (std::size_t index = 0; index < numbers.size(); index += 3) {
        const auto type = static_cast<int>(numbers[index]);
        const QPointF point(numbers[index + 1], numbers[index + 2]);
        start = type == QPainterPath::MoveToElement ? point : start;
        text += QString("MLC ").at(type) + QString::number(point.x(), 'g', 9) + " " +
                QString::number(point.y(), 'g', 9);
        const bool endsPart = index + 3 == numbers.size() || numbers[index + 3] == 0;
        if (endsPart && type != QPainterPath::MoveToElement && point == start) {
            text += "Z";
        }
    }
    return text;
}

}  // namespace

int DrawingRecorder::Dictionary::indexOf(const QByteArray& key,
                                         const std::function<QJsonValue()>& make) {
    auto entry = indices_.constFind(key);
    if (entry == indices_.cend()) {
        entry = indices_.insert(key, countOf(values_));
        values_.append(make());
    }
    return *entry;
}

DrawingRecorder::DrawingRecorder(Ink ink) : PathDevice({30'000, 30'000}), ink_(ink) {}

DrawingId DrawingRecorder::record(const gadgetry::Picture& picture) {
    runs_ = {qRound(picture.size.width()), qRound(picture.size.height()), 0, 0};
    {
        QPainter painter(static_cast<QPaintDevice*>(this));
        picture.paint(painter, {themeFor(ink_), 1, true});
    }
    return DrawingId(drawings_.indexOf(keyOfNumbers(runs_), [this] {
        QJsonArray drawing;
        for (const int number : runs_) {
            drawing.append(number);
        }
        return drawing;
    }));
}

QString DrawingRecorder::cssOf(QColor colour) const {
    const QRgb rgb = colour.rgb();
    const QString opaque =
        (ink_ == Ink::Colour ? QColor(rgb) : QColor(qGray(rgb), qGray(rgb), qGray(rgb))).name();
    return opaque +
           QString("%1").arg(qRound(colour.alpha() * painter()->opacity()), 2, 16, QChar('0'));
}

void DrawingRecorder::addItem(int path, const QPen& pen, const QBrush& brush, bool isEvenOdd,
                              const QTransform& placement) {
    const bool isFilled = brush.style() != Qt::NoBrush;
    const bool isStroked = pen.style() != Qt::NoPen;
    const double stretch = std::sqrt(std::abs(placement.determinant()));
    const double width = pen.isCosmetic() ? std::max(1.0, pen.widthF()) / stretch : pen.widthF();
    std::vector<double> key = {static_cast<double>(path),
                               roundedTo(placement.m11(), 1e5),
                               roundedTo(placement.m12(), 1e5),
                               roundedTo(placement.m21(), 1e5),
                               roundedTo(placement.m22(), 1e5),
                               isStroked ? roundedTo(width, 100) : 0,
                               isFilled ? brush.color().rgba() : -1.0,
                               isStroked ? pen.color().rgba() : -1.0,
                               painter()->opacity(),
                               static_cast<double>(pen.capStyle()),
                               isEvenOdd ? 1.0 : 0.0};
    const QList<double> dashes = isStroked ? pen.dashPattern() : QList<double>();
    key.insert(key.end(), dashes.begin(), dashes.end());
    const int shape = shapes_.indexOf(keyOfNumbers(key), [&] {
        QJsonObject object{{"path", path}, {"matrix", QJsonArray{key[1], key[2], key[3], key[4]}}};
        if (isFilled) {
            object["fill"] = cssOf(brush.color());
            object["rule"] = isEvenOdd ? "evenodd" : "nonzero";
        }
        if (isStroked) {
            QJsonArray lengths;
            for (const double dash : dashes) {
                lengths.append(roundedTo(dash * width, 100));
            }
            object["stroke"] = cssOf(pen.color());
            object["width"] = key[5];
            object["cap"] = pen.capStyle() == Qt::RoundCap ? "round" : "butt";
            object["dashes"] = lengths;
        }
        return object;
    });
    const std::vector<double> place = {static_cast<double>(shape), roundedTo(placement.dx(), 20),
                                       roundedTo(placement.dy(), 20)};
    const int item =
        items_.indexOf(keyOfNumbers(place), [&] { return QJsonArray{shape, place[1], place[2]}; });
    if (runs_[runs_.size() - 2] + runs_.back() == item) {
        ++runs_.back();
    } else {
        runs_.insert(runs_.end(), {item, 1});
    }
}

void DrawingRecorder::drawShape(const QPainterPath& path, const QBrush& brush) {
    if (path.isEmpty() || (brush.style() == Qt::NoBrush && painter()->pen().style() == Qt::NoPen)) {
        return;
    }
    const std::vector<double> outline = outlineNumbersOf(path);
    const QPointF origin = path.elementAt(0);
    const int index = paths_.indexOf(keyOfNumbers(outline), [&] {
        const QRectF box = path.controlPointRect().translated(-origin);
        return QJsonObject{{"outline", svgOfOutline(outline)},
                           {"reach", std::ceil(std::hypot(box.width(), box.height()))}};
    });
    addItem(index, painter()->pen(), brush, path.fillRule() == Qt::OddEvenFill,
            QTransform(painter()->worldTransform()).translate(origin.x(), origin.y()));
}

void DrawingRecorder::drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                                Qt::ImageConversionFlags /*flags*/) {
    QBuffer buffer;
    const QImage part = image.copy(source.toRect());
    part.save(&buffer, "PNG");
    const int index = paths_.indexOf(buffer.data(), [&] {
        return QJsonObject{{"image", "data:image/png;base64," + QString(buffer.data().toBase64())},
                           {"reach", part.width() + part.height()}};
    });
    addItem(index, Qt::NoPen, Qt::NoBrush, false,
            QTransform(painter()->worldTransform())
                .translate(target.x(), target.y())
                .scale(target.width() / part.width(), target.height() / part.height()));
}

QJsonObject DrawingRecorder::toJson() const {
    return {{"paths", paths_.values()},
            {"shapes", shapes_.values()},
            {"items", items_.values()},
            {"drawings", drawings_.values()}};
}

}  // namespace gadgetry
