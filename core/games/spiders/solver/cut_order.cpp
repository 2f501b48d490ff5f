#include "core/games/spiders/solver/cut_order.hpp"

#include <algorithm>
#include <tuple>

#include <queue>

namespace gadgetry::spiders {

namespace {

/// One half of the danger: how near the targets are to the sources.
class Danger {
public:
    Danger(const Web& web, const Bits& intact, const std::vector<Place>& sources,
           const std::vector<Place>& targets)
        : web_(web),
          intact_(intact),

          isTarget_(web.placeCount()),
          distance_(web.distances(sources, intact)),
          onSomeWay_(intact.size()) {
        for (const Place target : targets) {
            markWayTo(target);
            isTarget_[target.value] = true;
        }
    }

    int distanceOf(Place place) const { return distance_[place.value]; }

    /// Few threads can matter, and those only to the places behind them.
    int reliefBy(Thread thread) {
        if (!onSomeWay_[thread.value]) {
            return 0;
        }
        intact_.reset(thread.value);
        strandBehind(thread);
        findDetours();
        int relief = 0;
        for (const auto& [distance, place] : stranded_) {
            relief += isTarget_[place.value] ? dangerAt(distance) - dangerAt(distanceOf(place)) : 0;
            distance_[place.value] = distance;
        }
        intact_.set(thread.value);
        return relief;
    }

private:
    /// A place, after its distance.
    using Stranded = std::pair<int, Place>;

    bool leadsBack(Place from, const Web::Arc& arc) const {
        return distanceOf(arc.to) < distanceOf(from) && intact_[arc.thread.value];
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

    /// Takes the distance from each place that has no shortest way left.
    void strandBehind(Thread thread) {
        stranded_.clear();
        const auto strand = [&](Place place) {
            if (std::ranges::none_of(web_.arcs(place),
                                     [&](const Web::Arc& arc) { return leadsBack(place, arc); })) {
                stranded_.emplace_back(std::exchange(distance_[place.value], unreachable), place);
            }
        };
        const auto [one, other] = web_.ends(thread);
        strand(distanceOf(one) > distanceOf(other) ? one : other);
        for (std::size_t next = 0; next < stranded_.size();) {
            const auto [distance, place] = stranded_[next++];
            for (const Web::Arc& arc : web_.arcs(place)) {
                if (distanceOf(arc.to) == distance + 1) {
                    strand(arc.to);
                }
            }
        }
    }

    void findDetours() {
        for (const auto& [distance, place] : stranded_) {
            for (const Web::Arc& arc : web_.arcs(place)) {
                if (leadsBack(place, arc)) {
                    queue_.emplace(distanceOf(arc.to) + 1, place);
                }
            }
        }
        while (!queue_.empty()) {
            const auto [distance, place] = queue_.top();
            queue_.pop();
            if (distance >= distanceOf(place)) {
                continue;
            }
            distance_[place.value] = distance;
            for (const Web::Arc& arc : web_.arcs(place)) {
                if (distanceOf(arc.to) == unreachable && intact_[arc.thread.value]) {
                    queue_.emplace(distance + 1, arc.to);
                }
            }
        }
    }

    static int dangerAt(int distance) {
        constexpr int scale = 1'000'000;
        constexpr int softening = 10;
        return scale / (distance + softening);
    }

    const Web& web_;
    Bits intact_;

    std::vector<bool> isTarget_;
    std::vector<int> distance_;
    Bits onSomeWay_;
    /// Scratch space for `reliefBy`.
    std::vector<Stranded> stranded_;
    std::priority_queue<Stranded, std::vector<Stranded>, std::greater<>> queue_;
};

}  // namespace

std::vector<Thread> orderCuts(const Web& web, const Situation& situation, const Bits& candidates) {
    if (candidates.count() == 1) {
        return {Thread(static_cast<int>(candidates.find_first()))};
    }
    Danger fromFlies(web, situation.intact, web.flies(), situation.spiders);
    Danger fromSpiders(web, situation.intact, situation.spiders, web.flies());

    std::vector<Thread> midPath;
    std::vector<Thread> idle;
    std::vector<std::tuple<int, int, Thread>> rated;
    for (std::size_t index = candidates.find_first(); index != Bits::npos;
         index = candidates.find_next(index)) {
        const Thread thread(static_cast<int>(index));
        const auto [one, other] = web.ends(thread);
        const Place ahead =
            fromSpiders.distanceOf(one) > fromSpiders.distanceOf(other) ? one : other;
        if (fromFlies.distanceOf(ahead) == unreachable ||
            fromSpiders.distanceOf(ahead) == unreachable) {
            idle.push_back(thread);
        } else if (!web.isFly(ahead) && web.arcs(ahead).size() == 2) {
            // The last thread of the same path does as much.
            midPath.push_back(thread);
        } else {
            rated.emplace_back(-fromFlies.reliefBy(thread) - fromSpiders.reliefBy(thread),
                               fromFlies.distanceOf(ahead), thread);
        }
    }
    std::ranges::sort(rated);
    std::vector<Thread> order(rated.size());
    std::ranges::transform(rated, order.begin(),
                           [](const auto& entry) { return std::get<Thread>(entry); });
    order.insert(order.end(), midPath.begin(), midPath.end());
    order.insert(order.end(), idle.begin(), idle.end());
    return order;
}

}  // namespace gadgetry::spiders
