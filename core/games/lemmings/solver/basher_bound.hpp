#pragma once

#include <vector>

#include "core/games/lemmings/rules/physics.hpp"

namespace gadgetry::lemmings {

/// A lower bound on the Bashers that a level still needs.
///
/// One Basher clears one stretch, which is cells of earth side by side. A *landmark*, as planners
/// say, is a set of stretches of which every solution bashes one. The bound counts the untouched
/// ones among some landmarks that share no stretch.
class BasherBound {
public:
    explicit BasherBound(const LemmingsPhysics& physics);

    int of(const tiles::State& state) const;

private:
    const LemmingsPhysics& physics_;
    /// The cells of each.
    std::vector<std::vector<Cell>> landmarks_;
};

}  // namespace gadgetry::lemmings
