#include "widgets/lab/lab_panel.hpp"

#include <QCheckBox>
#include <QInputDialog>
#include <QMenu>

#include "core/gadget/standard_contracts.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/common/wrapping.hpp"
#include "widgets/lab/contract_dialog.hpp"
#include "widgets/lab/port_list.hpp"
#include "widgets/library/own_gadgets.hpp"

namespace gadgetry {

LabPanel::LabPanel(DocumentModel& model, GadgetLab& lab)
    : model_(model),
      lab_(lab),
      layout_(new QVBoxLayout(this)),
      headline_(makeLabel()),
      reason_(makeLabel()),
      progress_(makeLabel({}, "small")),
      contracts_(new WrappingComboBox),
      demands_(makeLabel({}, "muted")),
      saved_(makeLabel()) {
    layout_->setContentsMargins(14, 8, 14, 8);
    addVerdict();
    addContract();
    layout_->addWidget(makeLabel(tr("Ports"), "section"));
    layout_->addWidget(new PortList(model));
    addUses();
    layout_->addStretch();
    connect(&lab, &GadgetLab::changed, this, &LabPanel::showVerdict);
    connect(&model, &DocumentModel::edited, this, &LabPanel::showContract);
    connect(&lab, &GadgetLab::progressed, this, [this](qint64 states, double seconds) {
        progress_->setText(tr("States: %L1 · %L2 s").arg(states).arg(seconds, 0, 'f', 1));
        progress_->show();
    });
    showVerdict();
    showContract();
}

void LabPanel::addVerdict() {
    auto* row = new QHBoxLayout;
    QPushButton* check = makeButton("checkGadget", tr("Check"), this, [this] { lab_.check(); });
    check->setProperty("role", "primary");
    row->addWidget(check);
    row->addWidget(stop_ = makeButton("stop", tr("Stop"), this, [this] { lab_.stop(); }));
    layout_->addLayout(row);

    headline_->setObjectName("gadgetVerdict");
    reason_->setObjectName("gadgetReason");
    auto* card = new QFrame;
    card->setProperty("role", "inset");
    auto* room = new QHBoxLayout(card);
    // Room for most verdicts, so that the controls below hold still.
    room->addStrut(130);
    auto* lines = new QVBoxLayout;
    room->addLayout(lines);
    lines->setSpacing(4);
    for (QLabel* label : {headline_, reason_, progress_}) {
        lines->addWidget(label);
    }
    lines->addWidget(showPlay_ =
                         makeButton("showPlay", {}, this, [this] { emit playRequested(); }));
    lines->addStretch();
    layout_->addWidget(card);
}

void LabPanel::addContract() {
    contracts_->setObjectName("contracts");
    contracts_->setAccessibleName(tr("Contract"));
    for (const StandardContract contract : lab_.workbench().options().contracts) {
        contracts_->addItem(translated(entryOf(contract).name));
    }
    contracts_->addItem(tr("Its own"));
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(tr("Contract"), "section"), 1);
    QPushButton* edit = makeButton("editContract", tr("Edit…"), this, [this] { stateContract(); });
    edit->setProperty("role", "link");
    row->addWidget(edit);
    layout_->addLayout(row);
    layout_->addWidget(contracts_);
    layout_->addWidget(demands_);
    connect(contracts_, &QComboBox::activated, this, &LabPanel::chooseContract);
    for (const ShapeCondition& condition : lab_.workbench().conditions()) {
        addCondition(condition);
    }
}

void LabPanel::addCondition(const ShapeCondition& condition) {
    auto* box = new QCheckBox(asButtonText(translated(condition.name)));
    box->setObjectName("condition " + QString::fromStdString(condition.key));
    box->setToolTip(asToolTip(translated(condition.help)));
    const auto show = [this, box, condition] {
        box->setChecked(condition.binds(model_.design()));
        box->setEnabled(!condition.isImplied(model_.design()));
    };
    connect(&model_, &DocumentModel::edited, box, show);
    connect(box, &QCheckBox::clicked, this, [this, key = condition.key] {
        Design design = model_.design();
        if (design.conditions.erase(key) == 0) {
            design.conditions.insert(key);
        }
        model_.editDesign(tr("Change a condition"), design);
    });
    show();
    layout_->addWidget(box);
}

