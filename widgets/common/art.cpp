#include "widgets/common/art.hpp"

#include <numbers>

#include <QFile>
#include <QIconEngine>
#include <QSvgRenderer>

#include "widgets/common/editable_figure.hpp"

namespace gadgetry {
namespace {

void paintSvg(QPainter& painter, QByteArray svg, const QRectF& box, const QColor& colour,
              const Theme& theme, const QColor& tile = {}) {
    if (svg.isEmpty()) {
        return;
    }
    const std::initializer_list<std::pair<const char*, QColor>> colours = {
        {"currentColor", colour},  {"#000001", theme.text}, {"#000002", theme.floor},
        {"#000003", theme.accent}, {"#000004", theme.good}, {"#000005", tile}};
    for (const auto& [placeholder, value] : colours) {
        svg.replace(placeholder, value.name().toLatin1());
    }
    QSvgRenderer(svg).render(&painter, box);
}

class PaintedIconEngine : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, QIcon::Mode)>;

    explicit PaintedIconEngine(Paint paint) : paint_(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIconEngine(paint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paint_(*painter, rect, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Paint paint_;
};

}  // namespace

QPolygonF hexagonIn(const QRectF& box, double share) {
    const double down = box.height() * share / 2;
    const double across = down * std::numbers::sqrt3 / 2;
    return QPolygonF({{0, -down},
                      {across, -down / 2},
                      {across, down / 2},
                      {0, down},
                      {-across, down / 2},
                      {-across, -down / 2}})
        .translated(box.center());
}

void paintArt(QPainter& painter, const Look& look, const QRectF& box, const Theme& theme) {
    EditableFigure* figure = EditableFigure::behind(painter);
    if (figure != nullptr) {
        figure->beginPiece(QString::fromStdString(look.art.name()), box.center());
    }
    painter.save();
    // Tiles keep their colours in both themes, since the sides are named for them.
    const QColor tile(look.tile == TileShade::Light ? 0xfbf2dc : 0x20242e);
    if (look.tile != TileShade::None) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(look.tile == TileShade::Light ? 0xa8946a : 0x667088),
                            box.width() / 36, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(tile);
        painter.drawPolygon(hexagonIn(box, 0.94));
    }
    painter.translate(box.center());
    painter.rotate(90.0 * look.quarterTurns + look.tilt);
    const std::string_view svg = look.art.svg();
    paintSvg(painter, QByteArrayView(svg).toByteArray(), box.translated(-box.center()),
             theme.tint(look.tint), theme, tile);
    constexpr double designSize = 40;
    const int numeralSize = look.numeral.size() > 1 ? 17 : 22;
    const double pixels = painter.worldTransform().map(QLineF(0, 0, box.width(), 0)).length();
    if (!look.numeral.empty() && numeralSize * pixels / designSize >= leastTextPixels) {
        // Numerals stand on light pieces in both themes.
        painter.scale(box.width() / designSize, box.height() / designSize);
        painter.setFont(boardFont(numeralSize, QFont::Bold));
        painter.setPen(Theme::light().text);
        painter.drawText(QRectF(-20, -20, designSize, designSize + look.numeralDrop * designSize),
                         Qt::AlignCenter, QString::fromStdString(look.numeral));
    }
    painter.restore();
    if (figure != nullptr) {
        figure->endPiece();
    }
}

const QImage& SpriteCache::sprite(const Look& look, int pixels, const Theme& theme) {
    constexpr std::size_t mostSprites = 400;
    if (sprites_.size() > mostSprites || &theme != theme_) {
        sprites_.clear();
    }
    theme_ = &theme;
    const QRgb tint = theme.tint(look.tint).rgb();
    QImage& image = sprites_[{look.art.name() + (look.numeralDrop > 0 ? "_" : " ") + look.numeral,
                              tint, 90 * look.quarterTurns + qRound(look.tilt), pixels}];
    if (image.isNull()) {
        image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintArt(painter, look, image.rect(), theme);
    }
    return image;
}

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&, QIcon::Mode)> paint) {
    return QIcon(new PaintedIconEngine(std::move(paint)));
}

QIcon lineIcon(const QString& name) {
    return paintedIcon([name](QPainter& painter, const QRectF& box, QIcon::Mode mode) {
        const QColor colour =
            mode == QIcon::Disabled ? mixed(theme().panel, theme().muted, 0.5) : theme().text;
        QFile file(QString(":/icons/%1.svg").arg(name));
        if (file.open(QIODevice::ReadOnly)) {
            paintSvg(painter, file.readAll(), box, colour, theme());
        }
    });
}

QFont boardFont(int pixels, QFont::Weight weight) {
    QFont font(QStringList{"Inter", "DejaVu Sans"});
    font.setPixelSize(std::max(1, pixels));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

}  // namespace gadgetry
