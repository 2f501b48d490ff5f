#pragma once

#include <QFrame>
#include <QGridLayout>

#include "core/base/message.hpp"

namespace gadgetry {

/// The figures of a step. Hidden while there are none.
class StepTable final : public QFrame {
public:
    StepTable();

    /// The first row is the header.
    void showRows(const std::vector<std::vector<Message>>& rows);

private:
    QGridLayout* grid_ = new QGridLayout(this);
};

}  // namespace gadgetry
