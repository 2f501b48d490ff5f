#pragma once

#include "widgets/page/page.hpp"

namespace gadgetry {

/// Draw, for a document that is a formula: the field, and the formula in large type.
class FormulaEditor final : public Page {
    Q_OBJECT

public:
    explicit FormulaEditor(DocumentModel& model);
};

}  // namespace gadgetry
