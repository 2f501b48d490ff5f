#pragma once

#include <QString>

#include "widgets/common/theme.hpp"

namespace gadgetry {

/// "light", "dark" or "system".
QString savedTheme();
void saveTheme(const QString& choice);

/// Applies the theme that the user chose last, or else the desktop's.
void applySavedTheme(Audience audience = Audience::Desk);

}  // namespace gadgetry
