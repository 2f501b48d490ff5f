#pragma once

#include <future>
#include <vector>

namespace gadgetry {

/// Runs work(0) here and work(1) to work(threads - 1) beside it. Rethrows what any of them threw.
template <class Work>
void runOnThreads(int threads, const Work& work) {
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread) {
        helpers.push_back(std::async(std::launch::async, work, thread));
    }
    work(0);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

}  // namespace gadgetry
