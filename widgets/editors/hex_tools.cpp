#include "widgets/editors/hex_tools.hpp"

#include <QScopedValueRollback>

#include "widgets/canvas/hex_painter.hpp"
#include "widgets/common/art.hpp"

namespace gadgetry {

void HexPaintTool::press(const Pointer& pointer) {
    touched_.clear();
    anchor_ = last_ = HexPainter::cellAt(pointer.context);
    extendTo(anchor_);
}

void HexPaintTool::drag(const Pointer& pointer) {
    if (const Cell cell = HexPainter::cellAt(pointer.context);
        shape_ != Shape::Fill && cell != last_) {
        extendTo(cell);
    }
}

void HexPaintTool::extendTo(Cell cell) {
    std::vector<Cell> cells = shape_ == Shape::Fill
                                  ? hexRegion(model_.board(), cell)
                                  : hexLine(shape_ == Shape::Line ? anchor_ : last_, cell);
    last_ = cell;
    const auto change = [&](BoardEdit& edit) {
        paintHexes(edit, model_.palette(), cells, paint_(), stacking_);
    };
    if (shape_ == Shape::Freehand) {
        std::erase_if(
            cells, [this](Cell passed) { return !touched_.insert(ElementId::of(passed)).second; });
        model_.stroke(change);
    } else {
        model_.restroke(change);
    }
}

void HexPaintTool::move(const std::optional<Pointer>& pointer) {
    hovering_ = pointer && pointer->element;
    if (pointer) {
        last_ = HexPainter::cellAt(pointer->context);
    }
}

void HexPaintTool::paint(QPainter& painter, double scale) const {
    if (hovering_) {
        painter.setPen(QPen(theme().accent, 2 / scale));
        painter.setBrush(faded(theme().accent, 0.15));
        painter.drawPolygon(hexagonIn(HexPainter::boxOf(last_), 1));
    }
}

HexSelection::HexSelection(DocumentModel& model) : model_(model) {
    connect(&model, &DocumentModel::edited, this, [this] {
        if (!committing_) {
            select({});
        }
    });
}

void HexSelection::select(std::vector<Cell> cells) {
    cells_ = std::move(cells);
    fragment_ = HexFragment(model_.board(), cells_);
    middle_ = fragment_.middle();
    // An empty hex cannot be selected, so a port on one goes along when all others do.
    const bool isWhole = model_.isGadget() && !cells_.empty() &&
                         cells_.size() == filledHexes(model_.board(), model_.palette()).size();
    ports_ = CarriedPorts(
        model_, [&](Cell cell) { return isWhole || std::ranges::count(cells_, cell) > 0; },
        middle_);
    landing_.reset();
    grabbed_.reset();
    carrying_ = false;
    emit changed();
}

void HexSelection::carry(const Board& fragment) {
    select({});
    fragment_ = HexFragment(fragment, filledHexes(fragment, model_.palette()));
    preview_ = fragment_.asBoard(model_.palette());
    carrying_ = true;
    emit changed();
}

void HexSelection::moveTo(Cell middle) {
    model_.restroke([&](BoardEdit& edit) {
        if (landing_) {
            edit.apply(landing_->inverted());
        } else {
            paintHexes(edit, model_.palette(), cells_, Eraser());
        }
        const Patch lifted = edit.take();
        fragment_.paste(edit, model_.palette(), middle);
        const Patch& landed = moved_.emplace(middle, edit.take()).second;
        edit.remember(lifted);
        edit.remember(landed);
    });
}

void HexSelection::commit(const QString& name) {
    if (!moved_) {
        return;
    }
    std::tie(middle_, landing_) = *moved_;
    moved_.reset();
    cells_ = fragment_.cellsAround(middle_);
    std::erase_if(cells_, [this](Cell cell) { return !model_.board().contains(cell); });
    const QScopedValueRollback ownEdit(committing_, true);
    ports_.endStroke(model_, name, middle_);
    emit changed();
}

void HexSelection::transform(const QString& name, Cell (*move)(Cell)) {
    fragment_.transform(move);
    ports_.transform(move);
    if (carrying_) {
        preview_ = fragment_.asBoard(model_.palette());
        emit changed();
        return;
    }
    moveTo(middle_);
    commit(name);
}

void HexSelection::move(const std::optional<Pointer>& pointer) {
    if (pointer) {
        pointed_ = HexPainter::cellAt(pointer->context);
    }
}

void HexSelection::press(const Pointer& pointer) {
    move(pointer);
    if (std::exchange(carrying_, false)) {
        moveTo(pointed_);
        commit(tr("Paste"));
    } else if (std::ranges::count(cells_, pointed_) > 0) {
        grabbed_ = pointed_;
    } else {
        band_ = QLineF(pointer.context, pointer.context);
    }
}

void HexSelection::drag(const Pointer& pointer) {
    const Cell before = std::exchange(pointed_, HexPainter::cellAt(pointer.context));
    if (band_) {
        band_->setP2(pointer.context);
    } else if (grabbed_ && pointed_ != before) {
        moveTo(middle_ + pointed_ - *grabbed_);
    }
}

void HexSelection::release(const Pointer& pointer) {
    if (const std::optional<QLineF> band = std::exchange(band_, std::nullopt)) {
        const QRectF box = QRectF(band->p1(), band->p2()).normalized();
        std::set<ElementId> kept;
        for (const Cell cell :
             pointer.modifiers.testFlag(Qt::ShiftModifier) ? cells_ : std::vector<Cell>()) {
            kept.insert(ElementId::of(cell));
        }
        std::vector<Cell> cells = filledHexes(model_.board(), model_.palette());
        std::erase_if(cells, [&](Cell cell) {
            return cell != HexPainter::cellAt(band->p1()) &&
                   !box.contains(HexPainter::centreOf(cell)) && !kept.contains(ElementId::of(cell));
        });
        select(std::move(cells));
    } else if (moved_ && moved_->first != middle_) {
        commit(tr("Move"));
    }
    cancel();
}

void HexSelection::cancel() {
    model_.cancelStroke();
    moved_.reset();
    grabbed_.reset();
    band_.reset();
}

void HexSelection::paint(QPainter& painter, double scale) const {
    if (band_) {
        painter.setPen(QPen(theme().accent, 1.5 / scale, Qt::DashLine));
        painter.setBrush(faded(theme().accent, 0.1));
        painter.drawRect(QRectF(band_->p1(), band_->p2()));
    }
    if (carrying_) {
        painter.setOpacity(0.7);
        painter.translate(HexPainter::centreOf(pointed_));
        const QRectF visible =
            painter.worldTransform().inverted().mapRect(QRectF(painter.viewport()));
        previewPainter_.paint(painter, {preview_, model_.palette(), {}, theme(), visible, scale});
    }
}

}  // namespace gadgetry
