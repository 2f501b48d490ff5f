#pragma once

#include <QLabel>
#include <QString>

#include "core/base/message.hpp"

namespace gadgetry {

QString translated(const Message& message);

/// Qt reads tooltips as rich text and "&" in buttons as a shortcut. These keep text as text.
QString asToolTip(const QString& text);
QString asButtonText(QString text);

/// For a search. Case does not matter.
bool hasAllWords(const QString& text, const QStringList& words);

/// A wrapping label that never reads its text as markup. `role` picks a style of the theme.
QLabel* makeLabel(const QString& text = {}, const char* role = "");

void setRole(QWidget* widget, const char* role);

}  // namespace gadgetry
