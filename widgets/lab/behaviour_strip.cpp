#include "widgets/lab/behaviour_strip.hpp"

#include <QGridLayout>

#include "widgets/common/text.hpp"

namespace gadgetry {

BehaviourStrip::BehaviourStrip(GadgetLab& lab)
    : lab_(lab), contract_(new StateDiagram), found_(new StateDiagram) {
    setProperty("role", "bar");
    contract_->setObjectName("contractDiagram");
    found_->setObjectName("foundDiagram");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 6, 12, 4);
    grid->setVerticalSpacing(0);
    grid->addWidget(makeLabel(tr("Contract"), "section"), 0, 0);
    grid->addWidget(makeLabel(tr("Found under the real rules"), "section"), 0, 1);
    grid->addWidget(contract_, 1, 0);
    grid->addWidget(found_, 1, 1);
    grid->addWidget(makeLabel(tr("%1 Dashed arrows are allowed, but not demanded.")
                                  .arg(translated(lab.workbench().options().legend)),
                              "small"),
                    2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    connect(&lab, &GadgetLab::changed, this, &BehaviourStrip::refresh);
    refresh();
}

void BehaviourStrip::refresh() {
    const std::shared_ptr<const GadgetReport>& report = lab_.report();
    if (std::exchange(shown_, report) == report && report) {
        return;
    }
    if (!report) {
        found_->showText(lab_.isChecking()
                             ? tr("Checking…")
                             : tr("The behaviour appears here once the gadget can be checked."));
        if (const std::optional<Machine>& behaviour = lab_.behaviour()) {
            found_->showDiagram({*behaviour});
        }
        if (!lab_.isChecking()) {
            contract_->showText(translated(lab_.whyNotCheckable()));
        }
        return;
    }
    contract_->showDiagram(report->contract);
    if (report->status == CheckStatus::OutOfBudget) {
        found_->showText(tr("Not known yet."));
    } else if (const std::optional<Machine>& behaviour = lab_.behaviour();
               behaviour && report->rigs == 0) {
        found_->showDiagram({*behaviour});
    } else {
        found_->showDiagram(report->found, contract_->places());
    }
}

}  // namespace gadgetry
