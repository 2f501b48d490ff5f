#include "app/cli/limit_guard.hpp"

#include <condition_variable>
#include <cstdlib>
#include <mutex>

namespace gadgetry::cli {

LimitGuard::LimitGuard(const SearchLimits& limits, const Console& console, Report report)
    : limits_(limits), json_(console.printsJson()), report_(std::move(report)) {
    try {
        watcher_ = std::jthread([this](const std::stop_token& dismissed) { watch(dismissed); });
    } catch (const std::system_error&) {
        Console::warn(
            {{msg("cli", "No thread is to be had, so only the search heeds the limits.")}});
    }
}

double LimitGuard::elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

SearchLimits LimitGuard::remaining() const {
    SearchLimits left = limits_;
    if (left.seconds) {
        left.seconds = std::max(0.0, *left.seconds - elapsed());
    }
    return left;
}

/// The margins let a search that has seen its limit wind up, and give its own answer.
StopReason LimitGuard::overrun() const {
    constexpr double leastGrace = 0.6;
    constexpr double timeMargin = 0.5;
    constexpr double memoryMargin = 1.12;
    if (limits_.seconds &&
        elapsed() > *limits_.seconds + std::max(leastGrace, *limits_.seconds * timeMargin)) {
        return StopReason::Time;
    }
    if (limits_.megabytes && static_cast<double>(residentBytes() >> 20) >
                                 static_cast<double>(*limits_.megabytes) * memoryMargin) {
        return StopReason::Memory;
    }
    return StopReason::None;
}

void LimitGuard::watch(const std::stop_token& dismissed) const {
    constexpr std::chrono::milliseconds interval(2);
    std::mutex mutex;
    std::condition_variable_any sleep;
    std::unique_lock lock(mutex);
    while (!sleep.wait_for(lock, dismissed, interval, [&] { return dismissed.stop_requested(); })) {
        if (const StopReason reason = overrun(); reason != StopReason::None) {
            Console console(json_);
            report_(console, explain(reason));
            std::_Exit(static_cast<int>(console.finish() ? Exit::LimitReached : Exit::BadInput));
        }
    }
}

void reportUnknown(Console& console, const Message& reason) {
    console.field("result", "unknown");
    console.field("reason", reason.english());
    console.say("unknown: " + reason.english());
}

}  // namespace gadgetry::cli
