#include "widgets/export/tikz_device.hpp"

#include <algorithm>
#include <cmath>

#include <QPainter>

namespace gadgetry {

namespace {

QString decimal(double value) {
    return QString::number(std::round(value * 100) / 100, 'g', 7);
}

/// Any character that TeX might take for a command goes by its code, in a font that has all of
/// ASCII.
QString asTexText(const QString& text) {
    QString safe;
    for (const QChar letter : text) {
        if (letter.isLetterOrNumber() || QStringLiteral(".,:;()+=/*").contains(letter)) {
            safe += letter;
        } else if (letter <= ' ') {
            safe += "\\ ";
        } else {
            safe += QString("\\texttt{\\char%1}").arg(static_cast<int>(letter.unicode()));
        }
    }
    return safe;
}

}  // namespace

TikzDevice::TikzDevice(QSize size)
    : PathDevice(size), unit_(std::min({0.6, 430.0 / size.width(), 600.0 / size.height()})) {
    if (std::max(size.width(), size.height()) < 200) {
        unit_ = 200.0 / std::max(size.width(), size.height());
    }
}

QString TikzDevice::coordinates(QPointF point) const {
    return QString("(%1,%2)").arg(decimal(point.x() * unit_), decimal(point.y() * unit_));
}

QString TikzDevice::colourName(const QColor& colour) {
    if (!colours_.contains(colour.rgb())) {
        colours_ << colour.rgb();
    }
    return QString("g%1").arg(colours_.indexOf(colour.rgb()));
}

void TikzDevice::drawShape(const QPainterPath& path, const QBrush& brush) {
    addPath(path, painter()->pen(), brush);
}

void TikzDevice::addPath(const QPainterPath& path, const QPen& pen, const QBrush& brush) {
    const QTransform transform = painter()->worldTransform();
    QPainterPath placed = transform.map(path);
    // TeX's numbers end at 16,383 points, so what lies far outside is cut off here.
    const QRectF reach =
        QRectF(0, 0, width(), height()).marginsAdded(QMarginsF(1, 1, 1, 1) * 2000 / unit_);
    if (!reach.contains(placed.controlPointRect().adjusted(0, 0, 1, 1))) {
        QPainterPath frame;
        frame.addRect(reach);
        placed = placed.intersected(frame);
    }
    QStringList options;
    const auto addColour = [&](const char* use, const QColor& colour) {
        options << QString("%1=%2").arg(use, colourName(colour));
        if (const double opacity = colour.alphaF() * painter()->opacity(); opacity < 1) {
            options << QString("%1 opacity=%2").arg(use, decimal(opacity));
        }
    };
    if (brush.style() != Qt::NoBrush) {
        addColour("fill", brush.color());
    }
    if (pen.style() != Qt::NoPen) {
        addColour("draw", pen.color());
        const double stretch = pen.isCosmetic() ? 1 : std::sqrt(std::abs(transform.determinant()));
        options << QString("line width=%1pt")
                       .arg(decimal(std::max(0.2, pen.widthF() * stretch * unit_)));
        if (pen.style() != Qt::SolidLine) {
            options << "dashed";
        }
    }
    if (options.empty() || placed.isEmpty()) {
        return;
    }
    body_ += "\\path[" + options.join(',') + "]";
    for (int index = 0; index < placed.elementCount(); ++index) {
        const QPainterPath::Element element = placed.elementAt(index);
        if (element.isCurveTo()) {
            body_ += QString("..controls%1and%2..")
                         .arg(coordinates(element), coordinates(placed.elementAt(index + 1)));
            index += 2;
        } else {
            body_ += element.isLineTo() ? "--" : " ";
        }
        body_ += coordinates(placed.elementAt(index)) + (index % 40 == 39 ? "\n" : "");
    }
    body_ += ";\n";
}

/// pdflatex has no font for most of Unicode, so such text is drawn as outlines.
void TikzDevice::drawTextItem(const QPointF& point, const QTextItem& text) {
    const QString letters = text.text();
    if (std::ranges::any_of(letters, [](QChar letter) { return letter < ' ' || letter > '~'; })) {
        QPainterPath outline;
        outline.addText(point, text.font(), letters);
        addPath(outline, Qt::NoPen, painter()->pen().color());
        return;
    }
    const QTransform transform = painter()->worldTransform();
    const QPointF middle = transform.map(point + QPointF(text.width() / 2, 0));
    if (!QRectF(0, 0, width(), height()).contains(middle)) {
        return;
    }
    const double points =
        QFontInfo(text.font()).pixelSize() * std::sqrt(std::abs(transform.determinant())) * unit_;
    body_ +=
        QString("\\node[text=%1,scale=%2]at%3{%4%5};\n")
            .arg(colourName(painter()->pen().color()), decimal(std::max(0.01, points / 10)),
                 coordinates(middle), text.font().weight() >= QFont::DemiBold ? "\\bfseries " : "",
                 asTexText(letters));
}

void TikzDevice::drawImage(const QRectF& place, const QImage& image, const QRectF& /*source*/,
                           Qt::ImageConversionFlags /*flags*/) {
    const QSizeF cell(place.width() / image.width(), place.height() / image.height());
    for (int y = 0; y < image.height(); ++y) {
        std::map<QRgb, QPainterPath> runs;
        for (int x = 0; x < image.width();) {
            const int first = x;
            while (x < image.width() && image.pixel(x, y) == image.pixel(first, y)) {
                ++x;
            }
            runs[image.pixel(first, y)].addRect(place.left() + first * cell.width(),
                                                place.top() + y * cell.height(),
                                                (x - first) * cell.width(), cell.height() * 1.05);
        }
        runs.erase(QColor(Qt::white).rgb());
        for (const auto& [colour, path] : runs) {
            addPath(path, Qt::NoPen, QColor::fromRgba(colour));
        }
    }
}

QByteArray TikzDevice::document() const {
    QString text =
        "\\documentclass{article}\n\\usepackage{tikz}\n\\begin{document}\n" +
        QString("\\pdfpagewidth=%1pt \\pdfpageheight=%2pt \\hoffset=-1in \\voffset=-1in\n")
            .arg(decimal(width() * unit_), decimal(height() * unit_)) +
        "\\shipout\\hbox{%\n\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,\n"
        "  every node/.style={anchor=base,inner "
        "sep=0,font=\\sffamily\\fontsize{10}{10}\\selectfont}]\n";
    for (int index = 0; index < colours_.size(); ++index) {
        text += QString("\\definecolor{g%1}{HTML}{%2}\n")
                    .arg(index)
                    .arg(QColor(colours_[index]).name().mid(1).toUpper());
    }
    text += "\\clip (0,0) rectangle " + coordinates(QPointF(width(), height())) + ";\n";
    return (text + body_ + "\\end{tikzpicture}}\n\\end{document}\n").toUtf8();
}

}  // namespace gadgetry
