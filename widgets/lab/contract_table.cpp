#include "widgets/lab/contract_table.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

#include "core/base/limits.hpp"
#include "widgets/common/controls.hpp"

namespace gadgetry {

namespace {

QStringList eventsOf(const Interface& ports) {
    QStringList events;
    std::vector<std::string> ends = ports.ways;
    if (!ports.movers.empty()) {
        ends.insert(ends.end(), {"first", "second"});
    }
    for (const bool returning : {false, true}) {
        for (const std::string& from : ports.ways) {
            for (const std::string& to : ends) {
                if ((from == to) == returning) {
                    events << QString::fromStdString(eventText(from) + eventText(">" + to));
                }
            }
        }
    }
    for (const std::string& way : ports.hasSupplies ? ports.ways : std::vector<std::string>()) {
        events << QString::fromStdString(eventText("+" + way));
    }
    for (const std::string& signal : ports.switches) {
        events << QString::fromStdString(eventText("+" + signal))
               << QString::fromStdString(eventText("-" + signal));
    }
    for (const std::string& event : ports.otherEvents) {
        events << QString::fromStdString(event);
    }
    return events;
}

Readings readingsOf(const QString& text) {
    static const QRegularExpression reading(R"(^\s*(\w+)\s*=\s*([01])\s*$)");
    Readings readings;
    for (const QString& part : text.split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = reading.match(part);
        if (!match.hasMatch()) {
            refuse(msg("lab", "Write what the indicators show as “a = 1, b = 0”."));
        }
        readings[match.captured(1).toStdString()] = match.captured(2) == "1";
    }
    return readings;
}

}  // namespace

ContractTable::ContractTable(const Interface& ports, bool hasIndicators)
    : QTableWidget(0, Remove + 1), events_(eventsOf(ports)) {
    setObjectName("contractTable");
    setHorizontalHeaderLabels({tr("From"),
                               tr("Event"),
                               tr("To"),
                               tr("Demanded"),
                               tr("Then shows"),
                               tr("Forced by"),
                               tr("Moves"),
                               tr("Phase"),
                               {}});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(32);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(Remove, QHeaderView::Fixed);
    setColumnWidth(Remove, 32);
    setColumnHidden(Shows, !hasIndicators);
    for (const Column column : {By, Tempo, Phase}) {
        setColumnHidden(column, ports.movers.empty());
    }
}

void ContractTable::addChoice(int row, Column column, const QStringList& items,
                              const QString& text) {
    auto* box = new QComboBox;
    box->setEditable(true);
    box->addItems(items);
    box->setCurrentText(text);
    setCellWidget(row, column, box);
    connect(box, &QComboBox::currentTextChanged, this, &ContractTable::changed);
}

void ContractTable::addNumber(int row, Column column, std::optional<int> value) {
    auto* box = new QSpinBox;
    box->setRange(-1, limits::carried);
    box->setSpecialValueText(tr("any"));
    box->setValue(value.value_or(-1));
    setCellWidget(row, column, box);
    connect(box, &QSpinBox::valueChanged, this, &ContractTable::changed);
}

void ContractTable::addRow(const Machine& machine, const Machine::Transition& transition) {
    const int row = rowCount();
    insertRow(row);
    addChoice(row, From, {}, QString::fromStdString(machine.states[transition.from.value].name));
    addChoice(row, Happens, events_, QString::fromStdString(eventText(transition.event)));
    addChoice(row, To, {}, QString::fromStdString(machine.states[transition.to.value].name));

    auto* demanded = new QCheckBox;
    demanded->setChecked(!transition.optional);
    demanded->setToolTip(tr("The gadget must offer this. Otherwise it only may."));
    demanded->setStyleSheet("margin-left: 30px");
    setCellWidget(row, Demanded, demanded);
    connect(demanded, &QCheckBox::toggled, this, &ContractTable::changed);

    QStringList readings;
    for (const auto& [port, on] : machine.states[transition.to.value].shows) {
        readings << QString::fromStdString(port) + (on ? " = 1" : " = 0");
    }
    auto* shows = new QLineEdit(readings.join(", "));
    shows->setPlaceholderText(tr("anything"));
    setCellWidget(row, Shows, shows);
    connect(shows, &QLineEdit::textChanged, this, &ContractTable::changed);

    auto* by = new QComboBox;
    by->addItems({tr("nobody"), tr("First"), tr("Second")});
    by->setCurrentIndex(transition.by ? 1 + static_cast<int>(*transition.by) : 0);
    setCellWidget(row, By, by);
    connect(by, &QComboBox::currentIndexChanged, this, &ContractTable::changed);
    addNumber(row, Tempo, transition.tempo);
    addNumber(row, Phase, transition.phase);

    setCellWidget(row, Remove,
                  makeIconButton("close", tr("Remove this transition"), this, [this, by] {
                      removeRow(rowOf(by));
                      emit changed();
                  }));
}

int ContractTable::rowOf(const QWidget* owner) const {
    int row = 0;
    while (cellWidget(row, By) != owner) {
        ++row;
    }
    return row;
}

void ContractTable::showMachine(const Machine& machine) {
    setRowCount(0);
    std::vector<Machine::Transition> transitions = machine.transitions;
    std::ranges::stable_sort(transitions, {}, &Machine::Transition::from);
    for (const Machine::Transition& transition : transitions) {
        addRow(machine, transition);
    }
    offerStates();
    emit changed();
}

void ContractTable::addTransition(const QString& from, const QString& to) {
    int fresh = 0;
    while (stateNames().contains(QString::number(fresh)) || from == QString::number(fresh)) {
        ++fresh;
    }
    const Machine ends{
        {{from.toStdString()}, {(to.isEmpty() ? QString::number(fresh) : to).toStdString()}}, {}};
    addRow(ends, {MachineState(0), typedEvent(events_.value(0).toStdString()), MachineState(1)});
    offerStates();
    scrollToBottom();
    emit changed();
}

QString ContractTable::textAt(int row, Column column) const {
    return qobject_cast<QComboBox*>(cellWidget(row, column))->currentText().trimmed();
}

std::optional<int> ContractTable::numberAt(int row, Column column) const {
    const int value = qobject_cast<QSpinBox*>(cellWidget(row, column))->value();
    return value < 0 ? std::nullopt : std::optional(value);
}

QStringList ContractTable::stateNames() const {
    QStringList names = {firstState()};
    for (int row = 0; row < rowCount(); ++row) {
        names << textAt(row, From) << textAt(row, To);
    }
    names.removeDuplicates();
    return names;
}

void ContractTable::offerStates() {
    const QStringList names = stateNames();
    for (int row = 0; row < rowCount(); ++row) {
        for (const Column column : {From, To}) {
            auto* box = qobject_cast<QComboBox*>(cellWidget(row, column));
            const QSignalBlocker silent(box);
            const QString text = box->currentText();
            box->clear();
            box->addItems(names);
            box->setCurrentText(text);
        }
    }
}

Result<Machine> ContractTable::machine() const {
    return guarded([this] {
        const QStringList names = stateNames();
        if (names.contains(QString())) {
            refuse(msg("lab", "Every state needs a name."));
        }
        Machine machine;
        for (const QString& name : names) {
            machine.states.push_back({name.toStdString()});
        }
        for (int row = 0; row < rowCount(); ++row) {
            const auto stateAt = [&](Column column) {
                return MachineState(static_cast<int>(names.indexOf(textAt(row, column))));
            };
            const int by = qobject_cast<QComboBox*>(cellWidget(row, By))->currentIndex();
            machine.transitions.push_back(
                {stateAt(From), typedEvent(textAt(row, Happens).toStdString()), stateAt(To),
                 !qobject_cast<QCheckBox*>(cellWidget(row, Demanded))->isChecked(),
                 by == 0 ? std::nullopt : std::optional(static_cast<Side>(by - 1)),
                 numberAt(row, Tempo), numberAt(row, Phase)});
            Readings& shows = machine.states[stateAt(To).value].shows;
            const Readings own =
                readingsOf(qobject_cast<QLineEdit*>(cellWidget(row, Shows))->text());
            if (!own.empty() && !shows.empty() && own != shows) {
                refuse(msg("lab", "Two rows disagree on what state “%1” shows.")
                           .arg(textAt(row, To).toStdString()));
            }
            shows.insert(own.begin(), own.end());
        }
        return machine;
    });
}

}  // namespace gadgetry
