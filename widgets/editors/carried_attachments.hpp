#pragma once

#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// The ports, marks, free cells and whole parts that lay in a selection when it was picked up. They
/// go where it goes, and those that it covers on its way come back when it moves on.
class CarriedAttachments {
public:
    CarriedAttachments() = default;
    /// Offsets count from `origin`.
    CarriedAttachments(const DocumentModel& model, const std::function<bool(Cell)>& isSelected,
                       Cell origin);
    /// For a fragment that is new to the board, and brings these parts.
    CarriedAttachments(const DocumentModel& model, const std::vector<StampedPart>& parts,
                       Cell origin);

    void transform(const std::function<Cell(Cell)>& move);
    /// Ends the model's stroke, with the selection's origin now there.
    void endStroke(DocumentModel& model, const QString& name, Cell origin) const;

private:
    /// As they were before anything was carried, but without the carried parts.
    Attachments staying_;
    std::map<ElementId, Cell> offsets_;
    /// Their elements are offsets.
    std::vector<StampedPart> parts_;
    /// Where each of them belongs among the others, since that gives a part its colour.
    std::vector<std::size_t> ranks_;
};

}  // namespace gadgetry
