#pragma once

#include "widgets/document/document_model.hpp"
#include "widgets/formula/formula_field.hpp"

namespace gadgetry {

enum class FormulaRole : std::uint8_t { Position, Source };

/// Keeps what is typed in the field as the model's draft, and shows the draft that the document
/// came with. Call it once the field shows its formula.
void bindDraft(FormulaField& field, DocumentModel& model, FormulaRole role);

}  // namespace gadgetry
