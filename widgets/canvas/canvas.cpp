#include "widgets/canvas/canvas.hpp"

#include <algorithm>
#include <cmath>

#include <QApplication>
#include <QMouseEvent>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr double largestScale = 5;
constexpr double largestFittedScale = 1.6;
/// Labels can be read from the first scale on, and the camera zooms in to the second.
constexpr double leastReadableScale = 0.7;
constexpr double comfortableScale = 1;
constexpr double zoomStep = 1.3;
constexpr double fitMargin = 18;

}  // namespace

Canvas::Canvas(QWidget* parent) : BoardView(parent), buttons_(new QFrame(this)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Board"));

    buttons_->setProperty("role", "floating");
    buttons_->setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    const auto addSwitch = [&](const char* name, const QString& help) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(help);
        row->addWidget(button);
        button->hide();
        connect(button, &QToolButton::toggled, this, &Canvas::refresh);
        return button;
    };
    otherLook_ = addSwitch("otherLook", tr("Show the same position in another dress"));
    coordinates_ =
        addSwitch("coordinates", tr("Show coordinates, where the hexes are large enough"));
    coordinates_->setText(tr("q, r"));
    row->addWidget(makeIconButton("zoom-out", tr("Zoom out"), this, [this] { zoomOut(); }));
    row->addWidget(makeIconButton("zoom-in", tr("Zoom in"), this, [this] { zoomIn(); }));
    row->addWidget(makeIconButton("fit", tr("Show the whole board"), this, [this] { fit(); }));

    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(380);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const double share = value.toDouble();
        camera_ = {glideFrom_.centre + (glideTarget_.centre - glideFrom_.centre) * share,
                   glideFrom_.scale * std::pow(glideTarget_.scale / glideFrom_.scale, share)};
        update();
    });
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    connect(&motion_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        overlay().motionProgress = value.toDouble();
        update();
    });
    connect(&motion_, &QVariantAnimation::finished, this, [this] { animate({}, 0); });

    // The minimap lags a little, so that a drag does not paint the board twice a frame.
    minimapTimer_.setSingleShot(true);
    minimapTimer_.setInterval(400);
    connect(&minimapTimer_, &QTimer::timeout, this, [this] {
        minimap_ = {};
        update();
    });
}

void Canvas::setTool(CanvasTool* tool) {
    ownTool_ = tool;
    useTool();
}

void Canvas::lendMouseTo(CanvasTool* tool) {
    if (std::exchange(borrower_, tool) != tool) {
        useTool();
    }
}

void Canvas::useTool() {
    if (drag_ == Drag::Tool) {
        drag_ = Drag::None;
        tool_->cancel();
    }
    tool_ = borrower_ != nullptr ? borrower_ : ownTool_;
    cursorHeld_ = false;
    update();
}

void Canvas::makePassive() {
    buttons_->hide();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
}

void Canvas::boardReplaced() {
    painter_ = board() == nullptr ? nullptr : BoardPainter::forKind(board()->kind());
    if (boardPalette() != nullptr) {
        otherLook_->setText(asButtonText(translated(boardPalette()->otherLookName)));
        otherLook_->setVisible(boardPalette()->otherLook != nullptr);
        coordinates_->setVisible(board() != nullptr && board()->kind() == BoardKind::Hex);
        placeButtons();
    }
    fixedFrame_.reset();
    bounds_ = {};
    minimap_ = {};
    animate({}, 0);
}

void Canvas::frameLike(const Board& finished) {
    fixedFrame_ = painter_->bounds(finished);
    refresh();
}

void Canvas::frameOn(const Selection& elements) {
    fixedFrame_ = painter_->frameOf(*board(), elements);
    fitted_ = true;
    refresh();
}

void Canvas::refresh() {
    overlay().coordinates = coordinates_->isChecked();
    if (painter_) {
        // A table that pieces vanish from keeps its size, or the view would close in on the rest.
        const QRectF now = painter_->bounds(*board());
        const bool isTable = board()->kind() == BoardKind::Hex && board()->extent().cells() == 0;
        bounds_ = isTable && bounds_.contains(now) ? bounds_ : now;
    }
    if (fitted_ && glide_.state() != QAbstractAnimation::Running) {
        camera_ = fitting(frame());
    }
    if (!minimapTimer_.isActive() && !minimap_.isNull()) {
        minimapTimer_.start();
    }
    update();
}

QRectF Canvas::frame() const {
    QRectF box = fixedFrame_.value_or(bounds_);
    // On a table without borders, a free region may reach beyond the pieces.
    if (painter_ && board()->kind() == BoardKind::Hex) {
        for (const ElementId element : overlay().free) {
            box |= painter_->rectOf(*board(), {element});
        }
    }
    return box;
}

Canvas::Camera Canvas::fitting(const QRectF& box) const {
    const double across = std::max(1.0, width() - 2 * fitMargin) / std::max(1.0, box.width());
    const double down = std::max(1.0, height() - 2 * fitMargin) / std::max(1.0, box.height());
    return {box.center(), std::min({across, down, largestFittedScale})};
}

/// Shows no empty space on one side while board is hidden on the other.
Canvas::Camera Canvas::confined(Camera camera) const {
    const auto along = [&](double centre, double low, double high, int pixels) {
        const double half = (pixels / 2.0 - fitMargin) / camera.scale;
        return high - low <= 2 * half ? (low + high) / 2
                                      : std::clamp(centre, low + half, high - half);
    };
    const QRectF box = frame();
    camera.centre = {along(camera.centre.x(), box.left(), box.right(), width()),
                     along(camera.centre.y(), box.top(), box.bottom(), height())};
    return camera;
}

