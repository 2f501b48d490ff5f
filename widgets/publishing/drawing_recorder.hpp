#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include "core/base/id.hpp"
#include "widgets/export/path_device.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

using DrawingId = Id<struct DrawingTag>;

/// Turns pictures into lists of shapes, which resources/web/board.js draws. Whatever two pictures
/// share is stored once, so a thousand positions of one board take little more room than one.
class DrawingRecorder final : private PathDevice {
public:
    explicit DrawingRecorder(Ink ink);

    DrawingId record(const gadgetry::Picture& picture);

    /// The keys `paths`, `shapes`, `items` and `drawings`, as board.js describes them.
    QJsonObject toJson() const;

private:
    /// Values, each stored once.
    class Dictionary {
    public:
        int indexOf(const QByteArray& key, const std::function<QJsonValue()>& make);

        const QJsonArray& values() const { return values_; }

    private:
        QHash<QByteArray, int> indices_;
        QJsonArray values_;
    };

    void drawShape(const QPainterPath& path, const QBrush& brush) override;
    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags flags) override;
    void addItem(int path, const QPen& pen, const QBrush& brush, bool isEvenOdd,
                 const QTransform& placement);
    QString cssOf(QColor colour) const;

    Ink ink_;
    Dictionary paths_;
    Dictionary shapes_;
    Dictionary items_;
    Dictionary drawings_;
    /// Of the picture being recorded: a first item and a count, in turn.
    std::vector<int> runs_;
};

}  // namespace gadgetry
