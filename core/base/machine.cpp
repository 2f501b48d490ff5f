#include "core/base/machine.hpp"

#include <algorithm>
#include <fstream>
#include <string_view>
#include <thread>

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>
// It needs the types of windows.h.
#include <psapi.h>
#elif defined(__APPLE__)
#include <mach/mach.h>
#include <sys/resource.h>
#include <unistd.h>
#elif defined(__linux__)
#include <sys/resource.h>
#include <unistd.h>
#else
#error "The memory limit needs a residentBytes() for this system."
#endif

namespace gadgetry {

int availableThreads() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

#if defined(_WIN32)

std::int64_t residentBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<std::int64_t>(counters.WorkingSetSize);
}

std::int64_t installedBytes() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return static_cast<std::int64_t>(status.ullTotalPhys);
}

int threadsThatFit(int wanted) {
    return wanted;
}

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    const std::string_view letters = mode;
    return _wfopen(path.c_str(), std::wstring(letters.begin(), letters.end()).c_str());
}

bool mayWrite(const std::filesystem::path& path) {
    constexpr int writePermission = 2;
    return _waccess(path.c_str(), writePermission) == 0;
}

bool syncToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

#else

std::int64_t residentBytes() {
#if defined(__APPLE__)
    mach_task_basic_info_data_t info{};
    mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&info), &count);
    return static_cast<std::int64_t>(info.resident_size);
#else
    std::int64_t totalPages = 0;
    std::int64_t residentPages = 0;
    if (std::ifstream("/proc/self/statm") >> totalPages >> residentPages) {
        return residentPages * sysconf(_SC_PAGESIZE);
    }
    // Without /proc the peak must do, or the limit would never be reached.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return std::int64_t{usage.ru_maxrss} << 10;
#endif
}

std::int64_t installedBytes() {
    const std::int64_t physical = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
    std::int64_t granted = 0;
    std::ifstream("/sys/fs/cgroup/memory.max") >> granted;
    return granted > 0 ? std::min(physical, granted) : physical;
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

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool mayWrite(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

bool syncToDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

#endif

}  // namespace gadgetry
