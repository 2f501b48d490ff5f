#include "core/games/spiders/cut_order.hpp"

#include <algorithm>
#include <tuple>

namespace gadgetry::spiders {

namespace {

/// One half of the danger: how near the targets are to the sources.
class Danger {
public:
    Danger(const Web& web, const Bits& intact, const std::vector<Place>& sources,
           const std::vector<Place>& targets)
        : web_(web),
          intact_(intact),
          sources_(sources),
          targets_(targets),
          distance_(web.distances(sources, intact)),
          onSomeWay_(intact.size()) {
        for (const Place target : targets) {
            markWayTo(target);
        }
        now_ = sumOver(distance_);
    }

    int distanceOf(Place place) const { return distance_[place.value]; }

    /// Few threads can matter, and only those cost a search of the web.
    double without(Thread thread) {
        if (!onSomeWay_[thread.value] || hasOtherWayIn(thread)) {
            return now_;
        }
        intact_.reset(thread.value);
        const double danger = sumOver(web_.distances(sources_, intact_));
        intact_.set(thread.value);
        return danger;
    }

private:
    bool leadsBack(Place from, const Web::Arc& arc) const {
        return intact_[arc.thread.value] && distanceOf(arc.to) < distanceOf(from);
    }

    /// A cut lengthens a way only if it lies on every shortest one, and so on this one.
    void markWayTo(Place place) {
        while (distanceOf(place) > 0 && distanceOf(place) < unreachable) {
            const Web::Arc back = *std::ranges::find_if(
                web_.arcs(place), [&](const Web::Arc& arc) { return leadsBack(place, arc); });
            if (onSomeWay_.test_set(back.thread.value)) {
                return;
            }
            place = back.to;
        }
    }

    bool hasOtherWayIn(Thread thread) const {
        const auto [one, other] = web_.ends(thread);
        const Place farther = distanceOf(one) > distanceOf(other) ? one : other;
        return std::ranges::any_of(web_.arcs(farther), [&](const Web::Arc& arc) {
            return arc.thread != thread && leadsBack(farther, arc);
        });
    }

    double sumOver(const std::vector<int>& distance) const {
        constexpr double softening = 10;
        double sum = 0;
        for (const Place target : targets_) {
            sum += distance[target.value] == unreachable ? 0
                                                         : 1 / (distance[target.value] + softening);
        }
        return sum;
    }

    const Web& web_;
    Bits intact_;
    const std::vector<Place>& sources_;
    const std::vector<Place>& targets_;
    std::vector<int> distance_;
    Bits onSomeWay_;
    double now_ = 0;
};

}  // namespace

std::vector<Thread> orderCuts(const Web& web, const Situation& situation, const Bits& candidates) {
    if (candidates.count() == 1) {
        return {Thread(static_cast<int>(candidates.find_first()))};
    }
    Danger fromFlies(web, situation.intact, web.flies(), situation.spiders);
    Danger fromSpiders(web, situation.intact, situation.spiders, web.flies());

    constexpr double midPath = 1e8;
    constexpr double idle = 1e9;
    std::vector<std::tuple<double, int, Thread>> rated;
    for (std::size_t index = candidates.find_first(); index != Bits::npos;
         index = candidates.find_next(index)) {
        const Thread thread(static_cast<int>(index));
        const auto [one, other] = web.ends(thread);
        const Place ahead =
            fromSpiders.distanceOf(one) > fromSpiders.distanceOf(other) ? one : other;
        if (fromFlies.distanceOf(ahead) == unreachable ||
            fromSpiders.distanceOf(ahead) == unreachable) {
            rated.emplace_back(idle, 0, thread);
        } else if (!web.isFly(ahead) && web.arcs(ahead).size() == 2) {
            // The last thread of the same path does as much.
            rated.emplace_back(midPath, 0, thread);
        } else {
            rated.emplace_back(fromFlies.without(thread) + fromSpiders.without(thread),
                               fromFlies.distanceOf(ahead), thread);
        }
    }
    std::ranges::sort(rated);
    std::vector<Thread> order(rated.size());
    std::ranges::transform(rated, order.begin(),
                           [](const auto& entry) { return std::get<Thread>(entry); });
    return order;
}

}  // namespace gadgetry::spiders
