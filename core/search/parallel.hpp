#pragma once

#include <future>
#include <new>
#include <system_error>
#include <vector>

#include "core/base/budget.hpp"

namespace gadgetry {

/// Runs work(0) here and work(1) to work(threads - 1) beside it, or after it where the system has
/// no thread to give. Rethrows what any of them threw.
template <class Work>
void runOnThreads(int threads, Budget& budget, const Work& work) {
    const auto share = [&](int thread) {
        try {
            work(thread);
        } catch (const std::bad_alloc&) {
            budget.noteOutOfMemory();
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread) {
        try {
            helpers.push_back(std::async(std::launch::async, share, thread));
        } catch (const std::system_error&) {
            helpers.push_back(std::async(std::launch::deferred, share, thread));
        }
    }
    share(0);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

}  // namespace gadgetry
