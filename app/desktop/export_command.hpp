#pragma once

#include <QCommandLineParser>

#include "core/registry/catalog.hpp"

namespace gadgetry {

void addExportOptions(QCommandLineParser& parser);
/// These refuse (see `guarded`) bad input.
int wholeNumber(const QCommandLineParser& parser, const QString& option);
int exportFromCommandLine(const Catalog& catalog, const QCommandLineParser& parser);

}  // namespace gadgetry
