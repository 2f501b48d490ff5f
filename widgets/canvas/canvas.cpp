#include "widgets/canvas/canvas.hpp"

#include <algorithm>
#include <cmath>

#include <QApplication>
#include <QMouseEvent>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

Canvas::Canvas(QWidget* parent)
    : BoardView(parent), buttons_(new QFrame(this)), glide_(this), motion_(this) {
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

    connect(this, &BoardView::hovered, this, &Canvas::showWiresOf);
    connect(&beams_, &BeamTracer::traced, this, qOverload<>(&QWidget::update));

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
    beams_.boardReplaced();
    overlay().dragged.reset();
    focus_ = legendRoom_ = {};
    overlay().pointedWires.clear();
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
    beams_.boardChanged();
    overlay().coordinates = coordinates_->isChecked();
    for (const auto& [sighting, box] : legendEntries()) {
        legendRoom_ |= box;
    }
    if (painter_) {
        const QRectF now = painter_->bounds(*board());
        const bool isTable = board()->kind() == BoardKind::Hex && board()->extent().cells() == 0;
        bounds_ = isTable ? steadyBounds(now) : now;
    }
    if (fitted_ && glide_.state() != QAbstractAnimation::Running) {
        camera_ = fittingSubject();
    }
    if (!minimapTimer_.isActive() && !minimap_.isNull()) {
        minimapTimer_.start();
    }
    update();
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

std::optional<ElementId> Canvas::pointedAt(QPointF position) const {
    const Schematic::Shape* part = closedPartAt(position);
    return part != nullptr && part->sample ? part->sample : elementAt(position);
}

void Canvas::showWiresOf(std::optional<ElementId> element) {
    const auto isWired = [](const Piece& piece) {
        return !piece.links.empty() || !piece.name.empty();
    };
    std::vector<Wire> wires;
    if (element && !showsSchematic() && std::ranges::any_of(board()->stack(*element), isWired)) {
        wires = wiresOf(*board());
        std::erase_if(wires, [&](const Wire& wire) {
            return wire.source != element && wire.target != element;
        });
    }
    if (!wires.empty() || !overlay().pointedWires.empty()) {
        overlay().pointedWires = std::move(wires);
        update();
    }
}

void Canvas::setThumbnail(bool isThumbnail) {
    isThumbnail_ = isThumbnail;
    buttons_->setVisible(!isThumbnail);
    setMinimumSize(isThumbnail ? QSize(120, 60) : QSize(160, 120));
    setCursor(isThumbnail ? Qt::PointingHandCursor : Qt::ArrowCursor);
    fitted_ = fitted_ || isThumbnail;
    refresh();
}

QList<QRectF> Canvas::controls() const {
    QList<QRectF> boxes;
    if (!buttons_->isHidden()) {
        boxes << buttons_->geometry();
    }
    if (!legendRoom_.isEmpty()) {
        boxes << legendRoom_;
    }
    return boxes;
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
        const SchematicView& view = overlay().schematic;
        const bool hasMore =
            view.schematic && (view.firstUnbuilt > StepId(0) || view.schematic->partSize > 0);
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         hasMore ? QString() : emptyText_);
        if (!painter_ || (view.schematic && !hasMore)) {
            return;
        }
    }
    painter.save();
    painter.translate(toWidget({0, 0}));
    painter.scale(camera_.scale, camera_.scale);
    QList<QRectF> covered = controls();
    covered << minimapRect();
    for (QRectF& box : covered) {
        box = {toScene(box.topLeft()), box.size() / camera_.scale};
    }
    painter_->paint(painter, {*board(),
                              *shownPalette(),
                              overlay(),
                              theme(),
                              visibleScene(),
                              camera_.scale,
                              false,
                              fitting(subject()).scale,
                              covered,
                              {},
                              &beams_.beamsOf(*board(), *shownPalette())});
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
    legendRoom_ = {};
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
