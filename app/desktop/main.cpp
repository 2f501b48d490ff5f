#include <algorithm>
#include <iostream>

#include <QApplication>
#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QTimer>
#include <QTranslator>

#include "app/gui/main_window.hpp"
#include "core/planar/layout.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr int exitBadInput = 2;

Figure figureAtStep(const Document& document, const std::optional<int>& step) {
    Budget unlimited;
    Figure drawn{document.board, &document.game->descriptor().palette};
    placeNodes(drawn.board, unlimited);
    if (!document.derivation) {
        if (step) {
            refuse(msg("export", "--step needs a document that was made by a reduction."));
        }
        return drawn;
    }
    Stepper stepper(
        std::make_shared<const Chain>(orRefuse(buildChain(*document.derivation, unlimited))));
    if (step.value_or(1) < 1 || step.value_or(1) > countOf(stepper.steps())) {
        refuse(msg("export", "The steps of this reduction run from 1 to %1.")
                   .arg(countOf(stepper.steps())));
    }
    stepper.goTo(step.value_or(stepper.lastPosition()));
    return step || stepper.chain().result() == document.board ? figureOf(stepper) : drawn;
}

int wholeNumber(const QCommandLineParser& parser, const QString& option) {
    bool valid = false;
    const int number = parser.value(option).toInt(&valid);
    if (!valid || number < 0) {
        refuse(msg("export", "--%1 takes a whole number.").arg(option.toStdString()));
    }
    return number;
}

int exportFromCommandLine(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() != 1) {
        refuse(msg("export", "--export takes exactly one FILE."));
    }
    Warnings warnings;
    const Document document =
        orRefuse(loadDocument(parser.positionalArguments().front().toStdString(),
                              wholeNumber(parser, "index"), warnings));
    for (const Error& warning : warnings) {
        std::cerr << "warning: " << translated(warning.describe()).toStdString() << '\n';
    }
    std::optional<int> step;
    if (parser.isSet("step")) {
        step = wholeNumber(parser, "step");
    }
    orRefuse(exportFigure(figureAtStep(document, step), parser.value("export").toStdString()));
    return 0;
}

int showWindow(const QCommandLineParser& parser) {
    if (parser.isSet("step")) {
        refuse(msg("export", "--step goes with --export."));
    }
    const int index = wholeNumber(parser, "index");
    applySavedTheme();
    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.recoverWork();
        for (const QString& path : parser.positionalArguments()) {
            window.openFile(path, index);
        }
    });
    return QApplication::exec();
}

int run() {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(msg("app", "Hardness proofs for games that you can watch, play and check.")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"export", translated(msg("app", "Write FILE as a picture: .png, .svg or .pdf.")), "OUT"});
    parser.addOption(
        {"step", translated(msg("app", "Export this step of a reduction, from 1.")), "N"});
    parser.addOption({"index",
                      translated(msg("app", "Which position of a file of several, from 0.")), "N",
                      "0"});
    parser.addPositionalArgument(
        "FILE", translated(msg("app", "Documents, formulas or graphs to open.")), "[FILE...]");
    if (!parser.parse(QApplication::arguments())) {
        refuse(Message::verbatim(parser.errorText().toStdString()));
    }
    parser.process(QApplication::arguments());
    return parser.isSet("export") ? exportFromCommandLine(parser) : showWindow(parser);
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
    QTranslator translator;
    if (translator.load(QLocale(), "gadgetry", "_", ":/i18n")) {
        QApplication::installTranslator(&translator);
    }

    const gadgetry::Result<int> status = gadgetry::guarded(gadgetry::run);
    if (!status) {
        std::cerr << "error: " << gadgetry::translated(status.error().describe()).toStdString()
                  << '\n';
    }
    return status ? *status : gadgetry::exitBadInput;
}
