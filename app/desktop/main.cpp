#include <algorithm>
#include <cstdlib>
#include <iostream>

#include <QApplication>
#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QSettings>
#include <QTimer>

#include "app/desktop/export_command.hpp"
#include "app/gui/languages.hpp"
#include "app/gui/main_window.hpp"
#include "core/catalog.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr int exitBadInput = 2;

int showWindow(const QCommandLineParser& parser) {
    if (parser.isSet("step")) {
        refuse(msg("export", "--step goes with --export."));
    }
    const int index = wholeNumber(parser, "index");
    applySavedTheme();
    Catalog catalog = builtInCatalog();
    MainWindow window(catalog);
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.recoverWork();
        window.reopenTabs();
        for (const QString& path : parser.positionalArguments()) {
            window.openFile(path, index);
        }
    });
    const int status = QApplication::exec();
    // A search may take seconds to free its tables, and the system does that at once.
    window.tidyUp();
    QSettings().sync();
    std::_Exit(status);
}

int run() {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(msg("app", "Hardness proofs for games that you can watch, play and check.")));
    parser.addHelpOption();
    parser.addVersionOption();
    addExportOptions(parser);
    parser.addOption({"language", "en | de | es | zh_CN", "CODE"});
    parser.addOption({"index",
                      translated(msg("app", "Which position of a file of several, from 0.")), "N",
                      "0"});
    parser.addPositionalArgument(
        "FILE", translated(msg("app", "Documents, formulas or graphs to open.")), "[FILE...]");
    if (!parser.parse(QApplication::arguments())) {
        refuse(Message::verbatim(parser.errorText().toStdString()));
    }
    parser.process(QApplication::arguments());
    if (parser.isSet("language")) {
        installLanguage(parser.value("language"));
    }
    return parser.isSet("export") ? exportFromCommandLine(builtInCatalog(), parser)
                                  : showWindow(parser);
}

bool needsNoDisplay(std::string_view argument) {
    return argument.starts_with("--export") || argument == "--help" || argument == "-h" ||
           argument == "--version" || argument == "-v";
}

}  // namespace
}  // namespace gadgetry

int main(int argc, char** argv) {
    if (std::any_of(argv + 1, argv + argc, gadgetry::needsNoDisplay)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gadgetry");
    QApplication::setApplicationName("gadgetry");
    QApplication::setApplicationVersion(GADGETRY_VERSION);
    QApplication::setDesktopFileName("gadgetry");
    gadgetry::installLanguage(gadgetry::savedLanguage());

    const gadgetry::Result<int> status = gadgetry::guarded(gadgetry::run);
    if (!status) {
        std::cerr << "error: " << gadgetry::translated(status.error().describe()).toStdString()
                  << '\n';
    }
    return status ? *status : gadgetry::exitBadInput;
}