void LabPanel::addUses() {
    layout_->addSpacing(6);
    layout_->addWidget(
        makeButton("saveGadget", tr("Save to the library…"), this, [this] { saveToLibrary(); }));
    layout_->addWidget(saved_);
    saved_->hide();
    auto* use = new QPushButton(tr("Stand in for"));
    use->setObjectName("standIn");
    use->setToolTip(tr("Build a reduction with this gadget in the place of a built-in one"));
    auto* menu = new QMenu(use);
    use->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        std::set<std::string> offered;
        for (const Route& route : model_.catalog().routes()) {
            for (const KitRole* role : route.replaceableRoles()) {
                const Gadget& builtIn = *role->builtIn;
                const std::string& id = builtIn.id;
                if (route.faulty || builtIn.game != lab_.gadget().game ||
                    !offered.insert(id).second) {
                    continue;
                }
                const QString pattern = builtIn.design.contract == model_.design().contract
                                            ? tr("%1 (same contract)")
                                            : tr("%1 (another contract; ports: %2)");
                QAction* action = menu->addAction(
                    asButtonText(QString(pattern)
                                     .replace("%2", QString::number(builtIn.design.ports.size()))
                                     .arg(titleOf(builtIn))),
                    this, [this, &route, id] {
                        emit standInChosen(
                            &route,
                            {.standIns = {{id, std::make_shared<const Gadget>(lab_.gadget())}}});
                    });
                action->setEnabled(builtIn.design.ports.size() == model_.design().ports.size());
            }
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("No reduction takes gadgets of this game"))->setEnabled(false);
        }
    });
    layout_->addWidget(use);
}

void LabPanel::saveToLibrary() {
    Gadget gadget = lab_.gadget();
    bool accepted = false;
    const QString title =
        QInputDialog::getText(this, tr("Save"), tr("The gadget's name in your library:"),
                              QLineEdit::Normal, titleOf(gadget), &accepted)
            .trimmed();
    if (!accepted || title.isEmpty()) {
        return;
    }
    gadget.title = title.toStdString();
    gadget.design.broken = false;
    const Status saved = saveOwnGadget(model_.catalog(), gadget);
    saved_->setText(saved ? tr("✓ It is in the library now.")
                          : translated(saved.error().describe()));
    setRole(saved_, saved ? "good" : "bad");
    saved_->show();
}

void LabPanel::chooseContract(int index) {
    const std::vector<StandardContract>& standard = lab_.workbench().options().contracts;
    if (index == countOf(standard)) {
        stateContract();
        showContract();
        return;
    }
    Design design = model_.design();
    design.contract = standard[index];
    model_.editDesign(tr("Change the contract"), design);
}

void LabPanel::stateContract() {
    auto* dialog = new ContractDialog(lab_, this);
    connect(dialog, &ContractDialog::contractChosen, this, [this](const Contract& contract) {
        Design design = model_.design();
        design.contract = contract;
        model_.editDesign(tr("Change the contract"), design);
    });
    dialog->open();
}

void LabPanel::showContract() {
    saved_->hide();
    const Contract& contract = model_.design().contract;
    const std::vector<StandardContract>& offered = lab_.workbench().options().contracts;
    const auto* standard = std::get_if<StandardContract>(&contract);
    contracts_->setCurrentIndex(static_cast<int>(
        (standard != nullptr ? std::ranges::find(offered, *standard) : offered.end()) -
        offered.begin()));
    if (standard != nullptr) {
        demands_->setText(
            translated(describe(*standard, lab_.workbench().interfaceOf(lab_.gadget()))));
    } else {
        demands_->setText(tr("As the picture under the drawing shows."));
    }
}

void LabPanel::showVerdict() {
    const std::shared_ptr<const GadgetReport>& report = lab_.report();
    const auto say = [this](const QString& headline, const char* role, const QString& reason) {
        headline_->setText(headline);
        setRole(headline_, role);
        reason_->setText(reason);
        reason_->setVisible(!reason.isEmpty());
    };
    stop_->setEnabled(lab_.isChecking());
    showPlay_->setVisible(report && report->status != CheckStatus::OutOfBudget);
    showPlay_->setText(report && report->status == CheckStatus::Accepted
                           ? tr("▶ Show how it works")
                           : tr("▶ Show how it fails"));
    progress_->setVisible(report && report->status == CheckStatus::Accepted);
    if (!report) {
        say(lab_.isChecking() ? tr("Checking…") : tr("Not ready"), "headline",
            lab_.isChecking() ? QString() : translated(lab_.whyNotCheckable()));
    } else if (report->status == CheckStatus::Accepted) {
        say(tr("✓ Meets its contract"), "passed", translated(report->reason));
        progress_->setText(tr("States explored: %L1").arg(report->states));
    } else if (report->status == CheckStatus::Rejected) {
        say(tr("✕ Fails"), "failed", translated(report->reason));
    } else {
        say(tr("Unknown"), "headline",
            lab_.needsFullCheck()
                ? tr("This gadget is too large to check as you draw. Press Check.")
                : translated(report->reason));
    }
}

}  // namespace gadgetry
