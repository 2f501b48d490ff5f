#include "core/games/hive/rules/pins.hpp"

#include <algorithm>

namespace gadgetry::hive {

void Pins::search(const Table& table) {
    searched_ = table.digest();
    visits_.resize(table.size());
    const std::uint64_t began = clock_;
    const auto enter = [&](Spot spot) {
        ++clock_;
        visits_[spot.value] = {clock_, clock_, false};
        path_.emplace_back(spot, table[spot].around());
    };

    const Spot root = table.occupied().front();
    int branchesOfRoot = 0;
    enter(root);
    while (true) {
        auto& [spot, untried] = path_.back();
        Visit& visit = visits_[spot.value];
        if (untried != 0) {
            const Spot neighbour = table.next(spot, std::countr_zero(untried));
            untried &= untried - 1;
            if (visits_[neighbour.value].time > began) {
                visit.earliest = std::min(visit.earliest, visits_[neighbour.value].time);
            } else {
                enter(neighbour);
            }
            continue;
        }
        path_.pop_back();
        if (path_.empty()) {
            break;
        }
        Visit& parent = visits_[path_.back().first.value];
        parent.splits = parent.splits || visit.earliest >= parent.time;
        parent.earliest = std::min(parent.earliest, visit.earliest);
        branchesOfRoot += path_.size() == 1 ? 1 : 0;
    }
    visits_[root.value].splits = branchesOfRoot > 1;
}

}  // namespace gadgetry::hive
