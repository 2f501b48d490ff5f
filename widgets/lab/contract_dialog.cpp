#include "widgets/lab/contract_dialog.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRegularExpression>

#include "core/base/text.hpp"
#include "core/gadget/standard_contracts.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

/// More rows than this are no small table, and would be slow to build.
constexpr std::size_t mostRows = 150;

QString linesOf(const std::map<std::string, std::string>& formulas) {
    QStringList lines;
    for (const auto& [name, formula] : formulas) {
        lines << QString::fromStdString(eventText(name)) + ": " + QString::fromStdString(formula);
    }
    return lines.join('\n');
}

std::map<std::string, std::string> formulasOf(const QPlainTextEdit& field) {
    std::map<std::string, std::string> formulas;
    for (const QString& line : field.toPlainText().split('\n')) {
        if (line.contains(':')) {
            formulas[typedEvent(line.section(':', 0, 0).toStdString())] =
                line.section(':', 1).trimmed().toStdString();
        } else if (!line.trimmed().isEmpty()) {
            refuse(msg("lab", "Each line is a name, a colon and a condition."));
        }
    }
    return formulas;
}

}  // namespace

ContractDialog::ContractDialog(const GadgetLab& lab, QWidget* parent)
    : QDialog(parent),
      gadget_(lab.gadget()),
      ports_(lab.workbench().interfaceOf(lab.gadget())),
      tabs_(new QTabWidget),
      table_(new ContractTable(
          ports_, ports_.ways.size() + ports_.switches.size() < lab.gadget().design.ports.size())),
      diagram_(new ContractView),
      remark_(makeLabel()) {
    setWindowTitle(tr("State the Contract"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(860, 680).boundedTo(parent->window()->size() * 0.92));
    tabs_->addTab(makeTablePage(lab), tr("Table"));
    tabs_->addTab(makeRulePage(), tr("Rule"));
    tabs_->setTabVisible(
        1, !ports_.switches.empty() || std::holds_alternative<Rule>(lab.gadget().design.contract));
    diagram_->setObjectName("editableDiagram");
    diagram_->makeEditable();

    auto* card = new QFrame;
    card->setProperty("role", "card");
    (new QVBoxLayout(card))->addWidget(scrolling(diagram_));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Use this contract"), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("useContract");
    accept_->setProperty("role", "primary");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs_, 1);
    layout->addWidget(card, 1);
    layout->addWidget(remark_);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (const Result<Contract> chosen = contract()) {
            emit contractChosen(*chosen);
            accept();
        }
    });
    connect(diagram_, &ContractView::dragged, this,
            [this](MachineState from, std::optional<MachineState> to) {
                const auto nameOf = [this](MachineState state) {
                    return QString::fromStdString(diagram_->picture().stateNames[state.value]);
                };
                if (tabs_->currentIndex() == 0) {
                    table_->addTransition(nameOf(from), to ? nameOf(*to) : QString());
                }
            });
    showContract(lab.gadget().design.contract);
    connect(tabs_, &QTabWidget::currentChanged, this, &ContractDialog::refresh);
    connect(table_, &ContractTable::changed, this, &ContractDialog::refresh);
    for (QLineEdit* field : {holds_, hidden_}) {
        connect(field, &QLineEdit::textChanged, this, &ContractDialog::refresh);
    }
    for (QPlainTextEdit* field : {guards_, passes_}) {
        connect(field, &QPlainTextEdit::textChanged, this, &ContractDialog::refresh);
    }
    refresh();
}

QWidget* ContractDialog::makeTablePage(const GadgetLab& lab) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(table_);
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addWidget(makeButton("addTransition", tr("Add a transition"), this, [this] {
        table_->addTransition(table_->firstState(), table_->firstState());
    }));
    row->addWidget(
        makeButton("clearContract", tr("Clear"), this, [this] { table_->showMachine({}); }));
    const Machine found = numbered(lab.behaviour().value_or(Machine()));
    QPushButton* copy = makeButton("copyFound", tr("Start from what was found"), this,
                                   [this, found] { table_->showMachine(found); });
    copy->setEnabled(!found.transitions.empty() && found.transitions.size() <= mostRows);
    row->addWidget(copy);
    row->addStretch();
    return page;
}

QWidget* ContractDialog::makeRulePage() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(makeLabel(tr("Formulas over the signals (%1), each true while it is on. One "
                              "signal or hidden bit changes at a time.")
                               .arg(QString::fromStdString(joined(ports_.switches, ", "))),
                           "muted"));
    form->addRow(tr("Always true"), holds_ = new QLineEdit("true"));
    form->addRow(tr("Hidden bits"), hidden_ = new QLineEdit);
    form->addRow(tr("Changes only while"), guards_ = new QPlainTextEdit);
    form->addRow(tr("Possible while"), passes_ = new QPlainTextEdit);
    holds_->setObjectName("holds");
    hidden_->setPlaceholderText(tr("none, or names such as: m p"));
    guards_->setPlaceholderText(tr("a line each, such as m: unlock"));
    passes_->setPlaceholderText(tr("a line each, such as a → b: x | y"));
    return page;
}

void ContractDialog::showContract(const Contract& contract) {
    if (const Result<Machine> machine = guarded([&] { return machineOf(contract, ports_); });
        machine && machine->transitions.size() <= mostRows) {
        table_->showMachine(*machine);
    }
    if (const auto* rule = std::get_if<Rule>(&contract)) {
        holds_->setText(QString::fromStdString(rule->holds));
        hidden_->setText(QString::fromStdString(joined(rule->hidden, " ")));
        guards_->setPlainText(linesOf(rule->guards));
        passes_->setPlainText(linesOf(rule->passes));
        tabs_->setCurrentIndex(1);
    }
}

Result<Contract> ContractDialog::contract() const {
    return guarded([this]() -> Contract {
        if (tabs_->currentIndex() == 0) {
            return orRefuse(table_->machine());
        }
        Rule rule{holds_->text().toStdString(), {}, formulasOf(*guards_), formulasOf(*passes_)};
        for (const QString& name :
             hidden_->text().split(QRegularExpression("[ ,]"), Qt::SkipEmptyParts)) {
            rule.hidden.push_back(name.toStdString());
        }
        return rule;
    });
}

void ContractDialog::refresh() {
    const Result<ContractPicture> picture =
        guarded([this] { return pictureContract(gadget_, orRefuse(contract())); });
    accept_->setEnabled(static_cast<bool>(picture));
    setRole(remark_, picture ? "muted" : "bad");
    if (!picture) {
        remark_->setText(translated(picture.error().cause));
        return;
    }
    diagram_->showPicture(*picture);
    remark_->setText(tabs_->currentIndex() == 0
                         ? tr("Drag from one state to another to add a transition, or to an empty "
                              "spot for a new state. Whatever is not listed is a cheat.")
                         : tr("Whatever the rule does not allow is a cheat, and all that it allows "
                              "is demanded."));
}

}  // namespace gadgetry
