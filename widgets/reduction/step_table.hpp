#pragma once

#include "core/base/message.hpp"

#include <QFrame>
#include <QGridLayout>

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

} // namespace gadgetry
