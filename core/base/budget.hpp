#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

#include "core/base/machine.hpp"
#include "core/base/message.hpp"

namespace gadgetry {

struct SearchLimits {
    std::optional<double> seconds = {};
    std::optional<std::int64_t> megabytes = {};
    std::optional<std::int64_t> nodes = {};
    int threads = 1;
    /// Whether `megabytes` also counts what the process held before the search.
    bool wholeProcess = false;
};

enum class StopReason : std::uint8_t { None, Stopped, Time, Memory, Nodes };

Message explain(StopReason reason);

/// What a job may spend. Searches poll it from any thread; once spent it stays spent.
///
/// Memory is the growth of the process's resident set since the budget began. That also covers
/// what libraries allocate, at the price that concurrent jobs count against each other.
class Budget {
public:
    explicit Budget(SearchLimits limits = {}, std::stop_token stop = {});

    /// A slice of `parent` that also ends after `seconds`.
    Budget(Budget& parent, double seconds);

    /// A slice of `parent` that also ends after so many nodes, and so at the same point in every
    /// run.
    static Budget slice(Budget& parent, std::int64_t nodes) { return {&parent, nodes}; }

    /// Counts searched nodes. False once the search must end.
    bool spend(std::int64_t nodes = 1);

    bool exhausted() { return !spend(0); }

    /// Before one large allocation, which polling would notice too late. If that many more bytes
    /// would pass the limit, the budget is spent.
    bool affords(std::int64_t bytes);

    /// The system has refused an allocation, so all who share the budget must stop.
    void noteOutOfMemory() { reason_ = StopReason::Memory; }

    std::optional<std::int64_t> megabytes() const {
        return parent_ != nullptr ? parent_->megabytes() : limits_.megabytes;
    }

    StopReason reason() const { return reason_; }

    std::int64_t nodes() const { return nodes_; }

    double seconds() const;

    int threads() const { return limits_.threads; }

private:
    Budget(Budget* parent, std::int64_t nodes);
    StopReason findReason();

    SearchLimits limits_;
    std::stop_token stop_;
    Budget* parent_ = nullptr;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::int64_t residentAtStart_ = 0;
    std::atomic<double> nextMemoryCheck_ = 0;
    std::atomic<std::int64_t> nodes_ = 0;
    std::atomic<StopReason> reason_ = StopReason::None;
};

/// Refuses (see `guarded`) once the budget is spent.
void spendOrRefuse(Budget& budget, std::int64_t nodes = 1);

}  // namespace gadgetry
