// What the commands and the menu do on hexes.

#include <algorithm>

#include "widgets/editors/hex_editor.hpp"

namespace gadgetry {

Selection HexEditor::selected() const {
    Selection selection;
    for (const Cell cell : selection_->cells()) {
        selection.insert(selection.end(), ElementId::of(cell));
    }
    return selection;
}

bool HexEditor::isSelected(ElementId element) const {
    return canvas()->overlay().selection.contains(element);
}

std::vector<ElementId> HexEditor::selectedPieces() const {
    std::vector<ElementId> occupied;
    for (const Cell cell : selection_->cells()) {
        if (!model().board().stack(ElementId::of(cell)).empty()) {
            occupied.push_back(ElementId::of(cell));
        }
    }
    return occupied;
}

/// With the middle of its pieces under the pointer.
QPointF HexEditor::originFor(const Board& fragment, QPointF pointer) const {
    const Cell middle = HexPainter::cellAt(HexPainter().bounds(fragment).center());
    return HexPainter::centreOf(HexPainter::cellAt(pointer) - middle);
}

void HexEditor::land(const Gadget& fragment, QPointF origin) {
    selectButton_->click();
    selection_->paste(fragment, HexPainter::cellAt(origin));
}

std::optional<Gadget> HexEditor::copySelection() const {
    if (selection_->cells().empty()) {
        return std::nullopt;
    }
    const HexFragment hexes(model().board(), selection_->cells());
    Gadget fragment{&model().game(), {}, hexes.asBoard(model().palette()), {}};
    for (const StampedPart& part : model().document().parts) {
        if (std::ranges::all_of(part.elements, [this](ElementId at) { return isSelected(at); })) {
            fragment.parts.push_back(withElementsMoved(
                part, [&](ElementId at) { return ElementId::of(at.cell() - hexes.middle()); }));
        }
    }
    return fragment;
}

void HexEditor::selectAll() {
    selectButton_->click();
    selection_->select(filledHexes(model().board(), model().palette()));
}

void HexEditor::selectNothing() {
    selection_->select({});
}

void HexEditor::selectPart(const StampedPart& part) {
    selectButton_->click();
    selection_->select(hexesOf(part));
}

void HexEditor::deleteSelection() {
    Attachments rest = model().attachments();
    std::erase_if(rest.parts, [this](const StampedPart& part) {
        return std::ranges::all_of(part.elements, [this](ElementId at) { return isSelected(at); });
    });
    model().restroke([&](BoardEdit& edit) {
        paintHexes(edit, model().palette(), selection_->cells(), Eraser());
    });
    model().endStroke(tr("Delete"), std::move(rest));
}

void HexEditor::fillSelection() {
    model().edit(tr("Fill"), [&](BoardEdit& edit) {
        paintHexes(edit, model().palette(), selection_->cells(), palette_->paint());
    });
}

void HexEditor::reorient(Reorientation how) {
    const Board& board = model().board();
    const bool isWhole = selection_->cells().empty();
    if (isWhole) {
        // With its empty cells, a hexagon turns about its own middle.
        std::vector<Cell> all = boxCells({board.origin(), board.extent()});
        std::erase_if(all, [&](Cell cell) { return !board.contains(cell); });
        selection_->select(all.empty() ? filledHexes(board, model().palette()) : all);
    }
    selection_->transform(nameOf(how), how == Reorientation::Turn ? turnedOffset : mirroredOffset);
    if (isWhole) {
        selection_->select({});
    }
}

void HexEditor::pickUp(ElementId element) {
    const Stack& stack = model().board().stack(element);
    if (!stack.empty()) {
        palette_->choose(Piece{stack.back().kind, stack.back().variant});
    } else if (model().board().extent().cells() > 0) {
        palette_->choose(model().board().ground(element.cell()));
    }
}

void HexEditor::addElementActions(QMenu& menu, ElementId element) {
    const Board& board = model().board();
    const auto paint = [this, element](const QString& name, const Paint& with, Stacking stacking) {
        model().edit(name, [&](BoardEdit& edit) {
            paintHexes(edit, model().palette(), {element.cell()}, with, stacking);
        });
    };
    if (board.stack(element).empty() &&
        (board.extent().cells() == 0 ||
         board.ground(element.cell()) == model().palette().clearGround())) {
        menu.addAction(tr("Draw Here"), this,
                       [=, this] { paint(tr("Brush"), palette_->paint(), Stacking::Replace); });
        return;
    }
    menu.addAction(tr("Pick Up as the Brush"), this, [this, element] { pickUp(element); });
    inspector_->addVariantMenus(menu,
                                isSelected(element) ? selectedPieces() : std::vector{element});
    if (isSelected(element)) {
        menu.addAction(tr("Fill with the Brush"), this, &HexEditor::fillSelection);
    } else {
        menu.addAction(tr("Erase"), this, [=] { paint(tr("Erase"), Eraser(), Stacking::OnTop); });
    }
}

}  // namespace gadgetry
