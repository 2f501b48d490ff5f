#pragma once

#include <QTableWidget>

#include "core/gadget/contract.hpp"

namespace gadgetry {

/// A machine as rows of transitions. States exist by being named, and the first row begins in the
/// start.
class ContractTable : public QTableWidget {
    Q_OBJECT

public:
    ContractTable(const Interface& ports, bool hasIndicators);

    void showMachine(const Machine& machine);
    Result<Machine> machine() const;
    /// An empty `to` makes a new state.
    void addTransition(const QString& from, const QString& to);

    QString firstState() const { return rowCount() == 0 ? "0" : textAt(0, From); }

signals:
    void changed();

private:
    enum Column : std::uint8_t { From, Happens, To, Demanded, Shows, By, Tempo, Phase, Remove };

    void addRow(const Machine& machine, const Machine::Transition& transition);
    void addChoice(int row, Column column, const QStringList& items, const QString& text);
    void addNumber(int row, Column column, std::optional<int> value);
    int rowOf(const QWidget* owner) const;
    QString textAt(int row, Column column) const;
    std::optional<int> numberAt(int row, Column column) const;
    QStringList stateNames() const;
    void offerStates();

    QStringList events_;
};

}  // namespace gadgetry
