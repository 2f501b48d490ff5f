#include "widgets/lab/search_panel.hpp"

#include <QMenu>

#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/lab/material_picker.hpp"

namespace gadgetry {

SearchPanel::SearchPanel(DocumentModel& model, GadgetSearch& search)
    : model_(model),
      search_(search),
      layout_(new QVBoxLayout(this)),
      region_(makeLabel({}, "section")),
      headline_(makeLabel()),
      reason_(makeLabel()),
      progress_(makeLabel({}, "small")) {
    layout_->setContentsMargins(14, 8, 14, 12);
    addRegion();
    addMaterials();
    addSearch();
    layout_->addStretch();
    connect(&search, &GadgetSearch::changed, this, &SearchPanel::showVerdict);
    connect(&model, &DocumentModel::edited, this, &SearchPanel::showRegion);
    showRegion();
    showVerdict();
}

void SearchPanel::addRegion() {
    region_->setObjectName("freeRegion");
    layout_->addWidget(region_);
    auto* row = new QHBoxLayout;
    row->addWidget(
        makeButton("markFree", tr("Mark region"), this, [this] { emit freeToolRequested(); }));
    row->addWidget(clear_ = makeButton("clearFree", tr("Clear"), this, [this] {
                       Freedom freedom = model_.freedom();
                       freedom.region.clear();
                       model_.editFreedom(tr("Clear the free region"), freedom);
                   }));
    layout_->addLayout(row);
}

void SearchPanel::addMaterials() {
    if (!materialsOf(model_.palette(), model_.board()).empty()) {
        layout_->addWidget(makeLabel(tr("Allowed there"), "section"));
        layout_->addWidget(new MaterialPicker(model_));
    }
}

void SearchPanel::addSearch() {
    using Aim = GadgetSearch::Aim;
    complete_ = makeButton("completeGadget", tr("Complete"), this,
                           [this] { search_.start(Aim::Complete); });
    complete_->setProperty("role", "primary");
    complete_->setToolTip(tr("Fill the free region so that the gadget meets its contract"));
    shrink_ =
        makeButton("shrinkGadget", tr("Shrink"), this, [this] { search_.start(Aim::Shrink); });
    shrink_->setToolTip(tr("Look for a smaller gadget with the same contract"));
    stop_ = makeButton("stopSearch", tr("Stop"), this, [this] { search_.stop(); });
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {complete_, shrink_, stop_}) {
        row->addWidget(button);
    }
    layout_->addSpacing(4);
    layout_->addLayout(row);

    headline_->setObjectName("searchVerdict");
    reason_->setObjectName("searchReason");
    take_ = makeButton("takeResult", tr("Take the result"), this, [this] { search_.take(); });
    take_->setProperty("role", "primary");
    examples_ = new QPushButton(tr("Try an example"));
    examples_->setObjectName("searchExamples");
    auto* menu = new QMenu(examples_);
    examples_->setMenu(menu);
    for (const Document& example : gadgetsToComplete(model_.catalog())) {
        menu->addAction(asButtonText(titleOf(example)), this,
                        [this, example] { emit documentRequested(example); });
    }
    auto* card = new QFrame;
    card->setProperty("role", "inset");
    auto* lines = new QVBoxLayout(card);
    lines->setSpacing(4);
    for (QWidget* line :
         std::initializer_list<QWidget*>{headline_, take_, reason_, progress_, examples_}) {
        lines->addWidget(line);
    }
    layout_->addWidget(card);
}

void SearchPanel::showRegion() {
    const int places = countOf(model_.freedom().region);
    region_->setText(tr("Free region: %L1").arg(places));
    clear_->setEnabled(places > 0);
}

void SearchPanel::say(const QString& headline, const char* role, const QString& reason) {
    headline_->setText(headline);
    headline_->setVisible(!headline.isEmpty());
    if (headline_->property("role") != role) {
        setRole(headline_, role);
    }
    reason_->setText(reason);
}

void SearchPanel::showVerdict() {
    const completion::Conclusion* conclusion = search_.conclusion();
    const bool running = search_.isRunning();
    const bool idle = !running && conclusion == nullptr;
    complete_->setVisible(!running);
    shrink_->setVisible(!running);
    stop_->setVisible(running);
    take_->setVisible(conclusion != nullptr && conclusion->gadget);
    examples_->setVisible(idle);
    progress_->setVisible(!idle);
    progress_->setText(
        tr("Candidates: %L1 · %L2 s").arg(search_.candidates()).arg(search_.seconds(), 0, 'f', 1));
    if (conclusion != nullptr) {
        showConclusion(*conclusion);
    } else if (running) {
        say(tr("Searching…"), "strong",
            search_.aim() == GadgetSearch::Aim::Shrink
                ? tr("Stop at any time to get the smallest so far.")
                : tr("Each candidate is checked under the real rules, and the search learns from "
                     "its failure."));
    } else if (!search_.whyNot().empty()) {
        say(tr("Not ready"), "strong", translated(search_.whyNot()));
    } else {
        say({}, "strong",
            model_.freedom().region.empty()
                ? tr("Press Mark region, and drag over the part of the board that the search may "
                     "fill. "
                     "The ports and the contract are under Check.")
                : tr("Complete fills the free region so that the gadget meets the contract under "
                     "Check. Everything else stays as it is."));
    }
}

void SearchPanel::showConclusion(const completion::Conclusion& conclusion) {
    const bool shrinks = search_.aim() == GadgetSearch::Aim::Shrink;
    const QString reason = translated(conclusion.reason);
    if (conclusion.gadget) {
        say(shrinks ? tr("✓ From size %L1 to %L2")
                          .arg(completion::sizeOf(model_.board(), model_.palette()))
                          .arg(completion::sizeOf(conclusion.gadget->board, model_.palette()))
                    : tr("✓ Found and checked"),
            "passed", reason);
    } else if (conclusion.ending == completion::Ending::NoneExists) {
        say(shrinks ? tr("None is smaller here") : tr("None exists in this region"), "strong",
            reason);
    } else {
        say(tr("Unknown"), "strong", reason);
    }
}

}  // namespace gadgetry
