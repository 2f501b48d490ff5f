#include "core/graph/planar/pulled_blocks.hpp"

#include <algorithm>
#include <cassert>

#include <queue>

#include "core/base/id.hpp"

namespace gadgetry {

int PulledBlocks::add(int place) {
    places_.push_back(place);
    pulls_.emplace_back();
    touching_.emplace_back();
    reached_.emplace_back();
    return countOf(places_) - 1;
}

void PulledBlocks::pullTogether(int earlier, int later, int weight) {
    pulls_[earlier] += weight;
    pulls_[later] -= weight;
}

void PulledBlocks::keepApart(int earlier, int later, int least) {
    assert(places_[later] - places_[earlier] >= least);
    touching_[earlier].push_back(countOf(distances_));
    touching_[later].push_back(countOf(distances_));
    distances_.push_back({earlier, later, least});
}

const std::vector<int>& PulledBlocks::settle(Budget& budget) {
    for (int block = 0; block < countOf(places_); ++block) {
        while (pulls_[block] > 0) {
            spendOrRefuse(budget, 0);
            push(block);
        }
    }
    return places_;
}

/// Moves the block, and all that it runs into, until it meets one that is pulled the other way.
void PulledBlocks::push(int block) {
    ++search_;
    using Entry = std::pair<int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<int> moved;
    reached_[block] = {search_, 0, 0};
    for (queue.emplace(0, block); pulls_[queue.top().second] >= 0;) {
        const auto [slack, at] = queue.top();
        queue.pop();
        if (slack > reached_[at].slack) {
            continue;
        }
        moved.push_back(at);
        for (const int index : touching_[at]) {
            const Distance& one = distances_[index];
            const int next = one.earlier == at ? one.later : one.earlier;
            const int total = slack + places_[one.later] - places_[one.earlier] - one.least;
            if ((one.earlier == at || one.pressure > 0) &&
                (reached_[next].search != search_ || total < reached_[next].slack)) {
                reached_[next] = {search_, total, index};
                queue.emplace(total, next);
            }
        }
    }
    const auto [length, met] = queue.top();
    for (const int one : moved) {
        places_[one] += length - reached_[one].slack;
    }
    press(block, met);
}

void PulledBlocks::press(int block, int met) {
    int force = std::min(pulls_[block], -pulls_[met]);
    std::vector<std::pair<Distance*, bool>> way;
    for (int at = met; at != block;) {
        Distance& one = distances_[reached_[at].by];
        const bool isForwards = one.later == at;
        way.emplace_back(&one, isForwards);
        force = isForwards ? force : std::min(force, one.pressure);
        at = isForwards ? one.earlier : one.later;
    }
    for (const auto& [one, isForwards] : way) {
        one->pressure += isForwards ? force : -force;
    }
    pulls_[block] -= force;
    pulls_[met] += force;
}

}  // namespace gadgetry
