#include "widgets/export/figure.hpp"

#include <algorithm>
#include <cmath>

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/base/file.hpp"
#include "widgets/canvas/board_painter.hpp"
#include "widgets/formula/formula_layout.hpp"

namespace gadgetry {
namespace {

constexpr double figureMargin = 16;

/// Past this many pieces and nodes, vectors make a file that no viewer opens.
constexpr int mostVectorPieces = 20'000;

class FigurePainter {
public:
    explicit FigurePainter(const Figure& figure) : figure_(figure), theme_(Theme::light()) {
        theme_.canvas = Qt::white;
        if (figure.board.formula()) {
            formula_ = FormulaLayout(*figure.board.formula(), 28, 1000);
            box_.setSize(formula_.size());
        } else {
            boardPainter_ = BoardPainter::forKind(figure.board.kind());
            box_ = boardPainter_->bounds(figure.finished ? *figure.finished : figure.board);
        }
        box_.adjust(-figureMargin, -figureMargin, figureMargin, figureMargin);
    }

    /// As near to `wanted` as keeps the picture within what viewers and memory allow.
    double scaleWithin(double wanted, double mostPixels) const {
        constexpr double longestSide = 16'000;
        return std::min({wanted, std::sqrt(mostPixels / (box_.width() * box_.height())),
                         longestSide / std::max(box_.width(), box_.height())});
    }

    QSize sizeAt(double scale) const { return (box_.size() * scale).toSize().expandedTo({1, 1}); }

    void paint(QPaintDevice& device, double scale, bool vectors) {
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.translate(-box_.topLeft());
        painter.fillRect(box_, theme_.canvas);
        if (boardPainter_) {
            boardPainter_->paint(painter, {figure_.board, *figure_.palette, figure_.overlay, theme_,
                                           box_, scale, vectors});
        } else {
            formula_.paint(painter, figure_.board, figure_.overlay, theme_, box_);
        }
    }

private:
    const Figure& figure_;
    Theme theme_;
    std::unique_ptr<BoardPainter> boardPainter_;
    FormulaLayout formula_;
    QRectF box_;
};

void writePng(FigurePainter& figure, QBuffer& buffer) {
    const double scale = figure.scaleWithin(2, 6e7);
    QImage image(figure.sizeAt(scale), QImage::Format_RGB32);
    image.fill(Qt::white);
    figure.paint(image, scale, false);
    image.save(&buffer, "PNG");
}

void writeSvg(FigurePainter& figure, double scale, QBuffer& buffer) {
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(figure.sizeAt(scale));
    generator.setViewBox(QRect({}, figure.sizeAt(scale)));
    generator.setTitle("Gadgetry");
    generator.setDescription({});
    figure.paint(generator, scale, true);
}

void writePdf(FigurePainter& figure, double scale, QBuffer& buffer) {
    constexpr int pointsPerInch = 72;
    QPdfWriter writer(&buffer);
    writer.setResolution(pointsPerInch);
    writer.setPageSize(QPageSize(figure.sizeAt(scale), {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    figure.paint(writer, scale, true);
}

}  // namespace

std::optional<Area> spotlightOf(const Stepper& stepper) {
    const std::optional<ChainStep> current = stepper.current();
    if (!current) {
        return std::nullopt;
    }
    const Trace& trace = stepper.chain()[current->link].stage.trace;
    return trace.step(trace.gadgetOf(current->step).value_or(current->step)).area;
}

Figure figureOf(const Stepper& stepper) {
    const std::optional<ChainStep> current = stepper.current();
    const LinkId link = current ? current->link : LinkId(countOf(stepper.chain().links) - 1);
    Figure figure{stepper.board(link), &stepper.chain()[link].game->descriptor().palette};
    figure.overlay.outlines = outlinesOf(stepper.gadgets(link));
    figure.overlay.spotlight = spotlightOf(stepper);
    figure.finished = std::make_shared<const Board>(stepper.chain()[link].stage.board);
    return figure;
}

Status exportFigure(const Figure& figure, const std::filesystem::path& path) {
    FigurePainter painter(figure);
    const bool huge = figure.board.stacks().size() > mostVectorPieces ||
                      figure.board.extent().cells() > 10 * std::int64_t{mostVectorPieces};
    const double vectorScale = painter.scaleWithin(huge ? 0.1 : 1, 2e8);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const std::string extension = extensionOf(path);
    if (extension == ".png") {
        writePng(painter, buffer);
    } else if (extension == ".svg") {
        writeSvg(painter, vectorScale, buffer);
    } else if (extension == ".pdf") {
        writePdf(painter, vectorScale, buffer);
    } else {
        return Error{
            msg("export", "A figure is written as .png, .svg or .pdf."), {}, path.string()};
    }
    return writeFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

}  // namespace gadgetry
