#pragma once

#include <functional>
#include <thread>

#include "app/cli/console.hpp"
#include "core/base/budget.hpp"

namespace gadgetry::cli {

/// Holds a command to its limits where no budget is polled, as while a huge file is read. If they
/// are overrun while it lives, it prints "unknown" and ends the process. So it must be gone before
/// the command prints or writes anything.
class LimitGuard {
public:
    /// Says "unknown" in the command's own form. It is called on the guard's thread.
    using Report = std::function<void(Console&, const Message& reason)>;

    LimitGuard(const SearchLimits& limits, const Console& console, Report report);

    /// The limits, less the time that has passed.
    SearchLimits remaining() const;

    void dismiss() { watcher_ = {}; }

private:
    double elapsed() const;
    StopReason overrun() const;
    void watch(const std::stop_token& dismissed) const;

    SearchLimits limits_;
    bool json_;
    Report report_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::jthread watcher_;
};

/// The form of the commands whose result is "unknown" with a reason.
void reportUnknown(Console& console, const Message& reason);

}  // namespace gadgetry::cli
