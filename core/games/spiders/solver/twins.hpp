#pragma once

#include "core/games/spiders/rules/web.hpp"

namespace gadgetry::spiders {

/// Two places with the same neighbours, but for flies that hang on them alone. Exchanging them,
/// with those flies, maps the web onto itself.
struct TwinSwap {
    std::vector<std::pair<int, int>> places;
    std::vector<std::pair<int, int>> threads;

    /// Whether the exchange leaves this set of threads as it is.
    bool keeps(const Bits& intact) const;
};

void exchangeBits(Bits& bits, const std::vector<std::pair<int, int>>& pairs);

class Twins {
public:
    explicit Twins(const Web& web);

    /// The place itself and its twins; empty if it has none.
    const std::vector<Place>& classOf(Place place) const { return classes_[classOf_[place.value]]; }

    TwinSwap swapOf(Place one, Place other) const;

private:
    /// A fly on a single thread counts as the same neighbour as any other such fly.
    int neighbourKey(const Web::Arc& arc) const;
    std::vector<Web::Arc> orderedArcs(Place place) const;

    const Web& web_;
    std::vector<std::vector<Place>> classes_;
    std::vector<int> classOf_;
};

}  // namespace gadgetry::spiders
