#pragma once

#include <QFrame>
#include <QLabel>

#include "widgets/lab/gadget_lab.hpp"
#include "widgets/lab/state_diagram.hpp"

namespace gadgetry {

/// The contract, and beside it the behaviour that the check found.
class BehaviourStrip : public QFrame {
    Q_OBJECT

public:
    explicit BehaviourStrip(GadgetLab& lab);

private:
    void refresh();

    GadgetLab& lab_;
    StateDiagram* contract_;
    StateDiagram* found_;
    std::shared_ptr<const GadgetReport> shown_;
};

}  // namespace gadgetry
