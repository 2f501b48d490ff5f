#include "widgets/reduction/step_table.hpp"

#include "core/base/id.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

StepTable::StepTable() {
    setObjectName("stepTable");
    setProperty("role", "inset");
    grid_->setContentsMargins(10, 6, 10, 6);
    grid_->setHorizontalSpacing(14);
    grid_->setVerticalSpacing(1);
    hide();
}

void StepTable::showRows(const std::vector<std::vector<Message>>& rows) {
    clearLayout(grid_);
    for (int row = 0; row < countOf(rows); ++row) {
        for (int column = 0; column < countOf(rows[row]); ++column) {
            grid_->addWidget(makeLabel(translated(rows[row][column]), row == 0 ? "strong" : ""),
                             row, column);
        }
    }
    setVisible(!rows.empty());
}

}  // namespace gadgetry
