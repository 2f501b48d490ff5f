#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "widgets/lab/contract_table.hpp"
#include "widgets/lab/contract_view.hpp"
#include "widgets/lab/gadget_lab.hpp"

namespace gadgetry {

/// States a contract as a table, on its diagram, or as a rule.
class ContractDialog : public QDialog {
    Q_OBJECT

public:
    ContractDialog(const GadgetLab& lab, QWidget* parent);

signals:
    void contractChosen(const gadgetry::Contract& contract);

private:
    QWidget* makeTablePage(const GadgetLab& lab);
    QWidget* makeRulePage();
    void showContract(const Contract& contract);
    Result<Contract> contract() const;
    void refresh();

    Gadget gadget_;
    Interface ports_;
    QTabWidget* tabs_;
    ContractTable* table_;
    QLineEdit* holds_ = nullptr;
    QLineEdit* hidden_ = nullptr;
    QPlainTextEdit* guards_ = nullptr;
    QPlainTextEdit* passes_ = nullptr;
    ContractView* diagram_;
    QLabel* remark_;
    QPushButton* accept_ = nullptr;
};

}  // namespace gadgetry
