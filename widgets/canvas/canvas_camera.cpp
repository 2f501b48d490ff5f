#include <algorithm>
#include <cmath>

#include "widgets/canvas/canvas.hpp"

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

QRectF Canvas::frame() const {
    QRectF box = fixedFrame_.value_or(bounds_ + QMarginsF(1, 1, 1, 1) * margin_);
    // On a table without borders, a free region may reach beyond the pieces.
    if (painter_ && board()->kind() == BoardKind::Hex) {
        for (const ElementId element : overlay().free) {
            box |= painter_->rectOf(*board(), {element});
        }
    }
    return box;
}

QRectF Canvas::subject() const {
    const std::shared_ptr<const Schematic>& schematic = overlay().schematic.schematic;
    const std::optional<Area> area = schematic ? schematic->subject : std::nullopt;
    return painter_ && area ? painter_->rectOf(*area) : frame();
}

/// As large as it can be in the room that the controls leave.
Canvas::Camera Canvas::fitting(const QRectF& box) const {
    const auto within = [&](const QRectF& room) {
        const double scale = std::min({std::max(1.0, room.width()) / std::max(1.0, box.width()),
                                       std::max(1.0, room.height()) / std::max(1.0, box.height()),
                                       largestFittedScale});
        return Camera{box.center() + (QRectF(rect()).center() - room.center()) / scale, scale};
    };
    const double margin = isThumbnail_ ? fitMargin / 4 : fitMargin;
    const QRectF all = QRectF(rect()) - QMarginsF(margin, margin, margin, margin);
    const Camera centred = within(all);
    QRectF shown({}, box.size() * centred.scale);
    shown.moveCenter(all.center());
    QRectF above = all;
    QRectF beside = all;
    bool isCovered = false;
    for (const QRectF& control : controls()) {
        isCovered = isCovered || control.intersects(shown);
        above.setBottom(std::min(above.bottom(), control.top() - 2));
        beside.setRight(std::min(beside.right(), control.left() - 2));
    }
    return isCovered ? std::ranges::max({within(above), within(beside)}, {}, &Camera::scale)
                     : centred;
}

/// A table that pieces vanish from keeps its size, or the view would close in on the rest. One that
/// grows keeps its middle while it has room, so that its pieces hold still under the pointer.
QRectF Canvas::steadyBounds(const QRectF& now) const {
    if (bounds_.contains(now)) {
        return bounds_;
    }
    QRectF grown = bounds_ | now;
    grown |= grown.translated(2 * (bounds_.center() - grown.center()));
    const bool hasRoom = fitting(grown).scale >= fitting(bounds_).scale;
    return hasRoom && bounds_.intersects(now) ? grown : now;
}

OpeningScales Canvas::openingScales() const {
    return painter_ && overlay().schematic.depth != SchematicView::Depth::Parts
               ? openingScalesOf(overlay().schematic.schematic.get(),
                                 {painter_->sceneUnit(), painter_->scaleForPieces()},
                                 fitting(subject()).scale)
               : OpeningScales();
}

Canvas::Camera Canvas::fittingSubject() const {
    Camera camera = fitting(subject());
    if (const OpeningScales opening = openingScales(); camera.scale < opening.open) {
        camera.scale = std::min(camera.scale, opening.closed);
    }
    return camera;
}

bool Canvas::showsSchematic() const {
    const OpeningScales opening = openingScales();
    const bool isGliding = glide_.state() == QAbstractAnimation::Running;
    return (isGliding ? glideTarget_ : camera_).scale < (opening.closed + opening.open) / 2;
}

bool Canvas::zoomsInOnClick() const {
    return showsSchematic() ||
           (openingScales().open > 0 && camera_.scale < painter_->scaleForPieces());
}

const Schematic::Shape* Canvas::closedPartAt(QPointF position) const {
    if (!showsSchematic()) {
        return nullptr;
    }
    const QPointF point = toScene(position) / painter_->sceneUnit();
    const Schematic::Shape* part = overlay().schematic.schematic->partAt({point.x(), point.y()});
    return part != nullptr && part->step < overlay().schematic.firstUnbuilt ? part : nullptr;
}

