#pragma once

#include <QFrame>
#include <QLabel>

#include "widgets/lab/contract_view.hpp"
#include "widgets/lab/gadget_lab.hpp"

namespace gadgetry {

/// The contract, with what the check has found marked on it.
class ContractStrip : public QFrame {
    Q_OBJECT

public:
    explicit ContractStrip(GadgetLab& lab);

private:
    void refresh();
    QString legendOf(const ContractPicture& picture) const;

    GadgetLab& lab_;
    QLabel* heading_;
    ContractView* view_;
    QLabel* legend_;
};

}  // namespace gadgetry
