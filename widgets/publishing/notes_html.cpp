#include <QBuffer>
#include <QLocale>
#include <QResource>

#include "core/base/text.hpp"
#include "widgets/common/text.hpp"
#include "widgets/publishing/notes.hpp"

namespace gadgetry {
namespace {

QString imageTag(const Picture& picture, const QString& description, Ink ink) {
    QBuffer buffer;
    const bool isHeavy = picture.weight > heaviestAsVectors;
    if (isHeavy) {
        imageOf(picture, 2, ink).save(&buffer, "PNG");
    }
    const QByteArray bytes = isHeavy ? buffer.data() : bytesOf(picture, ".svg", ink);
    return QString(R"(<img alt="%1" width="%2" src="data:image/%3;base64,%4">)")
        .arg(description.toHtmlEscaped(), QString::number(qRound(picture.size.width())),
             isHeavy ? "png" : "svg+xml", QString::fromLatin1(bytes.toBase64()));
}

QString htmlOfSlide(const Slide& slide, Ink ink) {
    QString html = slide.subtitle.isEmpty() ? "<h2>" + slide.title.toHtmlEscaped() + "</h2>"
                                            : "<h3>" + slide.subtitle.toHtmlEscaped() + "</h3>";
    if (slide.formula && slide.subtitle.isEmpty()) {
        html += imageTag(pictureOf(*slide.formula, {900, 300}), slide.title, ink);
    }
    html += slide.needsLargePictures ? "<div>" : "<div class=\"beside\">";
    html += "<div>" + slide.text.html() + "</div>";
    if (!slide.pictures.empty()) {
        const double width = (slide.needsLargePictures ? 1000.0 : 640.0) / countOf(slide.pictures);
        html += "<figure>";
        for (const Illustration& picture : slide.pictures) {
            html += imageTag(picture({width, 560}), slide.title, ink);
        }
        html += "</figure>";
    }
    html += "</div>";
    if (slide.legend) {
        html += imageTag(*slide.legend, translated(msg("export", "Legend")), ink);
    }
    return "<section>" + html + QString("<hr>").repeated(slide.linesToWriteOn) + "</section>\n";
}

}  // namespace

QByteArray notesAsHtml(const Deck& deck, Ink ink, Budget& budget, const Progress& progress) {
    QString body = "<p>" + deck.subtitle.toHtmlEscaped() + "</p>\n";
    if (deck.asksForName) {
        body +=
            "<p class=\"name\">" + translated(msg("export", "Name:")).toHtmlEscaped() + "</p>\n";
    }
    for (int group = 0; group < deck.count; ++group) {
        spendOrRefuse(budget, 0);
        for (const Slide& slide : deck.slides(group, budget)) {
            body += htmlOfSlide(slide, ink);
        }
        progress(group + 1, deck.count);
    }
    const QString page = QString::fromUtf8(QResource(":/web/notes.html").uncompressedData())
                             .arg(QLocale().bcp47Name(), deck.title.toHtmlEscaped(), body);
    return QByteArray::fromStdString(withoutControlCharacters(page.toStdString()));
}

}  // namespace gadgetry
