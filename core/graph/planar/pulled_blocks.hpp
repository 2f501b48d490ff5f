#pragma once

#include <vector>

#include "core/base/budget.hpp"

namespace gadgetry {

/// Rigid blocks on one axis, which lines pull together and least distances keep apart. That is the
/// dual of a cheapest flow. It starts from places that keep the distances already, so each search
/// stays near its block, which is what makes a level of thousands of gadgets quick.
class PulledBlocks {
public:
    int add(int place);
    /// The two must also be kept apart, directly or through others.
    void pullTogether(int earlier, int later, int weight);
    void keepApart(int earlier, int later, int least);

    /// The places at which the weighted lines are shortest. Refuses (see `guarded`) when the budget
    /// is spent.
    const std::vector<int>& settle(Budget& budget);

private:
    struct Distance {
        int earlier = 0;
        int later = 0;
        int least = 0;
        /// With how much the earlier block presses on the later.
        int pressure = 0;
    };

    struct Reached {
        int search = 0;
        int slack = 0;
        int by = 0;
    };

    void push(int block);
    void press(int block, int met);

    std::vector<int> places_;
    /// Forwards if positive, less what is pressed on already.
    std::vector<int> pulls_;
    std::vector<Distance> distances_;
    std::vector<std::vector<int>> touching_;
    std::vector<Reached> reached_;
    int search_ = 0;
};

}  // namespace gadgetry