void Canvas::glideTo(Camera target) {
    glide_.stop();
    glideFrom_ = camera_;
    glideTarget_ = target;
    if (isVisible()) {
        glide_.start();
    } else {
        camera_ = target;
    }
}

void Canvas::fit() {
    if (painter_) {
        bounds_ = painter_->bounds(*board());
    }
    fitted_ = true;
    glideTo(fitting(frame()));
}

void Canvas::lookAt(QPointF centre, double scale) {
    glide_.stop();
    fitted_ = false;
    camera_ = {centre, scale};
    update();
}

void Canvas::zoomIn() {
    zoomAbout(QRectF(rect()).center(), zoomStep);
}

void Canvas::zoomOut() {
    zoomAbout(QRectF(rect()).center(), 1 / zoomStep);
}

void Canvas::zoomAbout(QPointF position, double factor) {
    const QPointF anchor = toScene(position);
    const double scale =
        std::clamp(camera_.scale * factor, std::min(fitting(frame()).scale / 2, 0.2), largestScale);
    lookAt(anchor - (position - QRectF(rect()).center()) / scale, scale);
}

void Canvas::focusOn(const Area& area) {
    if (!painter_) {
        return;
    }
    const Camera whole = fitting(frame());
    const QRectF box = painter_->rectOf(area);
    const double scale = std::min(fitting(box).scale, comfortableScale);
    if (whole.scale >= leastReadableScale || scale <= whole.scale * 1.15) {
        fit();
        return;
    }
    fitted_ = false;
    glideTo(confined({box.center(), scale}));
}

void Canvas::reveal(ElementId element) {
    constexpr double leastPlayableScale = 0.38;
    if (!painter_ || drag_ != Drag::None || element.kind == ElementKind::Hand) {
        return;
    }
    const Camera heading = glide_.state() == QAbstractAnimation::Running ? glideTarget_ : camera_;
    const QPointF centre = painter_->rectOf(*board(), {element}).center();
    const QPointF offset = (centre - heading.centre) * heading.scale;
    const bool inView = fitted_ || (std::abs(offset.x()) < width() * 0.38 &&
                                    std::abs(offset.y()) < height() * 0.38);
    if (inView && heading.scale >= leastPlayableScale) {
        return;
    }
    fitted_ = false;
    const Camera target =
        confined({centre, heading.scale < leastPlayableScale ? leastReadableScale : heading.scale});
    // What outruns a glide would stay out of sight behind the next.
    if (glide_.state() == QAbstractAnimation::Running && target.scale == camera_.scale &&
        !QRectF(rect()).contains(toWidget(centre))) {
        lookAt(target.centre, target.scale);
    } else {
        glideTo(target);
    }
}

QPointF Canvas::toScene(QPointF position) const {
    return camera_.centre + (position - QRectF(rect()).center()) / camera_.scale;
}

QPointF Canvas::toWidget(QPointF point) const {
    return QRectF(rect()).center() + (point - camera_.centre) * camera_.scale;
}

QRectF Canvas::placeOf(ElementId element) const {
    const QRectF box = painter_->rectOf(*board(), {element});
    return {toWidget(box.topLeft()), toWidget(box.bottomRight())};
}

std::optional<ElementId> Canvas::elementAt(QPointF position) const {
    return painter_ ? painter_->elementAt(*board(), toScene(position), camera_.scale)
                    : std::nullopt;
}

void Canvas::animate(const Patch& change, int milliseconds) {
    motion_.stop();
    overlay().motions = change.motions();
    overlay().turning = change.changedEdge();
    overlay().motionProgress = 0;
    if (!overlay().motions.empty() || overlay().turning) {
        motion_.setDuration(milliseconds);
        motion_.start();
    }
    update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!painter_ ||
        (board()->nodes().empty() && board()->stacks().empty() && board()->extent().cells() == 0)) {
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         overlay().outlines.empty() ? emptyText_ : QString());
        if (!painter_) {
            return;
        }
    }
    painter.save();
    painter.translate(toWidget({0, 0}));
    painter.scale(camera_.scale, camera_.scale);
    painter_->paint(painter,
                    {*board(), *shownPalette(), overlay(), theme(), visibleScene(), camera_.scale});
    painter.setRenderHint(QPainter::Antialiasing);
    if (tool_ != nullptr) {
        tool_->paint(painter, camera_.scale);
    }
    painter.restore();
    paintMinimap(painter);
    paintLegend(painter);
    paintCursor(painter);
}

const Palette* Canvas::shownPalette() const {
    const bool other =
        boardPalette() != nullptr && boardPalette()->otherLook && otherLook_->isChecked();
    return other ? boardPalette()->otherLook.get() : boardPalette();
}

void Canvas::placeButtons() {
    buttons_->adjustSize();
    buttons_->move(width() - buttons_->width() - 8, height() - buttons_->height() - 8);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    placeButtons();
    minimap_ = {};
    if (fitted_) {
        glide_.stop();
    }
    refresh();
}

void Canvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        minimap_ = {};
    }
    BoardView::changeEvent(event);
}

}  // namespace gadgetry
