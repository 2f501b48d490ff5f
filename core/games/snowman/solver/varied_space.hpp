#pragma once

#include <bit>
#include <unordered_map>

#include "core/games/snowman/solver/push_space.hpp"

namespace gadgetry::snowman {

/// A PushSpace that puts a state off the longer, the more states with the same snow have been met.
///
/// The bound cannot see that a small ball is snowed in, so a search that trusts it may shuffle the
/// other balls for ever. This one tries other tracks in the snow instead. It leaves nothing out,
/// but its costs are not ball moves.
class VariedSpace {
public:
    explicit VariedSpace(PushSpace& pushes) : pushes_(pushes) {}

    Key start() { return pushes_.start(); }

    bool solved(const Key& key) { return pushes_.solved(key); }

    Line connect(const Key& from, const Key& to) { return pushes_.connect(from, to); }

    void expand(const Key& key, const SuccessorVisitor& visit) {
        // As much as the search overweights a bound, which leaves the weights to this class.
        constexpr int moveCost = 4;
        pushes_.expand(key, [&](const Successor& next) {
            const unsigned met = ++met_[Key(pushes_.snowIn(next.key))];
            visit({.key = next.key,
                   .cost = moveCost,
                   .bound = 2 * next.bound + static_cast<int>(std::bit_width(met))});
        });
    }

private:
    PushSpace& pushes_;
    std::unordered_map<Key, unsigned> met_;
};

}  // namespace gadgetry::snowman
