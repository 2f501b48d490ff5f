#pragma once

#include "core/gadget/freedom.hpp"
#include "core/gadget/gadget.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// The ports, marks and free cells that lay in a selection when it was picked up. They go where it
/// goes, and those that it covers on its way come back when it moves on.
class CarriedPorts {
public:
    CarriedPorts() = default;
    /// Offsets count from `origin`.
    CarriedPorts(const DocumentModel& model, const std::function<bool(Cell)>& isSelected,
                 Cell origin);

    void transform(const std::function<Cell(Cell)>& move);
    /// Ends the model's stroke, with the selection's origin now there.
    void endStroke(DocumentModel& model, const QString& name, Cell origin) const;

private:
    /// As they were before anything was carried.
    std::optional<Design> design_;
    Freedom freedom_;
    std::map<ElementId, Cell> offsets_;
};

}  // namespace gadgetry
