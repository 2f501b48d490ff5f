#include "widgets/editors/grid_selection.hpp"

#include <algorithm>

#include <QScopedValueRollback>

#include "core/base/limits.hpp"
#include "core/gadget/parts.hpp"
#include "widgets/canvas/grid_painter.hpp"

namespace gadgetry {

GridSelection::GridSelection(DocumentModel& model) : model_(model) {
    connect(&model, &DocumentModel::edited, this, [this] {
        if (committing_) {
            return;
        }
        // What was carried here is no longer here, once that is undone.
        if (std::exchange(floating_, std::nullopt) && model_.undoStack().canRedo()) {
            box_.reset();
        }
        draggedFrom_.reset();
        if (box_ && !model_.board().extent().contains(box_->farCorner())) {
            box_.reset();
        }
        emit changed();
    });
}

void GridSelection::select(std::optional<CellBox> box) {
    box_ = box;
    floating_.reset();
    emit changed();
}

Cell GridSelection::cellWithin(QPointF point) const {
    const Cell cell = GridPainter::cellAt(point);
    return {std::clamp(cell.x, 0, model_.board().extent().width - 1),
            std::clamp(cell.y, 0, model_.board().extent().height - 1)};
}

GridSelection::Floating GridSelection::content() const {
    if (floating_) {
        return *floating_;
    }
    const CellBox box = box_.value_or(CellBox());
    return {
        copyFragment(model_.board(), box),
        {},
        CarriedAttachments(model_, [box](Cell cell) { return box.contains(cell); }, box.corner)};
}

/// A part that leaves solid ground must not leave a room behind.
GroundKind GridSelection::groundLeftBy(CellBox box) const {
    const bool isPart = std::ranges::count(model_.document().parts, box, boxOfPart) > 0;
    return isPart ? groundAround(model_.board(), model_.palette(), box)
                  : model_.palette().clearGround();
}

void GridSelection::pickUp(BoardEdit& edit, CellBox from) const {
    if (floating_) {
        edit.apply(floating_->landing.inverted());
    } else {
        liftBox(edit, from, groundLeftBy(from));
    }
}

/// The board grows if the fragment is larger than it.
GridSelection::Floating GridSelection::putDown(BoardEdit& edit, Floating carried, Cell corner) {
    const Board& fragment = carried.fragment;
    const Patch earlier = edit.take();
    const Extent size = fragment.extent();
    const Extent grown{std::max(edit.board().extent().width, size.width),
                       std::max(edit.board().extent().height, size.height)};
    if (grown != edit.board().extent()) {
        edit.resize(grown);
    }
    corner = {std::clamp(corner.x, 0, grown.width - size.width),
              std::clamp(corner.y, 0, grown.height - size.height)};
    pasteFragment(edit, model_.palette(), fragment, corner);
    box_ = CellBox{corner, size};
    carried.landing = edit.take();
    edit.remember(earlier);
    edit.remember(carried.landing);
    return carried;
}

void GridSelection::commit(const QString& name, Floating floating) {
    const QScopedValueRollback ownEdit(committing_, true);
    floating.attachments.endStroke(model_, name, box_.value_or(CellBox()).corner);
    floating_ = std::move(floating);
    emit changed();
}

bool GridSelection::hasRoomFor(Extent size) const {
    const Extent extent = model_.board().extent();
    return Extent{std::max(extent.width, size.width), std::max(extent.height, size.height)}
               .cells() <= limits::boardCells;
}

bool GridSelection::paste(const Gadget& fragment, Cell corner) {
    if (!hasRoomFor(fragment.board.extent())) {
        return false;
    }
    Floating landed{fragment.board, {}, CarriedAttachments(model_, fragment.parts, {})};
    model_.restroke([&](BoardEdit& edit) { landed = putDown(edit, std::move(landed), corner); });
    commit(tr("Paste"), std::move(landed));
    return true;
}

void GridSelection::reorient(Reorientation how) {
    if (!box_) {
        return;
    }
    const bool turns = how == Reorientation::Turn;
    const CellBox from = *box_;
    Floating carried = content();
    carried.attachments.transform(
        [&](Cell cell) { return (turns ? turnedCell : mirroredCell)(cell, from.extent); });
    const Board& fragment = carried.fragment =
        (turns ? turnedFragment : mirroredFragment)(carried.fragment, model_.palette());
    if (!hasRoomFor(fragment.extent())) {
        return;
    }
    const Cell shift{(from.extent.width - fragment.extent().width) / 2,
                     (from.extent.height - fragment.extent().height) / 2};
    Floating landed;
    model_.restroke([&](BoardEdit& edit) {
        pickUp(edit, from);
        landed = putDown(edit, carried, from.corner + shift);
    });
    commit(turns ? tr("Rotate") : tr("Mirror"), std::move(landed));
}

void GridSelection::erase() {
    if (!box_) {
        return;
    }
    const CellBox box = *box_;
    Attachments rest = model_.attachments();
    std::erase_if(rest.parts, [&](const StampedPart& part) {
        return box.contains(boxOfPart(part).corner) && box.contains(boxOfPart(part).farCorner());
    });
    const GroundKind left = groundLeftBy(box);
    model_.restroke([&](BoardEdit& edit) {
        paintCells(edit, model_.palette(), boxCells(box), Eraser());
        liftBox(edit, box, left);
    });
    model_.endStroke(tr("Delete"), std::move(rest));
}

void GridSelection::press(const Pointer& pointer) {
    anchor_ = cellWithin(pointer.context);
    // With Ctrl, cells inside a part are selected like any others.
    if (pointer.element && !(box_ && box_->contains(anchor_)) &&
        !pointer.modifiers.testFlag(Qt::ControlModifier)) {
        for (const StampedPart& part : model_.document().parts) {
            if (boxOfPart(part).contains(anchor_)) {
                select(boxOfPart(part));
            }
        }
    }
    if (box_ && pointer.element && box_->contains(anchor_) &&
        !pointer.modifiers.testFlag(Qt::ControlModifier)) {
        draggedFrom_ = box_;
        dragged_ = content();
    } else {
        select(pointer.element ? std::optional(CellBox{anchor_, {1, 1}}) : std::nullopt);
    }
}

void GridSelection::drag(const Pointer& pointer) {
    const Cell cell = cellWithin(pointer.context);
    if (!draggedFrom_ || !dragged_) {
        if (box_ != CellBox::spanning(anchor_, cell)) {
            select(CellBox::spanning(anchor_, cell));
        }
        return;
    }
    const CellBox from = *draggedFrom_;
    Floating& carried = *dragged_;
    const Cell corner = from.corner + cell - anchor_;
    if (box_ && box_->corner == corner) {
        return;
    }
    model_.restroke([&](BoardEdit& edit) {
        pickUp(edit, from);
        carried = putDown(edit, carried, corner);
    });
}

void GridSelection::release(const Pointer& /*pointer*/) {
    if (draggedFrom_ && dragged_ && box_ != draggedFrom_) {
        commit(tr("Move"), std::move(*dragged_));
    } else {
        model_.cancelStroke();
    }
    draggedFrom_.reset();
}

void GridSelection::cancel() {
    model_.cancelStroke();
    if (draggedFrom_) {
        box_ = std::exchange(draggedFrom_, std::nullopt);
    }
}

void GridSelection::paint(QPainter& painter, double scale) const {
    if (!box_) {
        return;
    }
    painter.setPen(QPen(theme().accent, 2.5 / scale));
    painter.setBrush(faded(theme().accent, 0.16));
    painter.drawRect(GridPainter::rectOf(*box_));
}

}  // namespace gadgetry
