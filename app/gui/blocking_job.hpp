#pragma once

#include <optional>

#include <QEventLoop>
#include <QProgressDialog>

#include "core/base/result.hpp"
#include "widgets/common/job_runner.hpp"

namespace gadgetry {

/// Runs file work on a worker thread and waits for it, while the window goes on painting. The
/// work returns a Result, and must own all that it reads.
template <class Work>
auto runBlocking(QWidget* window, const QString& label, Work work) {
    constexpr int patienceMilliseconds = 400;
    using Outcome = decltype(work(std::declval<JobContext&>()));
    Outcome outcome = Error{explain(StopReason::Memory)};
    JobRunner runner;
    QEventLoop loop;
    runner.start({}, std::move(work), [&](Outcome result) { outcome = std::move(result); });
    QObject::connect(&runner, &JobRunner::runningChanged, &loop, &QEventLoop::quit);

    std::optional<QProgressDialog> dialog;
    QTimer::singleShot(patienceMilliseconds, &loop, [&] {
        dialog.emplace(label, QString(), 0, 0, window).setWindowModality(Qt::WindowModal);
        dialog->show();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return outcome;
}

}  // namespace gadgetry
