#pragma once

#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include <QObject>
#include <QTimer>

#include "core/base/budget.hpp"

namespace gadgetry {

/// What a job gets on its thread.
struct JobContext {
    Budget& budget;
    /// Runs a function on the GUI thread, unless the job has been cancelled by then.
    std::function<void(std::function<void()>)> post;
};

/// Runs one job at a time on a worker thread. A job must own all that it reads.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    /// Stops every job and waits for it.
    ~JobRunner() override;

    /// Cancels the job before. `done` gets the result on the GUI thread.
    template <class Work, class Done>
    void start(SearchLimits limits, Work work, Done done) {
        launch(limits,
               [work = std::move(work),
                done = std::move(done)](JobContext& job) -> std::function<void()> {
                   auto result = std::make_shared<decltype(work(job))>(work(job));
                   return [done, result] { done(std::move(*result)); };
               });
    }

    /// The job ends early and still delivers.
    void stop();
    /// Nothing more is heard of the job.
    void cancel();

    bool running() const { return current_ != nullptr; }

signals:
    void runningChanged();
    void progressed(qint64 nodes, double seconds);
    void ranOutOfMemory();
    /// For the runner alone: a worker has left something in the mailbox.
    void mailed(QPrivateSignal);

private:
    struct Job {
        std::stop_source stop;
        std::unique_ptr<Budget> budget;
        std::jthread thread;
    };

    using Task = std::function<std::function<void()>(JobContext&)>;

    void launch(SearchLimits limits, Task task);
    void runNextMail();
    void finish(Job* job, const std::function<void()>& deliver);

    /// Qt's own queue would do, but the thread sanitizer cannot see its locks.
    std::mutex mailboxMutex_;
    std::deque<std::function<void()>> mailbox_;
    std::list<Job> jobs_;
    Job* current_ = nullptr;
    QTimer progress_;
};

}  // namespace gadgetry
