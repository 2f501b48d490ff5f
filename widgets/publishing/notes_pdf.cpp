#include <QBuffer>
#include <QPdfWriter>

#include "widgets/common/text.hpp"
#include "widgets/prose/prose_layout.hpp"
#include "widgets/publishing/notes.hpp"

namespace gadgetry {
namespace {

/// Fills pages of A4 from the top down.
class NotesPages {
public:
    NotesPages(QPdfWriter& writer, QString title, Ink ink)
        : writer_(writer),
          painter_(&writer),
          title_(std::move(title)),
          ink_(ink),
          page_(QRectF(0, 0, writer.width(), writer.height()) - QMarginsF(100, 90, 100, 110)),
          top_(page_.top()) {
        paintFooter();
    }

    void addTitle(const Deck& deck) {
        addLine(deck.title, 38, QFont::Bold);
        if (!deck.subtitle.isEmpty()) {
            addLine(deck.subtitle, textPixels, QFont::Normal);
        }
        if (deck.asksForName) {
            top_ += 2 * gap;
            addLine(translated(msg("export", "Name:")), textPixels, QFont::Normal);
            painter_.drawLine(
                QLineF(page_.left() + 110, top_ - gap, page_.center().x() + 200, top_ - gap));
        }
    }

    void add(const Slide& slide) {
        const std::vector<Picture> pictures = picturesOf(slide);
        const bool isBeside = isBesideText(slide);
        const double width = page_.width() * (isBeside ? 1 - figureShare - 0.03 : 1);
        const ProseLayout words(slide.text, textPixels, {width, tallestFigure}, themeFor(ink_));
        std::optional<Picture> formula;
        if (slide.formula && slide.subtitle.isEmpty()) {
            formula = pictureOf(*slide.formula, {page_.width() * 1.5, 400});
        }
        double figures = 0;
        for (const Picture& picture : pictures) {
            figures = std::max(figures, heightIn(picture, roomOfPicture(slide).width()));
        }
        const double extras = (slide.legend ? slide.legend->size.height() : 0) +
                              slide.linesToWriteOn * lineToWriteOn + (formula ? 60 : 0);
        const double body = isBeside ? std::max(figures, words.height()) : figures + words.height();
        // Long text may break, but a figure stays with its words.
        needRoom(90 + extras + (pictures.empty() ? std::min(body, 120.0) : body));

        top_ += slide.subtitle.isEmpty() ? 2 * gap : gap / 2;
        addLine(slide.subtitle.isEmpty() ? slide.title : slide.subtitle,
                slide.subtitle.isEmpty() ? 26 : textPixels, QFont::Bold);
        if (formula) {
            addRow({*formula}, page_.left(), page_.width(), formula->size.height() / 1.5);
        }
        const int pageBefore = pageNumber_;
        const double besideTop = top_;
        if (isBeside) {
            addRow(pictures, page_.right() - figureShare * page_.width(),
                   figureShare * page_.width(), figures);
        }
        const double besideBottom = std::exchange(top_, besideTop);
        addWords(words);
        if (isBeside && pageNumber_ == pageBefore) {
            top_ = std::max(top_, besideBottom);
        } else if (!isBeside && !pictures.empty()) {
            addRow(pictures, page_.left(), page_.width(), figures);
        }
        addFillings(slide);
    }

private:
    static constexpr int textPixels = 20;
    static constexpr double gap = 12;
    static constexpr double figureShare = 0.5;
    static constexpr double tallestFigure = 420;
    static constexpr double lineToWriteOn = 50;

    bool isBesideText(const Slide& slide) const {
        constexpr double wideAspect = 3;
        if (slide.pictures.size() != 1 || slide.needsLargePictures) {
            return false;
        }
        const QSizeF shape = slide.pictures.front()(page_.size()).size;
        return shape.width() < wideAspect * shape.height();
    }

    QSizeF roomOfPicture(const Slide& slide) const {
        const double width = page_.width() * (isBesideText(slide) ? figureShare : 1);
        return {width / std::max(1, countOf(slide.pictures)),
                slide.needsLargePictures ? 1.5 * tallestFigure : tallestFigure};
    }

    std::vector<Picture> picturesOf(const Slide& slide) const {
        std::vector<Picture> pictures;
        pictures.reserve(slide.pictures.size());
        for (const Illustration& picture : slide.pictures) {
            pictures.push_back(picture(roomOfPicture(slide)));
        }
        return pictures;
    }

    static double heightIn(const Picture& picture, double width) {
        return picture.size.height() * std::min(1.0, width / picture.size.width());
    }

    void paintFooter() {
        painter_.setFont(boardFont(14, QFont::Normal));
        painter_.setPen(themeFor(ink_).muted);
        painter_.drawText(page_.bottomLeft() + QPointF(0, 40),
                          QString("%1 · %2").arg(title_, QString::number(pageNumber_)));
    }

    void needRoom(double height) {
        if (top_ + height > page_.bottom() && top_ > page_.top()) {
            writer_.newPage();
            ++pageNumber_;
            top_ = page_.top();
            paintFooter();
        }
    }

    void addLine(const QString& text, int pixels, QFont::Weight weight) {
        QRectF used;
        painter_.setFont(boardFont(pixels, weight));
        painter_.setPen(Qt::black);
        painter_.drawText(QRectF(page_.left(), top_, page_.width(), page_.height() / 3),
                          Qt::TextWordWrap, text, &used);
        top_ += used.height() + gap / 2;
    }

    void addWords(const ProseLayout& words) {
        for (double from = 0; from < words.height();) {
            const double cut = words.cutAbove(from + page_.bottom() - top_);
            const double to =
                cut > from || top_ > page_.top() ? std::max(cut, from) : from + page_.height();
            words.paint(painter_, {page_.left(), top_}, from, to);
            top_ += to - from;
            from = to;
            if (from < words.height()) {
                needRoom(2 * page_.height());
            }
        }
        top_ += gap;
    }

    void addRow(const std::vector<Picture>& pictures, double left, double width, double height) {
        needRoom(height);
        QRectF room(left, top_, width / countOf(pictures), height);
        for (const Picture& picture : pictures) {
            paintFitted(painter_, picture, room, 1, ink_);
            room.translate(room.width(), 0);
        }
        top_ += height + gap;
    }

    void addFillings(const Slide& slide) {
        if (slide.legend) {
            addRow({*slide.legend}, page_.left(), page_.width(), slide.legend->size.height());
        }
        painter_.setPen(QPen(Qt::gray, 1));
        for (int line = 0; line < slide.linesToWriteOn; ++line) {
            top_ += lineToWriteOn;
            painter_.drawLine(QLineF(page_.left(), top_, page_.right(), top_));
        }
    }

    QPdfWriter& writer_;
    QPainter painter_;
    QString title_;
    Ink ink_;
    QRectF page_;
    double top_;
    int pageNumber_ = 1;
};

}  // namespace

QByteArray notesAsPdf(const Deck& deck, Ink ink, Budget& budget, const Progress& progress) {
    constexpr int dotsPerInch = 144;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(deck.title);
        writer.setResolution(dotsPerInch);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({});
        NotesPages pages(writer, deck.title, ink);
        pages.addTitle(deck);
        for (int group = 0; group < deck.count; ++group) {
            spendOrRefuse(budget, 0);
            for (const Slide& slide : deck.slides(group, budget)) {
                pages.add(slide);
            }
            progress(group + 1, deck.count);
        }
    }
    return buffer.data();
}

}  // namespace gadgetry
