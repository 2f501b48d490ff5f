#include "widgets/export/deck_writers.hpp"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QResource>

#include "core/base/text.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

/// Beyond this weight a picture goes in as an image, or a deck of many would be huge.
constexpr std::int64_t heaviestAsVectors = 150;

void fitPicture(QPainter& painter, const Picture& picture, const QRectF& room, Ink ink) {
    const double scale =
        std::min({room.width() / picture.size.width(), room.height() / picture.size.height(),
                  picture.weight == 0 ? 1.0 : 1.5});
    QRectF box({}, picture.size * scale);
    box.moveCenter(room.center());
    if (picture.weight > heaviestAsVectors) {
        painter.drawImage(box, imageOf(picture, scale * 1.6, ink));
        return;
    }
    painter.save();
    painter.translate(box.topLeft());
    painter.setClipRect(QRectF({}, box.size()));
    paintPicture(painter, picture, scale, ink, true);
    painter.restore();
}

/// Returns the height that it takes. The type shrinks until it fits.
double fitText(QPainter& painter, const QString& text, const QRectF& room, int pixels,
               QFont::Weight weight) {
    QRectF used;
    for (; pixels > 6 && (used.isNull() || used.height() > room.height()); --pixels) {
        painter.setFont(boardFont(pixels, weight));
        used = painter.boundingRect(room, Qt::TextWordWrap, text.isEmpty() ? " " : text);
    }
    painter.setPen(Qt::black);
    painter.drawText(room, Qt::TextWordWrap, text);
    return used.height();
}

void paintSlide(QPainter& painter, const Slide& slide, QRectF room, int textPixels, Ink ink) {
    const double gap = textPixels * 0.6;
    room.setTop(room.top() + gap +
                fitText(painter, slide.title,
                        {room.topLeft(), QSizeF(room.width(), room.height() / 6)},
                        textPixels * 3 / 2, QFont::Bold));
    const QSizeF forText(room.width(), room.height() * (slide.pictures.empty() ? 1 : 0.4));
    room.setTop(room.top() + gap +
                fitText(painter, slide.text, {room.topLeft(), forText}, textPixels, QFont::Normal));
    constexpr double stripAspect = 3;
    for (const Picture& picture : slide.pictures) {
        QRectF own = room;
        if (&picture == &slide.pictures.back()) {
            room = {};
        } else if (picture.size.width() > stripAspect * picture.size.height()) {
            own.setHeight(std::min(room.height() / 3, picture.size.height() * 0.8));
            room.setTop(own.bottom());
        } else {
            own.setWidth(room.width() * 0.4);
            room.setLeft(own.right() + gap);
        }
        fitPicture(painter, picture, own, ink);
    }
}

QString imageTag(const Picture& picture, const QString& description, Ink ink) {
    constexpr double widestImage = 1'600;
    QBuffer buffer;
    const bool heavy = picture.weight > heaviestAsVectors;
    if (heavy) {
        imageOf(picture,
                std::min(1.5, widestImage / std::max(picture.size.width(), picture.size.height())),
                ink)
            .save(&buffer, "PNG");
    }
    const QByteArray bytes = heavy ? buffer.data() : bytesOf(picture, ".svg", ink);
    return QString(R"(<img alt="%1" width="%2" src="data:image/%3;base64,%4">)")
        .arg(description.toHtmlEscaped(), QString::number(qRound(picture.size.width())),
             heavy ? "png" : "svg+xml", QString::fromLatin1(bytes.toBase64()));
}

}  // namespace

QByteArray pdfOf(const Deck& deck, Paper paper, Ink ink, Budget& budget, const Progress& progress) {
    constexpr int dotsPerInch = 144;
    const bool slides = paper == Paper::Slides;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(deck.title);
    writer.setResolution(dotsPerInch);
    writer.setPageSize(slides ? QPageSize(QSize(640, 360), {}, QPageSize::ExactMatch)
                              : QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    QPainter painter(&writer);
    const QRectF page =
        QRectF(0, 0, writer.width(), writer.height())
            .marginsRemoved(slides ? QMarginsF(48, 30, 48, 44) : QMarginsF(100, 90, 100, 110));
    const int perPage = slides ? 1 : 2;
    int place = 0;
    for (int index = 0; index < deck.count; ++index, ++place) {
        spendOrRefuse(budget, 0);
        const Slide slide = deck.slide(index, budget);
        place += slide.startsPage ? place % perPage : 0;
        if (place % perPage == 0) {
            if (place > 0) {
                writer.newPage();
            }
            fitText(
                painter, QString("%1 · %2").arg(deck.title, QString::number(place / perPage + 1)),
                {page.bottomLeft() + QPointF(0, 14), QSizeF(page.width(), 24)}, 14, QFont::Normal);
        }
        const double height = page.height() / perPage;
        paintSlide(painter, slide,
                   {page.left(), page.top() + place % perPage * height, page.width(),
                    height - (slides ? 0 : 30)},
                   slides ? 23 : 20, ink);
        progress(index + 1, deck.count);
    }
    painter.end();
    return buffer.data();
}

QByteArray htmlOf(const Deck& deck, Ink ink, Budget& budget, const Progress& progress) {
    QString sections;
    for (int index = 0; index < deck.count; ++index) {
        spendOrRefuse(budget, 0);
        const Slide slide = deck.slide(index, budget);
        sections += "<section><h2>" + slide.title.toHtmlEscaped() + "</h2><p>" +
                    slide.text.toHtmlEscaped() + "</p>";
        for (const Picture& picture : slide.pictures) {
            sections += imageTag(picture, slide.title, ink);
        }
        sections += "</section>\n";
        progress(index + 1, deck.count);
    }
    const QString page = QString::fromUtf8(QResource(":/deck.html").uncompressedData())
                             .arg(QLocale().bcp47Name(), deck.title.toHtmlEscaped(),
                                  translated(msg("export", "Back")).toHtmlEscaped(),
                                  translated(msg("export", "Next")).toHtmlEscaped(), sections);
    return QByteArray::fromStdString(withoutControlCharacters(page.toStdString()));
}

}  // namespace gadgetry
