#include "widgets/lab/contract_strip.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

ContractStrip::ContractStrip(GadgetLab& lab)
    : lab_(lab),
      heading_(makeLabel({}, "section")),
      view_(new ContractView),
      legend_(makeLabel({}, "small")) {
    setProperty("role", "bar");
    heading_->setObjectName("contractHeading");
    heading_->setToolTip(asToolTip(translated(lab.workbench().options().legend)));
    view_->setObjectName("contractPicture");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 4);
    layout->setSpacing(0);
    layout->addWidget(heading_);
    layout->addWidget(scrolling(view_), 1);
    layout->addWidget(legend_);
    connect(&lab, &GadgetLab::changed, this, &ContractStrip::refresh);
    refresh();
}

void ContractStrip::refresh() {
    // The last picture stays up meanwhile, so that drawing does not make it flicker.
    if (lab_.isChecking()) {
        heading_->setText(tr("Checking…"));
        return;
    }
    const std::shared_ptr<const GadgetReport>& report = lab_.report();
    const std::optional<Machine>& behaviour = lab_.behaviour();
    const Result<ContractPicture> picture = guarded([&] {
        if (report && !lab_.gadget().design.hasContract()) {
            refuse(report->reason);
        }
        if (report) {
            return pictureContract(lab_.gadget(), *report);
        }
        if (lab_.withholdsChecks()) {
            return pictureContract(lab_.gadget(), lab_.gadget().design.contract);
        }
        if (!behaviour) {
            refuse(lab_.whyNotCheckable());
        }
        return pictureContract(lab_.gadget(), numbered(*behaviour));
    });
    heading_->setText(report || !picture || lab_.withholdsChecks()
                          ? tr("Contract: what the gadget must do, seen from its ports")
                          : tr("The contract does not fit. This is what the gadget does"));
    if (!lab_.gadget().design.hasContract()) {
        heading_->setText(tr("Behaviour: what the gadget does, seen from its ports"));
    }
    legend_->setText(picture ? legendOf(*picture) : QString());
    if (picture) {
        view_->showPicture(*picture);
    } else {
        view_->showText(translated(picture.error().cause));
    }
}

QString ContractStrip::legendOf(const ContractPicture& picture) const {
    using Mark = ContractPicture::Mark;
    QStringList sentences;
    if (picture.stateNames.size() > 1) {
        sentences << tr(
            "A box is a state. An arrow is a way through, and its label the next state.");
    } else if (!picture.boxes.empty()) {
        sentences << (picture.boxes.front().ways.empty() ? tr("There is no way through.")
                                                         : tr("An arrow is a way through."));
    }
    if (picture.count(Mark::Allowed) > 0 && !picture.table) {
        sentences << tr("Dashed or grey: allowed, but not demanded.");
    }
    if (picture.count(Mark::Forbidden) > 0) {
        sentences << tr("✕ The gadget allows this, and must not.");
    }
    if (picture.count(Mark::Missing) > 0) {
        sentences << tr("? The gadget fails to offer this.");
    }
    if (lab_.report() && lab_.report()->status == CheckStatus::Accepted) {
        sentences << tr("The check found no difference.");
    }
    return sentences.join(' ');
}

}  // namespace gadgetry
