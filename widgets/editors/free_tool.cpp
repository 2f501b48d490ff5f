#include "widgets/editors/free_tool.hpp"

#include "core/board/edit/hex_edits.hpp"
#include "core/lab/completion/task.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void FreeTool::press(const Pointer& pointer) {
    first_.reset();
    drag(pointer);
}

void FreeTool::drag(const Pointer& pointer) {
    if (!pointer.element || pointer.element->kind == ElementKind::Edge ||
        !holdsElement(model_.board(), *pointer.element)) {
        return;
    }
    const ElementId last = first_ ? last_ : *pointer.element;
    last_ = *pointer.element;
    const ElementId first = first_.value_or(*pointer.element);
    first_ = first;
    const Selection& before = model_.freedom().region;
    Selection& shown = canvas_.overlay().free;
    const auto mark = [&](ElementId element) {
        if (before.contains(first)) {
            shown.erase(element);
        } else if (countOf(shown) < completion::mostFreeCells) {
            shown.insert(element);
        }
    };
    if (model_.board().kind() == BoardKind::Grid) {
        shown = before;
        for (const Cell cell : boxCells(CellBox::spanning(first.cell(), pointer.element->cell()))) {
            mark(ElementId::of(cell));
        }
    } else if (model_.board().kind() == BoardKind::Hex) {
        for (const Cell cell : hexLine(last.cell(), pointer.element->cell())) {
            mark(ElementId::of(cell));
        }
    } else {
        mark(*pointer.element);
    }
    canvas_.update();
}

void FreeTool::release(const Pointer& /*pointer*/) {
    Freedom freedom = model_.freedom();
    freedom.region = canvas_.overlay().free;
    model_.editFreedom(translated(msg("editor", "Mark the free region")), freedom);
}

void FreeTool::cancel() {
    canvas_.overlay().free = model_.freedom().region;
    canvas_.update();
}

}  // namespace gadgetry
