#pragma once

#include <QDialog>

namespace gadgetry {

/// The pages under docs/, built into the program.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);
};

}  // namespace gadgetry
