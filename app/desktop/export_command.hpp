#pragma once

#include <QCommandLineParser>

namespace gadgetry {

void addExportOptions(QCommandLineParser& parser);
/// These refuse (see `guarded`) bad input.
int wholeNumber(const QCommandLineParser& parser, const QString& option);
int exportFromCommandLine(const QCommandLineParser& parser);

}  // namespace gadgetry
