#include "core/base/machine.hpp"

#include <algorithm>
#include <fstream>
#include <thread>

#include <sys/resource.h>
#include <unistd.h>

namespace gadgetry {

std::int64_t residentBytes() {
    std::int64_t totalPages = 0;
    std::int64_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> totalPages >> residentPages;
    return residentPages * sysconf(_SC_PAGESIZE);
}

std::int64_t installedBytes() {
    const std::int64_t physical = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
    std::int64_t granted = 0;
    std::ifstream("/sys/fs/cgroup/memory.max") >> granted;
    return granted > 0 ? std::min(physical, granted) : physical;
}

int availableThreads() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int threadsThatFit(int wanted) {
    // A thread reserves 8 MB of stack and 64 MB of heap, and should leave as much again and more.
    constexpr rlim_t bytesPerThread = rlim_t{256} << 20;
    rlimit space{};
    if (wanted <= 1 || getrlimit(RLIMIT_AS, &space) != 0) {
        return wanted;
    }
    return static_cast<int>(
        std::clamp<rlim_t>(space.rlim_cur / bytesPerThread, 1, static_cast<rlim_t>(wanted)));
}

}  // namespace gadgetry
