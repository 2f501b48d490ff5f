#pragma once

#include <QDialog>

#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Sets how many pieces of each kind wait to be placed. It deletes itself when closed.
class HandsDialog final : public QDialog {
    Q_OBJECT

public:
    HandsDialog(DocumentModel& model, QWidget* parent);
};

}  // namespace gadgetry
