#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>

/// All that depends on the operating system: what the machine has, what the process holds of it,
/// and the little that the standard library cannot do with files.
namespace gadgetry {

std::int64_t residentBytes();
/// The machine's memory, or less if the process runs in a container that has less.
std::int64_t installedBytes();

int availableThreads();
/// So many, or fewer if their stacks and heaps would take most of a limited address space.
int threadsThatFit(int wanted);

/// These fail as `std::fopen` does, with the reason in `errno`.
std::FILE* openStream(const std::filesystem::path& path, const char* mode);
bool mayWrite(const std::filesystem::path& path);
/// Returns once what was flushed is on the disk.
bool syncToDisk(std::FILE* file);

}  // namespace gadgetry
