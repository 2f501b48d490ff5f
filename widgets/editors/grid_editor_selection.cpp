// What the commands and the menu do on a grid.

#include <algorithm>

#include "core/gadget/parts.hpp"
#include "widgets/canvas/grid_painter.hpp"
#include "widgets/editors/grid_editor.hpp"

namespace gadgetry {

Selection GridEditor::selected() const {
    const std::optional<CellBox>& box = selection_->box();
    return box ? Selection{ElementId::of(box->corner), ElementId::of(box->farCorner())}
               : Selection();
}

bool GridEditor::isSelected(ElementId element) const {
    const std::optional<CellBox>& box = selection_->box();
    return box && box->contains(element.cell());
}

std::vector<ElementId> GridEditor::selectedPieces() const {
    const std::optional<CellBox>& box = selection_->box();
    return box ? occupiedIn(model().board(), *box) : std::vector<ElementId>();
}

/// Centred on the pointer, and within the board as far as it fits.
QPointF GridEditor::originFor(const Board& fragment, QPointF pointer) const {
    const Cell cell = GridPainter::cellAt(pointer);
    const Extent size = fragment.extent();
    const Extent extent = model().board().extent();
    const Cell corner{
        std::clamp(cell.x - size.width / 2, 0, std::max(0, extent.width - size.width)),
        std::clamp(cell.y - size.height / 2, 0, std::max(0, extent.height - size.height))};
    return GridPainter::rectOf(CellBox{corner, size}).topLeft();
}

void GridEditor::land(const Gadget& fragment, QPointF origin) {
    selectButton_->click();
    if (!selection_->paste(fragment, GridPainter::cellAt(origin + QPointF(1, 1)))) {
        say(tr("A board has at most %L1 cells.").arg(limits::boardCells));
    }
}

std::optional<Gadget> GridEditor::copySelection() const {
    const std::optional<CellBox>& box = selection_->box();
    if (!box) {
        return std::nullopt;
    }
    Gadget fragment{&model().game(), {}, copyFragment(model().board(), *box), {}};
    for (const StampedPart& part : model().document().parts) {
        if (std::ranges::all_of(part.elements, [this](ElementId at) { return isSelected(at); })) {
            fragment.parts.push_back(withElementsMoved(part, [corner = box->corner](ElementId at) {
                return ElementId::of(at.cell() - corner);
            }));
        }
    }
    return fragment;
}

void GridEditor::selectAll() {
    selectButton_->click();
    selection_->select(CellBox{{}, model().board().extent()});
}

void GridEditor::selectNothing() {
    selection_->select(std::nullopt);
}

void GridEditor::selectPart(const StampedPart& part) {
    selectButton_->click();
    selection_->select(boxOfPart(part));
}

void GridEditor::deleteSelection() {
    selection_->erase();
}

void GridEditor::fillSelection() {
    if (const std::optional<CellBox> box = selection_->box()) {
        std::vector<Cell> cells = boxCells(*box);
        if (std::holds_alternative<Piece>(paint_)) {
            cells.resize(std::min(cells.size(), mostPiecesAtOnce));
        }
        model().edit(tr("Fill"),
                     [&](BoardEdit& edit) { paintCells(edit, model().palette(), cells, paint_); });
    }
}

void GridEditor::reorient(Reorientation how) {
    const std::optional<CellBox> box = selection_->box();
    if (box && box->extent != model().board().extent()) {
        selection_->reorient(how);
        return;
    }
    Attachments moved = model().attachments();
    model().restroke([&](BoardEdit& edit) { reorientGrid(edit, model().game(), moved, how); });
    model().endStroke(nameOf(how), std::move(moved));
    if (box) {
        selectAll();
    }
}

void GridEditor::pickUp(ElementId element) {
    Paint picked = model().board().ground(element.cell());
    for (const Piece& piece : model().board().stack(element)) {
        if (model().palette()[piece.kind].drawable) {
            picked = Piece{piece.kind, piece.variant};
        }
    }
    const auto* piece = std::get_if<Piece>(&picked);
    const auto offered = std::ranges::find_if(paints_, [&](const Paint& paint) {
        const auto* other = std::get_if<Piece>(&paint);
        if (piece != nullptr) {
            return other != nullptr && other->kind == piece->kind;
        }
        return other == nullptr && std::get<GroundKind>(paint) == std::get<GroundKind>(picked);
    });
    paletteButtons_.button(static_cast<int>(offered - paints_.begin()))->click();
    if (piece != nullptr) {
        paint_ = picked;
        paintVariant_->setCurrentIndex(piece->variant);
    }
}

void GridEditor::addElementActions(QMenu& menu, ElementId element) {
    const Stack& stack = model().board().stack(element);
    menu.addAction(tr("Pick Up as the Brush"), this, [this, element] { pickUp(element); });
    inspector_->addVariantMenus(menu,
                                isSelected(element) ? selectedPieces() : std::vector{element});
    if (std::ranges::any_of(stack, [](const Piece& piece) { return !piece.name.empty(); })) {
        menu.addAction(tr("Rename"), this, [this, element] {
            selectButton_->click();
            selection_->select(CellBox{element.cell(), {1, 1}});
            inspector_->focusName();
        });
    }
    if (isSelected(element)) {
        menu.addAction(tr("Fill with the Brush"), this, &GridEditor::fillSelection);
        return;
    }
    menu.addAction(tr("Erase"), this, [this, element] {
        model().edit(tr("Erase"), [&](BoardEdit& edit) {
            paintCells(edit, model().palette(), {element.cell()}, Eraser());
        });
    });
}

}  // namespace gadgetry
