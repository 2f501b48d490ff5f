#include "widgets/lecture/scene_view.hpp"

#include <QEvent>
#include <QtMath>

#include "widgets/formula/formula_layout.hpp"

namespace gadgetry {
namespace {

constexpr int glideMilliseconds = 450;

/// These are in units of the type's size.
constexpr double headingHeight = 2.2;
constexpr double sideRoom = 1.4;
constexpr double sentenceHeight = 4.4;

}  // namespace

SceneView::SceneView() : clock_(this) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&clock_, &QVariantAnimation::finished, this, [this] { update(); });
}

void SceneView::showScene(Scene scene, double progress, bool isAnimated) {
    clock_.stop();
    formerFrame_ = {};
    int milliseconds = 0;
    for (const Shot& shot : scene.shots) {
        milliseconds += shot.milliseconds;
    }
    if (milliseconds == 0 && !scene.shots.empty() && !scene_.shots.empty()) {
        const Shot& before = scene_.shots.back();
        const Shot& now = scene.shots.front();
        const auto& schematic = now.overlay.schematic.schematic;
        if (schematic && schematic == before.overlay.schematic.schematic &&
            before.frame != now.frame) {
            formerFrame_ = before.frame;
            milliseconds = glideMilliseconds;
        }
    }
    scene_ = std::move(scene);
    progress_ = progress;
    if (isAnimated && milliseconds > 0) {
        clock_.setStartValue(0);
        clock_.setEndValue(milliseconds);
        clock_.setDuration(milliseconds);
        clock_.start();
    }
    setAccessibleName(scene_.heading + ". " + scene_.words.plainText());
    layOutWords();
}

int SceneView::typePixels() const {
    const double growth = std::min(width() / 1280.0, height() / 720.0);
    return qRound(leastPixels * std::max(1.0, growth));
}

void SceneView::layOutWords() {
    const int pixels = typePixels();
    if (isWordsOnly()) {
        words_.emplace(scene_.words, pixels * 8 / 7,
                       QSizeF(width() - 6 * sideRoom * pixels, 0.6 * height()), theme());
    } else {
        words_.emplace(scene_.words, pixels,
                       QSizeF(width() - 2 * sideRoom * pixels, 0.4 * height()), theme(),
                       Qt::AlignHCenter);
    }
    update();
}

QRect SceneView::subjectRect() const {
    const int pixels = typePixels();
    const double needed = words_ ? words_->height() + 0.6 * pixels : 0;
    const double below = isWordsOnly() ? 0 : std::max(sentenceHeight * pixels, needed);
    return rect().adjusted(0, qRound(headingHeight * pixels), 0,
                           -qRound(std::min(below, 0.7 * height())));
}

/// A long formula is shown round the part that the step is about.
double SceneView::paintFormula(QPainter& painter, const Shot& formula, const QRectF& room) const {
    constexpr double oneLine = 1e9;
    const FormulaLayout layout(*formula.board->formula(), *formula.palette, typePixels(), oneLine);
    const double shown = std::min(room.width(), layout.size().width());
    const std::vector<Run>& emphasised = formula.overlay.emphasised;
    const double middle =
        emphasised.empty() ? 0 : layout.rectOf(emphasised.front().first).center().x();
    const QRectF visible(std::clamp(middle - shown / 2, 0.0, layout.size().width() - shown), 0,
                         shown, layout.size().height());
    painter.save();
    painter.translate(room.right() - visible.right(), room.center().y() - visible.center().y());
    painter.setClipRect(visible + QMarginsF(8, 0, 8, 0));
    layout.paint(painter, *formula.board, formula.overlay, theme(), visible);
    painter.restore();
    return shown;
}

void SceneView::paintHeading(QPainter& painter) const {
    const int pixels = typePixels();
    QRectF room(sideRoom * pixels, 0, width() - 2 * sideRoom * pixels, headingHeight * pixels);
    if (scene_.formula) {
        const QRectF right = room.adjusted(0.3 * room.width(), 0, 0, 0);
        room.setRight(room.right() - paintFormula(painter, *scene_.formula, right) - pixels);
    }
    painter.setFont(boardFont(pixels, QFont::Bold));
    painter.setPen(theme().accent);
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextSingleLine,
        QFontMetricsF(painter.font()).elidedText(scene_.heading, Qt::ElideRight, room.width()));
}

Shot SceneView::shotNow() const {
    const bool isRunning = clock_.state() == QAbstractAnimation::Running;
    int elapsed = clock_.currentTime();
    for (const Shot& shot : scene_.shots) {
        if (isRunning && elapsed < shot.milliseconds) {
            Shot moving = shot;
            moving.overlay.motionProgress = 1.0 * elapsed / shot.milliseconds;
            moving.overlay.ring.clear();
            return moving;
        }
        elapsed -= shot.milliseconds;
    }
    Shot last = scene_.shots.back();
    last.overlay.motions.clear();
    last.overlay.turning.reset();
    if (isRunning && !formerFrame_.isEmpty()) {
        const double left = 1 - QEasingCurve(QEasingCurve::InOutCubic)
                                    .valueForProgress(1.0 * elapsed / glideMilliseconds);
        last.frame =
            QRectF(last.frame.topLeft() + (formerFrame_.topLeft() - last.frame.topLeft()) * left,
                   last.frame.size() + (formerFrame_.size() - last.frame.size()) * left);
    }
    return last;
}

/// The board is painted as on a smaller screen of finer pixels, so its labels come out large.
void SceneView::paintSubject(QPainter& painter) {
    const QRect room = subjectRect();
    const double magnification = 1.5 * typePixels() / leastPixels;
    const QSizeF size = QSizeF(room.size()) / magnification;
    QImage image(room.size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.setDevicePixelRatio(magnification * devicePixelRatioF());
    image.fill(theme().canvas);
    QPainter inside(&image);
    if (scene_.chart) {
        const QSizeF fitted = scene_.chart->size.scaled(size, Qt::KeepAspectRatio);
        const double scale = fitted.width() / scene_.chart->size.width();
        inside.translate((size.width() - fitted.width()) / 2, 0);
        inside.scale(scale, scale);
        scene_.chart->paint(inside, {theme(), scale});
    } else {
        shotPainter_.paint(inside, shotNow(), size, {theme()});
    }
    inside.end();
    painter.drawImage(room, image);
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    paintHeading(painter);
    const int pixels = typePixels();
    const QRect subject = subjectRect();
    if (words_ && isWordsOnly()) {
        // What does not fit leaves at the top.
        const double room = subject.height() - 1.4 * pixels;
        const double hidden =
            words_->height() > room ? words_->cutAbove(words_->height() - room + 1.4 * pixels) : 0;
        words_->paint(painter, {3 * sideRoom * pixels, subject.top() + 0.7 * pixels}, hidden,
                      words_->height());
    } else if (words_) {
        const auto& words = *words_;
        paintSubject(painter);
        words.paint(painter,
                    {sideRoom * pixels, (subject.bottom() + height() - words.height()) / 2});
    }
    painter.fillRect(QRectF(0, height() - 4, progress_ * width(), 4), theme().accent);
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    layOutWords();
}

void SceneView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        layOutWords();
    }
}

}  // namespace gadgetry
