#include "tests/benchmarks/peers.hpp"

#include <stdexcept>

#include <QStandardPaths>

namespace gadgetry::test {

std::optional<QString> findPeer(benchmark::State& state, const QString& name) {
    const QString variable = "GADGETRY_" + name.toUpper();
    QString path = QStandardPaths::findExecutable(qEnvironmentVariable(qPrintable(variable), name));
    if (path.isEmpty()) {
        state.SkipWithError(qPrintable(name + " is not on PATH, and " + variable + " names none"));
        return std::nullopt;
    }
    return path;
}

QString ourCommandLine() {
    return GADGETRY_PROGRAM_DIR "/gadgetry-cli";
}

UhpProcess::UhpProcess(const QString& program) {
    process_.start(program, {"uhp"});
    readReply();
}

UhpProcess::~UhpProcess() {
    process_.kill();
    process_.waitForFinished();
}

QString UhpProcess::ask(const QString& command) {
    process_.write(command.toUtf8() + '\n');
    return readReply();
}

QString UhpProcess::readReply() {
    QString last;
    while (process_.canReadLine() || process_.waitForReadyRead()) {
        if (!process_.canReadLine()) {
            continue;
        }
        const QString line = QString::fromUtf8(process_.readLine()).trimmed();
        if (line == "ok") {
            return last;
        }
        last = line.isEmpty() ? last : line;
    }
    throw std::runtime_error(process_.program().toStdString() + " stopped answering");
}

}  // namespace gadgetry::test
