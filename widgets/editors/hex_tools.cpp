#include "widgets/editors/hex_tools.hpp"

#include <QScopedValueRollback>

#include "core/base/limits.hpp"
#include "core/board/hex.hpp"
#include "widgets/canvas/hex_painter.hpp"
#include "widgets/common/art.hpp"

namespace gadgetry {

void HexPaintTool::press(const Pointer& pointer) {
    touched_.clear();
    outside_.clear();
    move(pointer);
    anchor_ = last_ = HexPainter::cellAt(pointer.context);
    extendTo(anchor_);
}

void HexPaintTool::drag(const Pointer& pointer) {
    if (const Cell cell = HexPainter::cellAt(pointer.context);
        shape_ != Shape::Fill && cell != last_) {
        extendTo(cell);
    }
}

bool HexPaintTool::grows() const {
    return shape_ != Shape::Fill && model_.board().extent().cells() > 0 &&
           !std::holds_alternative<Eraser>(paint_());
}

/// The board grows only now, so that it holds still under the pointer.
void HexPaintTool::release(const Pointer& /*pointer*/) {
    const std::vector<Cell> outside = std::exchange(outside_, {});
    const std::vector<SettingEntry>& settings = model_.palette().settings;
    const auto limit =
        std::ranges::find(settings, model_.palette().sideSetting, &SettingEntry::key);
    int side = 0;
    for (const Cell cell : outside) {
        side = std::max(side, hexDistance({}, cell) + 1);
    }
    if (side > 0 && limit != settings.end() && side <= limit->most) {
        model_.stroke([&](BoardEdit& edit) {
            edit.resizeHexagon(model_.palette(), side);
            paintHexes(edit, model_.palette(), outside, paint_(), stacking_);
        });
    }
    model_.endStroke(name_);
}

void HexPaintTool::extendTo(Cell cell) {
    std::vector<Cell> cells = shape_ == Shape::Fill
                                  ? hexRegion(model_.board(), cell)
                                  : hexLine(shape_ == Shape::Line ? anchor_ : last_, cell);
    last_ = cell;
    if (shape_ != Shape::Freehand) {
        outside_.clear();
    }
    if (hovering_ && grows()) {
        std::ranges::copy_if(cells, std::back_inserter(outside_),
                             [this](Cell passed) { return !model_.board().contains(passed); });
    }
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
    // A click farther from the board than this is a slip.
    constexpr int farthestStart = 1;
    hovering_ = false;
    if (pointer) {
        last_ = HexPainter::cellAt(pointer->context);
        hovering_ = pointer->element ||
                    (grows() &&
                     hexDistance({}, last_) < hexagonSide(model_.board().extent()) + farthestStart);
    }
}

void HexPaintTool::paint(QPainter& painter, double scale) const {
    if (hovering_) {
        painter.setPen(QPen(theme().accent, 2 / scale));
        painter.setBrush(faded(theme().accent, 0.15));
        painter.drawPolygon(hexagonIn(HexPainter::boxOf(last_), 1));
        for (const Cell cell : outside_) {
            painter.drawPolygon(hexagonIn(HexPainter::boxOf(cell), 1));
        }
    }
}

std::vector<Cell> hexesOf(const StampedPart& part) {
    std::vector<Cell> cells(part.elements.size());
    std::ranges::transform(part.elements, cells.begin(), &ElementId::cell);
    return cells;
}

HexSelection::HexSelection(DocumentModel& model) : model_(model) {
    connect(&model, &DocumentModel::edited, this, [this] {
        if (committing_) {
            return;
        }
        // What is still there stays selected, so that it can be changed again.
        std::vector<Cell> kept = cells_;
        std::erase_if(kept, [this](Cell cell) {
            const Board& board = model_.board();
            return !board.contains(cell) ||
                   (board.stack(ElementId::of(cell)).empty() &&
                    (board.extent().cells() == 0 ||
                     board.ground(cell) == model_.palette().clearGround()));
        });
        select(std::move(kept));
    });
}

void HexSelection::select(std::vector<Cell> cells) {
    cells_ = std::move(cells);
    fragment_ = HexFragment(model_.board(), cells_);
    middle_ = fragment_.middle();
    // An empty hex cannot be selected, so a port on one goes along when all others do.
    const bool isWhole = model_.isGadget() && !cells_.empty() &&
                         cells_.size() >= filledHexes(model_.board(), model_.palette()).size();
    attachments_ = CarriedAttachments(
        model_, [&](Cell cell) { return isWhole || std::ranges::count(cells_, cell) > 0; },
        middle_);
    landing_.reset();
    grabbed_.reset();
    emit changed();
}

void HexSelection::paste(const Gadget& fragment, Cell origin) {
    select({});
    fragment_ = HexFragment(fragment.board, filledHexes(fragment.board, model_.palette()));
    attachments_ = CarriedAttachments(model_, fragment.parts, fragment_.middle());
    moveTo(origin + fragment_.middle());
    commit(tr("Paste"));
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
    attachments_.endStroke(model_, name, middle_);
    emit changed();
}

void HexSelection::transform(const QString& name, Cell (*move)(Cell)) {
    fragment_.transform(move);
    attachments_.transform(move);
    moveTo(middle_);
    commit(name);
}

void HexSelection::press(const Pointer& pointer) {
    pointed_ = HexPainter::cellAt(pointer.context);
    // With Ctrl or Shift, hexes inside a part are selected like any others.
    const bool isPlain = pointer.modifiers == Qt::NoModifier;
    for (const StampedPart& part : model_.document().parts) {
        if (isPlain && std::ranges::count(cells_, pointed_) == 0 &&
            std::ranges::count(part.elements, ElementId::of(pointed_)) > 0) {
            select(hexesOf(part));
        }
    }
    if (isPlain && std::ranges::count(cells_, pointed_) > 0) {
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
}

}  // namespace gadgetry
