#pragma once

#include <vector>

#include <QString>

namespace gadgetry {

struct Language {
    QString code;
    /// In itself, and for a translation with the words that say who made it.
    QString name;
};

std::vector<Language> languages();
/// Empty for the system's language.
QString savedLanguage();
void saveLanguage(const QString& code);
/// Widgets that exist keep their words. An empty code follows the system.
void installLanguage(const QString& code);

}  // namespace gadgetry
