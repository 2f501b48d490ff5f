#pragma once

#include <QDialog>

#include "core/registry/catalog.hpp"

namespace gadgetry {

/// The general pages, and those of every game.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    ManualDialog(const Catalog& catalog, QWidget* parent);
};

}  // namespace gadgetry
