#include "widgets/publishing/slides.hpp"

#include <QBuffer>
#include <QPdfWriter>

#include "widgets/prose/prose_layout.hpp"

namespace gadgetry {
namespace {

constexpr QSize slideSize(1280, 720);
constexpr QRectF slideHeading(48, 18, 1184, 64);
constexpr QRectF slideBody(48, 92, 1184, 590);
/// Boards are painted for a smaller room and then enlarged, and their labels with them.
constexpr double slideMagnification = 1.35;

/// In the largest type that fits, or else in the least that a hall can read.
ProseLayout fittedWords(const Prose& text, QSizeF room, int largest, Ink ink) {
    constexpr int least = 20;
    for (int pixels = largest;; pixels -= 2) {
        ProseLayout layout(text, pixels, {room.width(), 0.8 * room.height()}, themeFor(ink));
        if (layout.height() <= room.height() || pixels <= least) {
            return layout;
        }
    }
}

void paintSlideHeading(QPainter& painter, const Slide& slide, Ink ink) {
    QRectF room = slideHeading;
    if (slide.formula) {
        room.setWidth(0.56 * room.width());
        const QRectF right(room.topRight(), slideHeading.bottomRight());
        paintFitted(painter, pictureOf(*slide.formula, right.size()), right, 1, ink);
    }
    const QString title =
        slide.subtitle.isEmpty() ? slide.title : slide.title + " · " + slide.subtitle;
    int pixels = 34;
    while (pixels > 22 &&
           QFontMetricsF(boardFont(pixels, QFont::Bold)).horizontalAdvance(title) > room.width()) {
        --pixels;
    }
    painter.setFont(boardFont(pixels, QFont::Bold));
    painter.setPen(themeFor(ink).accent);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap, title);
}

/// Where the text goes: under a wide picture, and else beside it.
QRectF roomOfWords(const Slide& slide, Ink ink) {
    constexpr double wideAspect = 2.1;
    if (slide.pictures.empty()) {
        return slideBody.adjusted(40, 10, -40, 0);
    }
    const QSizeF shape = slide.pictures.front()(slideBody.size()).size;
    if (shape.width() < wideAspect * shape.height()) {
        return {slideBody.topLeft() + QPointF(0, 10),
                QSizeF(0.38 * slideBody.width(), slideBody.height() - 10)};
    }
    const QSizeF most(slideBody.width(), 0.5 * slideBody.height());
    const double height =
        std::min(most.height(), fittedWords(slide.text, most, 26, ink).height() + 1);
    return slideBody.adjusted(0, slideBody.height() - height, 0, 0);
}

void paintSlidePictures(QPainter& painter, const Slide& slide, const QRectF& words, Ink ink) {
    constexpr double gap = 16;
    QRectF room = slideBody;
    words.width() < slideBody.width() ? room.setLeft(words.right() + gap)
                                      : room.setBottom(words.top() - gap);
    room.setWidth(room.width() / std::max(1, countOf(slide.pictures)));
    for (const Illustration& picture : slide.pictures) {
        paintFitted(painter, picture(room.size() / slideMagnification), room, slideMagnification,
                    ink);
        room.translate(room.width(), 0);
    }
}

/// `turnPage` is called when the text goes on, and returns whether it may.
void paintSlide(QPainter& painter, const Slide& slide, Ink ink,
                const std::function<bool()>& turnPage) {
    const QRectF room = roomOfWords(slide, ink);
    const ProseLayout words =
        fittedWords(slide.text, room.size(), slide.pictures.empty() ? 30 : 26, ink);
    double from = 0;
    do {
        paintSlideHeading(painter, slide, ink);
        paintSlidePictures(painter, slide, room, ink);
        const double cut = words.cutAbove(from + room.height());
        const double to = cut > from ? cut : from + room.height();
        words.paint(painter, room.topLeft(), from, to);
        from = to;
    } while (from < words.height() && turnPage());
}

void paintTitlePage(QPainter& painter, const Deck& deck, Ink ink) {
    const Theme& colours = themeFor(ink);
    painter.setPen(colours.text);
    painter.setFont(boardFont(60, QFont::Bold));
    painter.drawText(QRectF(120, 100, 1040, 270), Qt::AlignBottom | Qt::TextWordWrap, deck.title);
    painter.fillRect(QRectF(120, 395, 160, 6), colours.accent);
    painter.setFont(boardFont(28, QFont::Normal));
    painter.drawText(QRectF(120, 430, 1040, 220), Qt::TextWordWrap, deck.subtitle);
}

}  // namespace

QByteArray slidesAsPdf(const Deck& deck, Ink ink, Budget& budget, const Progress& progress) {
    constexpr int dotsPerInch = 144;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(deck.title);
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize(slideSize / 2, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    paintTitlePage(painter, deck, ink);
    int page = 1;
    const auto turnPage = [&] {
        writer.newPage();
        painter.setFont(boardFont(14, QFont::Normal));
        painter.setPen(themeFor(ink).muted);
        painter.drawText(
            QRectF(slideBody.bottomLeft() + QPointF(0, 8), QSizeF(slideBody.width(), 22)),
            Qt::AlignRight, QString("%1 · %2").arg(deck.title, QString::number(++page)));
        return true;
    };
    for (int group = 0; group < deck.count; ++group) {
        spendOrRefuse(budget, 0);
        for (const Slide& slide : deck.slides(group, budget)) {
            turnPage();
            paintSlide(painter, slide, ink, turnPage);
        }
        progress(group + 1, deck.count);
    }
    painter.end();
    return buffer.data();
}

Picture pictureOfSlide(const Slide& slide) {
    return {slideSize, [slide](QPainter& painter, const PictureStyle& /*style*/) {
                paintSlide(painter, slide, Ink::Colour, [] { return false; });
            }};
}

}  // namespace gadgetry
