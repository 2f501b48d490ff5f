#include "core/base/interruption.hpp"

#include <new>
#include <utility>

namespace gadgetry {
namespace {

/// No Refusal, so that `guarded` does not take it for bad input.
struct Interruption : std::exception {};

struct Interruptible {
    Budget* budget = nullptr;
    unsigned calls = 0;
};

Interruptible& onThisThread() {
    thread_local Interruptible current;
    return current;
}

class InterruptibleScope {
public:
    explicit InterruptibleScope(Budget& budget)
        : outer_(std::exchange(onThisThread(), {&budget})) {}

    InterruptibleScope(const InterruptibleScope&) = delete;
    InterruptibleScope& operator=(const InterruptibleScope&) = delete;

    ~InterruptibleScope() { onThisThread() = outer_; }

private:
    Interruptible outer_;
};

}  // namespace

bool runInterruptibly(Budget& budget, const std::function<void()>& work) {
    try {
        const InterruptibleScope scope(budget);
        work();
        return true;
    } catch (const Interruption&) {
        return false;
    } catch (const std::bad_alloc&) {
        budget.noteOutOfMemory();
        return false;
    }
}

void interruptionPoint() {
    constexpr unsigned callsPerPoll = 128;
    Interruptible& current = onThisThread();
    if (current.budget != nullptr && ++current.calls % callsPerPoll == 0 &&
        current.budget->exhausted()) {
        throw Interruption();
    }
}

void interruptionPointBefore(std::int64_t bytes) {
    constexpr std::int64_t negligible = 1 << 20;
    Budget* const budget = onThisThread().budget;
    if (budget != nullptr && bytes > negligible && !budget->affords(bytes)) {
        throw Interruption();
    }
}

}  // namespace gadgetry
