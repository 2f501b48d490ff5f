#pragma once

#include <QMessageBox>

#include "core/base/result.hpp"

namespace gadgetry {

/// Empty if the user cancels. A name without an extension gets that of the chosen filter.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& filters);
/// Shows an error as plain text.
void reportError(QWidget* parent, const QString& heading, const Error& error);
/// True if the thing may close: the user has given its changes up, or `save` has kept them.
bool askToSave(QWidget* parent, const QString& name, const std::function<bool()>& save);

}  // namespace gadgetry
