#include "widgets/editors/carried_ports.hpp"

namespace gadgetry {

CarriedPorts::CarriedPorts(const DocumentModel& model, const std::function<bool(Cell)>& isSelected,
                           Cell origin)
    : design_(model.document().design), freedom_(model.freedom()) {
    const auto note = [&](ElementId element) {
        if (isSelected(element.cell())) {
            offsets_[element] = element.cell() - origin;
        }
    };
    std::ranges::for_each(model.design().ports, note, &Port::at);
    for (const auto& [mark, elements] : model.design().marks) {
        std::ranges::for_each(elements, note);
    }
    std::ranges::for_each(freedom_.region, note);
}

void CarriedPorts::transform(const std::function<Cell(Cell)>& move) {
    for (auto& [element, offset] : offsets_) {
        offset = move(offset);
    }
}

void CarriedPorts::endStroke(DocumentModel& model, const QString& name, Cell origin) const {
    if (!design_) {
        model.endStroke(name);
        return;
    }
    const auto placeOf = [&](ElementId element) {
        const auto carried = offsets_.find(element);
        return carried == offsets_.end() ? element : ElementId::of(origin + carried->second);
    };
    const auto isCovered = [&](const Port& port) {
        return !offsets_.contains(port.at) &&
               std::ranges::count(design_->ports, port.at,
                                  [&](const Port& other) { return placeOf(other.at); }) > 1;
    };
    Design design = *design_;
    std::erase_if(design.ports, isCovered);
    Freedom freedom{{}, freedom_.allowed};
    for (const ElementId element : freedom_.region) {
        freedom.region.insert(placeOf(element));
    }
    model.endStroke(name, withElementsMoved(design, placeOf), freedom);
}

}  // namespace gadgetry
