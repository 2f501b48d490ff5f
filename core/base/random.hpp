#pragma once

#include <cstdint>
#include <random>

namespace gadgetry {

/// Seeded choices that come out the same everywhere; the standard distributions do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }

    int between(int least, int most) { return least + below(most - least + 1); }

    bool oneIn(int chances) { return below(chances) == 0; }

private:
    std::mt19937_64 engine_;
};

}  // namespace gadgetry
