#include "widgets/reduction/weights_panel.hpp"

#include <algorithm>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

QLayout* makeWeightBar(const Weight& weight, std::int64_t mostCells) {
    constexpr int whole = 1000;
    const auto share =
        static_cast<int>(whole * std::max<std::int64_t>(0, weight.cells) / mostCells);
    auto* bar = new QFrame;
    bar->setProperty("role", "weight");
    bar->setFixedHeight(8);
    auto* row = new QHBoxLayout;
    row->addWidget(bar, std::max(1, share));
    row->addStretch(whole - share);
    return row;
}

}  // namespace

WeightsPanel::WeightsPanel() {
    setObjectName("weights");
    setProperty("role", "panel");
    setFixedWidth(200);
    rows_->setContentsMargins(10, 6, 10, 6);
    rows_->setSpacing(1);
    hide();
}

void WeightsPanel::showWeights(const std::vector<Weight>& weights) {
    setVisible(!weights.empty());
    clearLayout(rows_);
    if (weights.empty()) {
        return;
    }
    auto* content = new QWidget;
    auto* lines = new QVBoxLayout(content);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(1);
    lines->addWidget(makeLabel(tr("Territories round the grid"), "section"));
    const std::int64_t most =
        std::max<std::int64_t>(1, std::ranges::max(weights, {}, &Weight::cells).cells);
    for (const Weight& weight : weights) {
        const QString size = weight.count == 1 ? tr("%1: %L2 cells") : tr("%1: %L2 cells each");
        lines->addSpacing(4);
        lines->addWidget(
            makeLabel(size.arg(QString::fromStdString(weight.label)).arg(weight.cells)));
        lines->addLayout(makeWeightBar(weight, most));
        lines->addWidget(makeLabel(translated(weight.meaning), "small"));
    }
    lines->addStretch();
    rows_->addWidget(scrolling(content));
}

}  // namespace gadgetry
