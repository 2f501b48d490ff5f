#pragma once

#include "core/explain/contract_picture.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

/// Sets out a contract's boxes, sentences and table in rows of a given width.
class ContractLayout {
public:
    ContractLayout() = default;
    ContractLayout(ContractPicture picture, double width);

    const ContractPicture& picture() const { return picture_; }

    QSizeF size() const { return size_; }

    /// For each of the picture's boxes.
    const std::vector<QRectF>& boxes() const { return boxes_; }

    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Text {
        QRectF place;
        QString text;
        ContractPicture::Mark mark = ContractPicture::Mark::Demanded;
        int pixels = 0;
        bool isCentred = true;
        bool isHeading = false;
    };

    /// Both return the room that they take.
    QSizeF addLines(const std::vector<ContractPicture::Sentence>& lines, QPointF corner,
                    double width, bool areNotes);
    QSizeF addTable(const ContractPicture::Table& table, std::size_t firstRow, std::size_t endRow);
    /// Moves the texts from that index on to where there is room for them, and returns that place.
    QPointF place(QSizeF room, std::size_t firstText);

    ContractPicture picture_;
    double width_ = 0;
    QSizeF size_ = QSizeF(0, 0);
    QPointF pen_;
    std::vector<QRectF> boxes_;
    std::vector<Text> texts_;
};

Picture pictureOf(const ContractPicture& contract);

}  // namespace gadgetry
