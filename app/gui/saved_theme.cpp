#include "app/gui/saved_theme.hpp"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace gadgetry {
namespace {

constexpr const char* themeKey = "view/theme";

/// Asked before any theme of ours replaces the desktop's palette.
bool desktopIsDark() {
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

}  // namespace

QString savedTheme() {
    return QSettings().value(themeKey, "system").toString();
}

void saveTheme(const QString& choice) {
    QSettings().setValue(themeKey, choice);
}

void applySavedTheme(Audience audience) {
    const bool desktop = desktopIsDark();
    const QString choice = savedTheme();
    applyTheme(choice == "dark" || (choice != "light" && desktop) ? Theme::night() : Theme::light(),
               audience);
}

}  // namespace gadgetry