/// Into the part that is there, or else to where the pieces can be seen.
void Canvas::zoomIntoSchematic(QPointF position) {
    const Schematic::Shape* part = closedPartAt(position);
    focus_ =
        part != nullptr ? painter_->rectOf(part->bounds) : QRectF(toScene(position), QSizeF(1, 1));
    const double scale = part != nullptr
                             ? std::min(fitting(focus_).scale, comfortableScale)
                             : std::min(2.5 * painter_->scaleForPieces(), comfortableScale);
    fitted_ = false;
    glideTo(confined({focus_.center(), std::max(scale, openingScales().open)}));
}

/// Shows no empty space on one side while board is hidden on the other.
Canvas::Camera Canvas::confined(Camera camera) const {
    const auto along = [&](double centre, double low, double high, int pixels) {
        const double half = (pixels / 2.0 - fitMargin) / camera.scale;
        return high - low <= 2 * half ? (low + high) / 2
                                      : std::clamp(centre, low + half, high - half);
    };
    const QRectF box = frame();
    // The last rows can be brought clear of the controls.
    const double below = buttons_->isHidden() ? 0 : (height() - buttons_->y()) / camera.scale;
    camera.centre = {along(camera.centre.x(), box.left(), box.right(), width()),
                     along(camera.centre.y(), box.top(), box.bottom() + below, height())};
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
    focus_ = {};
    glideTo(fittingSubject());
}

void Canvas::lookAt(QPointF centre, double scale) {
    glide_.stop();
    fitted_ = false;
    camera_ = {centre, scale};
    update();
}

void Canvas::followShift(QPointF shift) {
    if (!fitted_) {
        lookAt(camera_.centre + shift, camera_.scale);
    }
}

std::optional<Area> Canvas::zoom() const {
    if (fitted_ || !painter_) {
        return std::nullopt;
    }
    const QRectF box = visibleScene();
    const double unit = painter_->sceneUnit();
    return Area{{box.left() / unit, box.top() / unit}, {box.right() / unit, box.bottom() / unit}};
}

void Canvas::setZoom(const Area& area) {
    if (painter_) {
        const QRectF box = painter_->sceneRectOf(area);
        lookAt(box.center(),
               std::min({width() / box.width(), height() / box.height(), largestScale}));
    }
}

void Canvas::zoomIn() {
    zoomAbout(QRectF(rect()).center(), zoomStep);
}

void Canvas::zoomOut() {
    zoomAbout(QRectF(rect()).center(), 1 / zoomStep);
}

void Canvas::zoomAbout(QPointF position, double factor) {
    focus_ = {};
    const QPointF anchor = toScene(position);
    const double scale =
        std::clamp(camera_.scale * factor, std::min(fitting(frame()).scale / 2, 0.2), largestScale);
    lookAt(anchor - (position - QRectF(rect()).center()) / scale, scale);
}

void Canvas::focusOn(const Area& area) {
    if (!painter_ || isThumbnail_) {
        return;
    }
    const Camera whole = fitting(subject());
    const QRectF box = painter_->rectOf(area);
    double scale = std::min(fitting(box).scale, comfortableScale);
    if (const OpeningScales opening = openingScales(); scale < opening.open) {
        scale = std::min(scale, opening.closed);
    }
    // Halfway in, one would see neither the schematic nor the pieces.
    constexpr int leastSchematicWidth = 450;
    const bool isHalfway = openingScales().open > 0 && scale < painter_->scaleForPieces() &&
                           width() >= leastSchematicWidth;
    if (subject().contains(box & frame()) &&
        (whole.scale >= leastReadableScale || scale <= whole.scale * 1.15 || isHalfway)) {
        fit();
        return;
    }
    fitted_ = false;
    focus_ = box;
    glideTo(confined({fitting(box).scale <= scale ? fitting(box).centre : box.center(), scale}));
}

void Canvas::reveal(ElementId element) {
    constexpr double leastPlayableScale = 0.38;
    if (!painter_ || isThumbnail_ || drag_ != Drag::None || element.kind == ElementKind::Hand) {
        return;
    }
    const Camera heading = glide_.state() == QAbstractAnimation::Running ? glideTarget_ : camera_;
    focus_ = painter_->rectOf(*board(), {element});
    const QPointF centre = focus_.center();
    const QPointF offset = (centre - heading.centre) * heading.scale;
    const bool inView =
        (fitted_ && subject().contains(centre)) ||
        (std::abs(offset.x()) < width() * 0.38 && std::abs(offset.y()) < height() * 0.38);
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

}  // namespace gadgetry
