#pragma once

#include <cstdint>

/// What the machine has, and what the process holds of it.
namespace gadgetry {

std::int64_t residentBytes();
/// The machine's memory, or less if the process runs in a container that has less.
std::int64_t installedBytes();

int availableThreads();
/// So many, or fewer if their stacks and heaps would take most of a limited address space.
int threadsThatFit(int wanted);

}  // namespace gadgetry
