#include "core/base/budget.hpp"

#include <algorithm>
#include <utility>

#include "core/base/result.hpp"

namespace gadgetry {
namespace {

constexpr double memoryCheckInterval = 0.004;

}  // namespace

Message explain(StopReason reason) {
    switch (reason) {
        case StopReason::Stopped:
            return msg("engine", "It was stopped before it finished.");
        case StopReason::Time:
            return msg("engine", "The time limit ran out.");
        case StopReason::Memory:
            return msg("engine", "The memory limit ran out.");
        case StopReason::Nodes:
            return msg("engine", "The limit on positions ran out.");
        case StopReason::None:
            break;
    }
    return {};
}

Budget::Budget(SearchLimits limits, std::stop_token stop)
    : limits_(limits),
      stop_(std::move(stop)),
      residentAtStart_(limits.megabytes && !limits.wholeProcess ? residentBytes() : 0) {
    limits_.threads = threadsThatFit(limits.threads);
}

Budget::Budget(Budget& parent, double seconds)
    : limits_{.seconds = seconds, .threads = parent.threads()}, parent_(&parent) {}

Budget::Budget(Budget* parent, std::int64_t nodes)
    : limits_{.nodes = nodes, .threads = parent->threads()}, parent_(parent) {}

bool Budget::spend(std::int64_t nodes) {
    nodes_.fetch_add(nodes, std::memory_order_relaxed);
    if (parent_ != nullptr && !parent_->spend(nodes)) {
        reason_ = parent_->reason();
    }
    if (reason_ != StopReason::None) {
        return false;
    }
    const StopReason found = findReason();
    if (found != StopReason::None) {
        reason_ = found;
    }
    return found == StopReason::None;
}

bool Budget::affords(std::int64_t bytes) {
    if (parent_ != nullptr) {
        parent_->affords(bytes);
    } else if (limits_.megabytes &&
               (residentBytes() + bytes - residentAtStart_) >> 20 >= *limits_.megabytes) {
        reason_ = StopReason::Memory;
    }
    return !exhausted();
}

double Budget::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

StopReason Budget::findReason() {
    if (stop_.stop_requested()) {
        return StopReason::Stopped;
    }
    if (limits_.nodes && nodes_ > *limits_.nodes) {
        return StopReason::Nodes;
    }
    const double now = seconds();
    if (limits_.seconds && now > *limits_.seconds) {
        return StopReason::Time;
    }
    if (limits_.megabytes && now >= nextMemoryCheck_) {
        nextMemoryCheck_ = now + memoryCheckInterval;
        if ((residentBytes() - residentAtStart_) >> 20 >= *limits_.megabytes) {
            return StopReason::Memory;
        }
    }
    return StopReason::None;
}

void spendOrRefuse(Budget& budget, std::int64_t nodes) {
    if (!budget.spend(nodes)) {
        refuse(explain(budget.reason()));
    }
}

}  // namespace gadgetry
