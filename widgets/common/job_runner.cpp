#include "widgets/common/job_runner.hpp"

#include <new>
#include <system_error>

namespace gadgetry {

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    constexpr int progressMilliseconds = 100;
    progress_.setInterval(progressMilliseconds);
    connect(this, &JobRunner::mailed, this, &JobRunner::runNextMail, Qt::QueuedConnection);
    connect(&progress_, &QTimer::timeout, this,
            [this] { emit progressed(current_->budget->nodes(), current_->budget->seconds()); });
}

JobRunner::~JobRunner() {
    for (Job& job : jobs_) {
        job.stop.request_stop();
    }
    jobs_.clear();
}

void JobRunner::stop() {
    if (current_ != nullptr) {
        current_->stop.request_stop();
    }
}

void JobRunner::cancel() {
    if (current_ == nullptr) {
        return;
    }
    stop();
    current_ = nullptr;
    progress_.stop();
    emit runningChanged();
}

void JobRunner::launch(SearchLimits limits, Task task) {
    stop();
    Job* job = current_ = &jobs_.emplace_back();
    job->budget = std::make_unique<Budget>(limits, job->stop.get_token());
    const auto onGuiThread = [this](const std::function<void()>& call) {
        const std::scoped_lock lock(mailboxMutex_);
        mailbox_.push_back(call);
        emit mailed(QPrivateSignal());
    };
    const auto post = [this, job, onGuiThread](const std::function<void()>& call) {
        onGuiThread([this, job, call] {
            if (job == current_) {
                call();
            }
        });
    };
    auto run = [this, job, onGuiThread, post, task = std::move(task)]() mutable {
        JobContext context{*job->budget, post};
        std::function<void()> deliver;
        try {
            // Moved out, so that a large snapshot is freed before the GUI thread joins this one.
            deliver = std::exchange(task, {})(context);
        } catch (const std::bad_alloc&) {
            deliver = [this] { emit ranOutOfMemory(); };
        }
        onGuiThread([this, job, deliver] { finish(job, deliver); });
    };
    try {
        job->thread = std::jthread(std::move(run));
    } catch (const std::system_error&) {
        onGuiThread([this, job] { finish(job, [this] { emit ranOutOfMemory(); }); });
    }
    progress_.start();
    emit runningChanged();
}

void JobRunner::runNextMail() {
    std::unique_lock lock(mailboxMutex_);
    const std::function<void()> call = std::move(mailbox_.front());
    mailbox_.pop_front();
    lock.unlock();
    call();
}

void JobRunner::finish(Job* job, const std::function<void()>& deliver) {
    const bool wanted = job == current_;
    if (wanted) {
        current_ = nullptr;
        progress_.stop();
        emit progressed(job->budget->nodes(), job->budget->seconds());
    }
    jobs_.remove_if([job](const Job& other) { return &other == job; });
    if (!wanted) {
        return;
    }
    deliver();
    emit runningChanged();
}

}  // namespace gadgetry
