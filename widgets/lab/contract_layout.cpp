#include "widgets/lab/contract_layout.hpp"

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"
#include "widgets/lab/contract_box.hpp"

namespace gadgetry {

ContractLayout::ContractLayout(ContractPicture picture, double width)
    : picture_(std::move(picture)), width_(width) {
    constexpr std::size_t rowsPerColumn = 4;
    constexpr double leastSentenceWidth = 260;
    constexpr double mostSentenceWidth = 560;
    for (const ContractPicture::Box& box : picture_.boxes) {
        const std::size_t first = texts_.size();
        const QSizeF notes =
            addLines(box.notes, {4, contractBoxSize.height()}, contractBoxSize.width() - 8, true);
        const QSizeF room = contractBoxSize + QSizeF(0, notes.height());
        boxes_.emplace_back(place(room, first), contractBoxSize);
    }
    if (const std::optional<ContractPicture::Table>& table = picture_.table) {
        for (std::size_t row = 0; row < table->rows.size(); row += rowsPerColumn) {
            const std::size_t first = texts_.size();
            place(addTable(*table, row, std::min(row + rowsPerColumn, table->rows.size())), first);
        }
    }
    if (!picture_.sentences.empty()) {
        const std::size_t first = texts_.size();
        const double left = width_ - pen_.x() < leastSentenceWidth ? width_ : width_ - pen_.x();
        place(
            addLines(picture_.sentences, {10, 10}, std::min(left, mostSentenceWidth) - 20, false) +
                QSizeF(19, 12),
            first);
    }
}

QSizeF ContractLayout::addLines(const std::vector<ContractPicture::Sentence>& lines, QPointF corner,
                                double width, bool areNotes) {
    const int pixels = areNotes ? 13 : 15;
    const QFontMetricsF metrics(boardFont(pixels, QFont::Medium));
    QSizeF taken(0, 0);
    for (const ContractPicture::Sentence& line : lines) {
        const QString text = signOf(line.mark) + translated(line.text);
        const QSizeF size =
            metrics.boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).size();
        texts_.push_back({QRectF(corner + QPointF(0, taken.height()), QSizeF(width, size.height())),
                          text, line.mark, pixels, areNotes});
        taken = {std::max(taken.width(), size.width()),
                 taken.height() + size.height() + (areNotes ? 0 : 4)};
    }
    return taken;
}

QSizeF ContractLayout::addTable(const ContractPicture::Table& table, std::size_t firstRow,
                                std::size_t endRow) {
    constexpr int pixels = 14;
    constexpr double rowHeight = 22;
    const QFontMetricsF metrics(boardFont(pixels));
    double left = 10;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const QString heading = translated(table.columns[column]);
        double width = metrics.horizontalAdvance(heading);
        for (const std::vector<ContractPicture::Sentence>& row : table.rows) {
            width = std::max(width, metrics.horizontalAdvance(translated(row[column].text)));
        }
        QRectF cell(left, 8, width + 14, rowHeight);
        texts_.push_back({.place = cell, .text = heading, .pixels = pixels, .isHeading = true});
        for (std::size_t row = firstRow; row < endRow; ++row) {
            const ContractPicture::Sentence& value = table.rows[row][column];
            cell.translate(0, rowHeight);
            texts_.push_back(
                {cell, signOf(value.mark) + translated(value.text), value.mark, pixels});
        }
        left = cell.right();
    }
    return {left + 14, 12 + rowHeight * static_cast<double>(endRow - firstRow + 1)};
}

QPointF ContractLayout::place(QSizeF room, std::size_t firstText) {
    if (pen_.x() > 0 && pen_.x() + room.width() > width_) {
        pen_ = {0, size_.height() + 8};
    }
    const QPointF corner = pen_;
    for (std::size_t index = firstText; index < texts_.size(); ++index) {
        texts_[index].place.translate(corner);
    }
    pen_.rx() += room.width();
    size_ = size_.expandedTo({pen_.x(), corner.y() + room.height()});
    return corner;
}

void ContractLayout::paint(QPainter& painter, const Theme& theme) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        painter.save();
        painter.translate(boxes_[index].topLeft());
        paintContractBox(painter, picture_, picture_.boxes[index], theme);
        painter.restore();
    }
    for (const Text& text : texts_) {
        if (text.isHeading) {
            painter.setPen(theme.muted);
            painter.drawLine(text.place.bottomLeft(), text.place.bottomRight());
        }
        painter.setFont(boardFont(text.pixels, text.isHeading ? QFont::Bold : QFont::Medium));
        painter.setPen(colourOf(text.mark, theme));
        const Qt::Alignment alignment = text.isCentred ? Qt::AlignCenter : Qt::AlignLeft;
        painter.drawText(text.place,
                         static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip,
                         text.text);
    }
}

Picture pictureOf(const ContractPicture& contract) {
    constexpr double margin = 12;
    const auto layout =
        std::make_shared<const ContractLayout>(contract, 4 * contractBoxSize.width());
    return {layout->size() + QSizeF(2 * margin, 2 * margin),
            [layout](QPainter& painter, const PictureStyle& style) {
                painter.translate(margin, margin);
                layout->paint(painter, style.theme);
            }};
}

}  // namespace gadgetry
