#include "widgets/prose/prose_layout.hpp"

#include <QTextBlock>
#include <QTextTable>

#include "widgets/common/art.hpp"
#include "widgets/prose/math_objects.hpp"

namespace gadgetry {
namespace {

/// Qt's reader of Markdown gives sizes in points, and a colour for light windows.
void restyleWords(QTextDocument& document, const QTextBlock& block, const Prose::Parsed& parsed,
                  QSizeF room, const Theme& theme) {
    const int pixels = document.defaultFont().pixelSize();
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format = range.format;
        format.clearProperty(QTextFormat::FontPointSize);
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setProperty(QTextFormat::FontPixelSize,
                           block.blockFormat().headingLevel() > 0 ? pixels * 6 / 5 : pixels);
        if (format.isAnchor()) {
            format.setForeground(theme.accent);
        }
        if (const auto image = parsed.images.find(format.toImageFormat().name());
            image != parsed.images.end()) {
            const QSizeF own = QSizeF(image->second.size()) * pixels / 16;
            const QSizeF size = own.scaled(own.boundedTo(room), Qt::KeepAspectRatio);
            format.setProperty(QTextFormat::ImageWidth, size.width());
            format.setProperty(QTextFormat::ImageHeight, size.height());
            // The text engine would shrink it without smoothing.
            document.addResource(
                QTextDocument::ImageResource, image->first,
                image->second.scaled((2 * size).toSize().boundedTo(image->second.size()),
                                     Qt::KeepAspectRatio, Qt::SmoothTransformation));
        }
        QTextCursor cursor(&document);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void spaceBlock(const QTextBlock& block, int pixels, Qt::Alignment alignment) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
    const bool isTight =
        !block.previous().isValid() || cursor.currentTable() != nullptr ||
        (isCode && block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage));
    format.setTopMargin(isTight ? 0 : pixels * (block.textList() != nullptr ? 0.35 : 0.65));
    format.setBottomMargin(0);
    format.setNonBreakableLines(false);
    if (block.textList() == nullptr && cursor.currentTable() == nullptr) {
        format.setAlignment(alignment);
    }
    cursor.setBlockFormat(format);
}

void styleTables(const QTextDocument& document, int pixels, const Theme& theme) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme.muted);
            format.setCellSpacing(0);
            format.setCellPadding(pixels / 4.0);
            format.setTopMargin(pixels / 2.0);
            table->setFormat(format);
        }
    }
}

}  // namespace

ProseLayout::ProseLayout(const Prose& prose, int pixels, QSizeF room, const Theme& theme,
                         Qt::Alignment alignment)
    : colour_(theme.text) {
    Prose::Parsed parsed = prose.parse();
    QTextDocument& document = *parsed.document;
    document.setDefaultFont(boardFont(pixels, QFont::Normal));
    document.setDocumentMargin(0);
    document.setIndentWidth(1.7 * pixels);
    document.setUseDesignMetrics(true);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        restyleWords(document, block, parsed, room, theme);
        spaceBlock(block, pixels, alignment);
    }
    styleTables(document, pixels, theme);
    auto* objects = new MathObjects(document, theme.text);
    parsed.replaceMarks([objects](QTextCursor& place, const Prose::Formula& formula) {
        if (formula.isDisplayed && place.block().text().trimmed().isEmpty()) {
            QTextBlockFormat centred;
            centred.setAlignment(Qt::AlignHCenter);
            place.mergeBlockFormat(centred);
        }
        objects->insert(place, readMath(formula.latex));
    });
    document.setTextWidth(room.width());
    document_ = std::move(parsed.document);
}

double ProseLayout::cutAbove(double limit) const {
    double cut = 0;
    for (QTextBlock block = document_->begin(); block.isValid(); block = block.next()) {
        const double top = document_->documentLayout()->blockBoundingRect(block).top();
        for (int index = 0; index < block.layout()->lineCount(); ++index) {
            const double bottom = top + block.layout()->lineAt(index).rect().bottom();
            cut = bottom <= limit ? std::max(cut, bottom) : cut;
        }
    }
    return height() <= limit ? height() : cut;
}

QString ProseLayout::linkAt(QPointF point) const {
    return document_->documentLayout()->anchorAt(point);
}

void ProseLayout::paint(QPainter& painter, QPointF corner, double from, double to) const {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colour_);
    painter.save();
    painter.translate(corner - QPointF(0, from));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (from > 0 || to < height()) {
        context.clip = QRectF(-20, from + 1, document_->textWidth() + 40, to - from - 1);
        painter.setClipRect(context.clip, Qt::IntersectClip);
    }
    document_->documentLayout()->draw(&painter, context);
    painter.restore();
}

}  // namespace gadgetry
