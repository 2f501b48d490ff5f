#include "widgets/editors/carried_attachments.hpp"

#include <algorithm>

#include "core/gadget/parts.hpp"

namespace gadgetry {
namespace {

StampedPart shiftedPart(const StampedPart& part, Cell shift) {
    return withElementsMoved(part,
                             [shift](ElementId at) { return ElementId::of(at.cell() + shift); });
}

}  // namespace

CarriedAttachments::CarriedAttachments(const DocumentModel& model,
                                       const std::function<bool(Cell)>& isSelected, Cell origin)
    : staying_(model.attachments()) {
    moveDesign(staying_, [&](ElementId element) {
        if (isSelected(element.cell())) {
            offsets_[element] = element.cell() - origin;
        }
        return element;
    });
    std::size_t rank = 0;
    for (const StampedPart& part : std::exchange(staying_.parts, {})) {
        if (std::ranges::all_of(part.elements, isSelected, &ElementId::cell)) {
            parts_.push_back(shiftedPart(part, Cell() - origin));
            ranks_.push_back(rank);
        } else {
            staying_.parts.push_back(part);
        }
        ++rank;
    }
}

CarriedAttachments::CarriedAttachments(const DocumentModel& model,
                                       const std::vector<StampedPart>& parts, Cell origin)
    : staying_(model.attachments()) {
    std::vector<StampedPart> all = staying_.parts;
    for (StampedPart part : parts) {
        part.name = freshPartName(all, part.name);
        ranks_.push_back(all.size());
        all.push_back(part);
        parts_.push_back(shiftedPart(part, Cell() - origin));
    }
}

void CarriedAttachments::transform(const std::function<Cell(Cell)>& move) {
    for (auto& [element, offset] : offsets_) {
        offset = move(offset);
    }
    for (StampedPart& part : parts_) {
        part =
            withElementsMoved(part, [&](ElementId at) { return ElementId::of(move(at.cell())); });
    }
}

void CarriedAttachments::endStroke(DocumentModel& model, const QString& name, Cell origin) const {
    const auto placeOf = [&](ElementId element) {
        const auto carried = offsets_.find(element);
        return carried == offsets_.end() ? element : ElementId::of(origin + carried->second);
    };
    Attachments moved = staying_;
    moved.annotations = model.document().annotations;
    if (moved.design) {
        const std::vector<Port> ports = moved.design->ports;
        std::erase_if(moved.design->ports, [&](const Port& port) {
            return !offsets_.contains(port.at) &&
                   std::ranges::count(ports, port.at,
                                      [&](const Port& other) { return placeOf(other.at); }) > 1;
        });
    }
    moveDesign(moved, placeOf);
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        moved.parts.insert(moved.parts.begin() + static_cast<std::ptrdiff_t>(ranks_[index]),
                           shiftedPart(parts_[index], origin));
    }
    model.endStroke(name, std::move(moved));
}

}  // namespace gadgetry
