#include "widgets/prose/prose.hpp"

#include <ranges>

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBoundaryFinder>
#include <QTextTable>

#include "core/teaching/lesson.hpp"
#include "widgets/common/math.hpp"

namespace gadgetry {
namespace {

/// Unicode keeps these two for the inside of programs, so no text needs them.
constexpr QChar markOpens(0xFDE0);
constexpr QChar markCloses(0xFDE1);

/// With a capital in it, so that a sentence can begin with a formula.
QString markOf(std::size_t formula) {
    return markOpens + ("M" + QString::number(formula)) + markCloses;
}

const QRegularExpression& markPattern() {
    static const QRegularExpression pattern(R"(\x{FDE0}M(\d+)\x{FDE1})");
    return pattern;
}

/// As in Pandoc, a single dollar opens before no blank, and closes after none and before no digit.
/// So prices stay prices. Escapes and code are matched only to be passed over.
QString withMarksForFormulas(QString markdown, std::vector<Prose::Formula>& formulas) {
    static const QRegularExpression pattern(
        R"(\\.|`[^`]*+`|\$\$([^$]++)\$\$|\$(?!\s)((?:[^$\\\n]++|\\.)++)(?<!\s)\$(?!\d))");
    markdown.remove(markOpens).remove(markCloses);
    // Qt drops a picture that has no description.
    markdown.replace("![](", "![\u00a0](");
    QString marked;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(markdown)) {
        if (const int group = match.lastCapturedIndex(); group > 0) {
            marked +=
                markdown.mid(copied, match.capturedStart() - copied) + markOf(formulas.size());
            formulas.push_back({match.captured(group), group == 1});
            copied = match.capturedEnd();
        }
    }
    return marked + markdown.mid(copied);
}

/// Not yet safe to lay out, since that would load whatever its pictures name.
Prose::Parsed parsedAsTyped(const QString& markdown) {
    Prose::Parsed parsed{std::make_unique<QTextDocument>()};
    parsed.document->setUndoRedoEnabled(false);
    parsed.document->setMarkdown(
        withMarksForFormulas(markdown, parsed.formulas),
        QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
            QTextDocument::MarkdownNoHTML);
    return parsed;
}

QImage decodedPicture(const std::string& base64) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(base64));
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    return reader.format() == "png" || reader.format() == "jpeg" ? reader.read() : QImage();
}

QTextCursor cursorOver(QTextDocument& document, int from, int to) {
    QTextCursor cursor(&document);
    cursor.setPosition(from);
    cursor.setPosition(to, QTextCursor::KeepAnchor);
    return cursor;
}

/// Takes the link off what is no web or mail address, and writes out the name of a missing picture.
void keepWhatIsSafe(Prose::Parsed& parsed, const PictureFiles& pictures) {
    QTextDocument& document = *parsed.document;
    std::vector<QTextCursor> places;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            const QTextFragment fragment = piece.fragment();
            if (fragment.charFormat().isImageFormat() || fragment.charFormat().isAnchor()) {
                places.push_back(cursorOver(document, fragment.position(),
                                            fragment.position() + fragment.length()));
            }
        }
    }
    for (QTextCursor& place : places | std::views::reverse) {
        QTextCharFormat format = place.charFormat();
        const QString scheme = QUrl(format.anchorHref()).scheme();
        if (format.isAnchor() && !QStringList{"http", "https", "mailto"}.contains(scheme)) {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearForeground();
            place.setCharFormat(format);
        }
        if (!format.isImageFormat()) {
            continue;
        }
        const QString name = format.toImageFormat().name();
        const auto file = pictures.find(name.toStdString());
        const QImage image = file != pictures.end() ? decodedPicture(file->second) : QImage();
        if (image.isNull()) {
            parsed.missingPictures << name;
            place.insertText("[" + name + "]", {});
        } else {
            QTextImageFormat own;
            own.setName(QString("picture:%1").arg(parsed.images.size()));
            own.setProperty(QTextFormat::ImageAltText, format.property(QTextFormat::ImageAltText));
            parsed.images[own.name()] = image;
            place.insertImage(own);
        }
    }
}

/// Where each paragraph or table begins and ends.
std::vector<std::pair<int, int>> paragraphsOf(QTextDocument& document) {
    std::vector<std::pair<int, int>> ranges;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (const QTextFrame* table = part.currentFrame()) {
            ranges.emplace_back(table->firstPosition() - 1, table->lastPosition() + 1);
        } else if (const QTextBlock block = part.currentBlock(); block.length() > 1) {
            ranges.emplace_back(block.position(), block.position() + block.length() - 1);
        }
    }
    return ranges;
}

}  // namespace

QString escapedForMarkdown(const QString& text) {
    return QString::fromStdString(asMarkdown(text.toStdString()));
}

Prose::Prose(QString markdown, std::shared_ptr<const PictureFiles> pictures)
    : markdown_(std::move(markdown)), pictures_(std::move(pictures)) {}

