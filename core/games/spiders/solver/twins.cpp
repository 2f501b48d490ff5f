#include "core/games/spiders/solver/twins.hpp"

#include <algorithm>

#include "core/base/interruption.hpp"

namespace gadgetry::spiders {

namespace {

constexpr int hangingFly = -1;

}  // namespace

bool TwinSwap::keeps(const Bits& intact) const {
    return std::ranges::all_of(
        threads, [&](const auto& pair) { return intact[pair.first] == intact[pair.second]; });
}

void exchangeBits(Bits& bits, const std::vector<std::pair<int, int>>& pairs) {
    for (const auto& [one, other] : pairs) {
        if (bits[one] != bits[other]) {
            bits.flip(one);
            bits.flip(other);
        }
    }
}

Twins::Twins(const Web& web) : web_(web), classes_(1), classOf_(web.placeCount()) {
    std::map<std::vector<int>, std::vector<Place>> byNeighbours;
    for (Place place; place.value < web.placeCount(); ++place.value) {
        interruptionPoint();
        std::vector<int> keys;
        bool simple = !web.isFly(place) && !web.arcs(place).empty();
        for (const Web::Arc& arc : orderedArcs(place)) {
            const bool parallel = !keys.empty() && keys.back() == arc.to.value;
            simple = simple && !parallel && arc.to != place;
            keys.push_back(neighbourKey(arc));
        }
        if (simple) {
            byNeighbours[keys].push_back(place);
        }
    }
    for (auto& [keys, members] : byNeighbours) {
        if (members.size() < 2) {
            continue;
        }
        for (const Place member : members) {
            classOf_[member.value] = countOf(classes_);
        }
        classes_.push_back(std::move(members));
    }
}

int Twins::neighbourKey(const Web::Arc& arc) const {
    return web_.isFly(arc.to) && web_.arcs(arc.to).size() == 1 ? hangingFly : arc.to.value;
}

std::vector<Web::Arc> Twins::orderedArcs(Place place) const {
    std::vector<Web::Arc> arcs = web_.arcs(place);
    std::ranges::stable_sort(arcs, {}, [this](const Web::Arc& arc) { return neighbourKey(arc); });
    return arcs;
}

TwinSwap Twins::swapOf(Place one, Place other) const {
    TwinSwap swap{{{one.value, other.value}}, {}};
    const std::vector<Web::Arc> ones = orderedArcs(one);
    const std::vector<Web::Arc> others = orderedArcs(other);
    for (std::size_t index = 0; index < ones.size(); ++index) {
        swap.threads.emplace_back(ones[index].thread.value, others[index].thread.value);
        if (neighbourKey(ones[index]) == hangingFly) {
            swap.places.emplace_back(ones[index].to.value, others[index].to.value);
        }
    }
    return swap;
}

}  // namespace gadgetry::spiders
