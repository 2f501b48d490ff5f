#include "app/gui/languages.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace gadgetry {

namespace {

constexpr const char* languageKey = "view/language";

}  // namespace

std::vector<Language> languages() {
    return {{"en", "English"},
            {"de", "Deutsch (von einem Modell übersetzt)"},
            {"es", "Español (traducido por un modelo)"},
            {"zh_CN", "简体中文（由模型翻译）"}};
}

QString savedLanguage() {
    return QSettings().value(languageKey).toString();
}

void saveLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

void installLanguage(const QString& code) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    for (const auto& [name, folder] :
         {std::pair<QString, QString>("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          {"gadgetry", ":/i18n"}}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(QLocale(), name, "_", folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

}  // namespace gadgetry
