#pragma once

#include <QMessageBox>

#include "app/gui/file_origin.hpp"
#include "core/game/record.hpp"

namespace gadgetry {

/// Empty if the user cancels. A name without an extension gets that of the chosen filter.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& filters);
/// Shows an error as plain text.
void reportError(QWidget* parent, const QString& heading, const Error& error);
/// True if the thing may close: the user has given its changes up, or `save` has kept them.
bool askToSave(QWidget* parent, const QString& name, const std::function<bool()>& save);

enum class Replacing : std::uint8_t { Replace, SaveElsewhere, Cancel };

/// Before a save that would lose what a file holds. The safe answer is the default.
Replacing askToReplace(QWidget* parent, const QString& question);
/// Asks only if the path is the origin's, and another program has written there since.
Replacing askIfChanged(QWidget* parent, const FileOrigin& origin, const QString& path);

/// Which of the reader's answers the user takes. Nothing if they cancel.
std::optional<int> askAbout(QWidget* parent, const Guess& guess);

}  // namespace gadgetry