Prose Prose::plain(const QString& text) {
    return Prose(escapedForMarkdown(text));
}

Prose Prose::followedBy(const QString& markdown) const {
    return Prose(markdown_ + "\n\n" + markdown, pictures_);
}

Prose Prose::part(int from, int to) const {
    Prose part = *this;
    part.from_ = from;
    part.to_ = to;
    return part;
}

Prose::Parsed Prose::parse() const {
    Parsed parsed = parsedAsTyped(markdown_);
    QTextDocument& document = *parsed.document;
    if (const int end = document.characterCount() - 1; to_ < end) {
        cursorOver(document, to_, end).removeSelectedText();
    }
    cursorOver(document, 0, std::min(from_, document.characterCount() - 1)).removeSelectedText();
    static const PictureFiles none;
    keepWhatIsSafe(parsed, pictures_ ? *pictures_ : none);
    return parsed;
}

void Prose::Parsed::replaceMarks(
    const std::function<void(QTextCursor&, const Formula&)>& use) const {
    for (QTextCursor mark = document->find(markPattern()); !mark.isNull();
         mark = document->find(markPattern(), mark)) {
        const std::size_t index = markPattern().match(mark.selectedText()).captured(1).toUInt();
        mark.removeSelectedText();
        if (index < formulas.size()) {
            use(mark, formulas[index]);
        }
    }
}

std::vector<Prose> Prose::sentences() const {
    constexpr int longestTogether = 110;
    const Parsed whole = parsedAsTyped(markdown_);
    QTextDocument& document = *whole.document;
    std::vector<Prose> parts;
    for (const auto& [from, to] : paragraphsOf(document)) {
        const QTextBlock block = document.findBlock(from);
        const bool isTable = to >= block.position() + block.length();
        QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, isTable ? "" : block.text());
        int first = from;
        int end = from;
        for (qsizetype next = finder.toNextBoundary(); next > 0; next = finder.toNextBoundary()) {
            if (end > first && from + next - first > longestTogether) {
                parts.push_back(part(first, end));
                first = end;
            }
            end = from + static_cast<int>(next);
        }
        parts.push_back(part(first, to));
    }
    return parts;
}

std::vector<Prose> Prose::growingByParagraphs() const {
    std::vector<Prose> parts;
    const Parsed whole = parsedAsTyped(markdown_);
    for (const auto& [from, to] : paragraphsOf(*whole.document)) {
        parts.push_back(part(0, to));
    }
    return parts;
}

QString Prose::plainText() const {
    const Parsed parsed = parse();
    parsed.replaceMarks(
        [](QTextCursor& place, const Formula& formula) { place.insertText(formula.latex); });
    return parsed.document->toPlainText().remove(QChar::ObjectReplacementCharacter).trimmed();
}

QString Prose::html() const {
    if (empty()) {
        return {};
    }
    const Parsed parsed = parse();
    // Qt has escaped the text, so every "<" below is markup of its own.
    const QString page = parsed.document->toHtml();
    const qsizetype body = page.indexOf('>', page.indexOf("<body")) + 1;
    QString html = page.mid(body, page.lastIndexOf("</body>") - body).trimmed();
    html.remove(QRegularExpression(R"((?<=<p|<li|<ul|<ol|<h\d) style="[^"]*")"));
    for (const auto& [name, image] : parsed.images) {
        QBuffer buffer;
        const bool isPhoto = !image.hasAlphaChannel() && image.sizeInBytes() > 2'000'000;
        image.save(&buffer, isPhoto ? "JPEG" : "PNG");
        html.replace("<img src=\"" + name + "\"",
                     QString("<img src=\"data:image/%1;base64,%2\"")
                         .arg(isPhoto ? "jpeg" : "png", buffer.data().toBase64()));
    }
    // A mark inside a tag, as in the address of a link, stands for nothing.
    html.remove(QRegularExpression(R"(\x{FDE0}M\d+\x{FDE1}(?=[^<>]*>))"));
    for (std::size_t index = 0; index < parsed.formulas.size(); ++index) {
        const Formula& formula = parsed.formulas[index];
        html.replace(markOf(index), (formula.isDisplayed ? "<math display=\"block\">" : "<math>") +
                                        mathMlOf(readMath(formula.latex)) + "</math>");
    }
    return html;
}

std::vector<Message> Prose::faults() const {
    const Parsed parsed = parse();
    std::vector<Message> faults;
    for (const Formula& formula : parsed.formulas) {
        for (const QString& command : unknownCommandsIn(readMath(formula.latex))) {
            faults.push_back(msg("lesson", "“%1” cannot be typeset, and is shown as it is.")
                                 .arg(command.left(40).toStdString()));
        }
    }
    for (const QString& name : parsed.missingPictures) {
        faults.push_back(
            msg("lesson", "The lesson holds no picture “%1”.").arg(name.left(40).toStdString()));
    }
    return faults;
}

}  // namespace gadgetry
