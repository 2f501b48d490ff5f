#include "widgets/publishing/deck.hpp"

namespace gadgetry {
namespace {

std::vector<Slide> slidesOf(const Section& section) {
    Slide first{section.title, section.text.followedBy(section.question), {}, section.formula};
    if (section.board) {
        first.pictures = {illustrationOf(*section.board)};
    } else if (section.chart) {
        first.pictures = {illustrationOf(*section.chart)};
    }
    std::vector<Slide> slides = {first};
    for (const Exhibit& exhibit : section.exhibits) {
        Slide& slide =
            slides.emplace_back(Slide{section.title,
                                      exhibit.summary,
                                      {},
                                      exhibit.formula ? exhibit.formula : section.formula,
                                      exhibit.title});
        if (exhibit.still) {
            slide.pictures = {illustrationOf(*exhibit.still)};
        }
    }
    return slides;
}

}  // namespace

Illustration illustrationOf(Shot shot) {
    return [shot = std::move(shot)](QSizeF room) { return pictureOf(shot, room); };
}

Illustration illustrationOf(Picture picture) {
    return [picture = std::move(picture)](QSizeF /*room*/) { return picture; };
}

Deck deckOf(const Lecture& lecture) {
    return {lecture.title, lecture.subtitle, countOf(lecture.sectionTitles),
            [section = lecture.section](int index, Budget& budget) {
                return slidesOf(section(index, budget));
            }};
}

QRectF paintFitted(QPainter& painter, const Picture& picture, const QRectF& room,
                   double largestScale, Ink ink) {
    const double scale = std::min(
        {room.width() / picture.size.width(), room.height() / picture.size.height(), largestScale});
    QRectF box({}, picture.size * scale);
    box.moveCenter(room.center());
    if (picture.weight > heaviestAsVectors) {
        painter.drawImage(box, imageOf(picture, 2 * scale, ink));
        return box;
    }
    painter.save();
    painter.translate(box.topLeft());
    painter.setClipRect(QRectF({}, box.size()));
    paintPicture(painter, picture, scale, ink, true);
    painter.restore();
    return box;
}

}  // namespace gadgetry
