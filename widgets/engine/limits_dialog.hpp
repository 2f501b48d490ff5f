#pragma once

#include <QDialog>

#include "core/base/budget.hpp"

namespace gadgetry {

/// The user's limits for every search, remembered between runs.
SearchLimits savedLimits();

class LimitsDialog : public QDialog {
    Q_OBJECT

public:
    explicit LimitsDialog(QWidget* parent);
};

}  // namespace gadgetry
