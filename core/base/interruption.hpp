#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/base/budget.hpp"

/// Searches poll their budget. But on a huge board the tables that a search starts from take long
/// too, and the code that builds them is shared with play, where there is no budget. That code
/// calls `interruptionPoint`, which does nothing outside `runInterruptibly`.
namespace gadgetry {

/// False if the work was cut short, by an interruption point on this thread or because the system
/// had no memory left. The budget then says why.
bool runInterruptibly(Budget& budget, const std::function<void()>& work);

/// Cheap enough to be called for each cell or edge.
void interruptionPoint();

/// The same before one large allocation, which polling would notice too late.
void interruptionPointBefore(std::int64_t bytes);

/// A vector with an entry for each cell of a board, say.
template <class T>
std::vector<T> interruptibleVector(std::int64_t count, const T& value = {}) {
    interruptionPointBefore(count * static_cast<std::int64_t>(sizeof(T)));
    return std::vector<T>(static_cast<std::size_t>(count), value);
}

/// A vector that grows is copied, and so takes its size once more in an instant.
template <class T>
void interruptibleAppend(std::vector<T>& values, const T& value) {
    interruptionPoint();
    if (values.size() == values.capacity()) {
        interruptionPointBefore(static_cast<std::int64_t>(values.size() * sizeof(T)));
    }
    values.push_back(value);
}

}  // namespace gadgetry
