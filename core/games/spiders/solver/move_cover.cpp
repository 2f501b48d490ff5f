#include "core/games/spiders/solver/move_cover.hpp"

#include <algorithm>

namespace gadgetry::spiders {

MoveCover::MoveCover(std::vector<std::vector<Place>> steps, Budget& budget)
    : steps_(std::move(steps)),
      budget_(budget),
      contested_(steps_.size()),
      holdTheRest_(steps_.size() + 1),
      move_(steps_.size()) {
    std::map<Place, std::size_t> firstWanting;
    for (std::size_t spider = 0; spider < steps_.size(); ++spider) {
        holders_.emplace_back(steps_[spider].size());
        for (const Place step : steps_[spider]) {
            if (const auto [first, added] = firstWanting.try_emplace(step, spider); !added) {
                contested_[spider] = true;
                contested_[first->second] = true;
            }
        }
    }
}

void MoveCover::add(const Box& box) {
    boxes_.push_back(&box);
    bool holdsAll = true;
    holdTheRest_.back().push_back(true);
    for (std::size_t spider = steps_.size(); spider-- > 0;) {
        for (std::size_t step = 0; step < steps_[spider].size(); ++step) {
            const bool holds = box[spider][steps_[spider][step].value];
            holders_[spider][step].push_back(holds);
            holdsAll = holdsAll && holds;
        }
        holdTheRest_[spider].push_back(holdsAll);
    }
}

std::optional<std::vector<Place>> MoveCover::findOpenMove() {
    return extend(0, Bits(boxes_.size()).set(), Sharing::Forbidden) ? std::optional(move_)
                                                                    : std::nullopt;
}

/// `holding` is the boxes that hold the steps chosen for the spiders before this one.
bool MoveCover::extend(std::size_t spider, const Bits& holding, Sharing sharing) {
    if (holding.intersects(holdTheRest_[spider])) {
        return false;
    }
    if (spider == steps_.size()) {
        return true;
    }
    const bool mayCollide = sharing == Sharing::Forbidden && contested_[spider];
    const auto chosenEnd = move_.begin() + static_cast<std::ptrdiff_t>(spider);
    std::vector<Bits> failed;
    for (std::size_t step = 0; step < steps_[spider].size(); ++step) {
        const Place place = steps_[spider][step];
        if (mayCollide && std::find(move_.begin(), chosenEnd, place) != chosenEnd) {
            continue;
        }
        Bits still = holding & holders_[spider][step];
        // More boxes cannot leave more open, unless the step is in another spider's way.
        if (!mayCollide && std::ranges::any_of(failed, [&](const Bits& fewer) {
                return fewer.is_subset_of(still);
            })) {
            continue;
        }
        move_[spider] = place;
        if (extend(spider + 1, still, sharing)) {
            return true;
        }
        if (mayCollide || !failed.empty()) {
            spendOrRefuse(budget_, 0);
        }
        failed.push_back(std::move(still));
    }
    return false;
}

/// The places that, for some step of the spider, lie in every box that holds that step.
Bits MoveCover::noBetterThanItsSteps(std::size_t spider) const {
    Bits places(boxes_.front()->front().size());
    for (const Bits& holders : holders_[spider]) {
        if (holders.none()) {
            continue;
        }
        Bits common = Bits(places.size()).set();
        for (std::size_t box = holders.find_first(); box != Bits::npos;
             box = holders.find_next(box)) {
            common &= (*boxes_[box])[spider];
        }
        places |= common;
    }
    return places;
}

Box MoveCover::widened(const Web& web, const Bits& intact, const std::vector<Place>& spiders) {
    // If only the rule against sharing a node closes the cover, widening could slip past it.
    const bool pinning = std::ranges::count(contested_, true) > 0 &&
                         extend(0, Bits(boxes_.size()).set(), Sharing::Allowed);
    Box box;
    box.reserve(spiders.size());
    for (std::size_t spider = 0; spider < spiders.size(); ++spider) {
        if (pinning && contested_[spider]) {
            box.emplace_back(web.placeCount()).set(spiders[spider].value);
            continue;
        }
        const Bits landing = noBetterThanItsSteps(spider);
        Bits& inside = box.emplace_back(landing);
        for (Thread thread; thread.value < web.threadCount(); ++thread.value) {
            const auto [one, other] = web.ends(thread);
            if (landing[one.value] != landing[other.value] && intact[thread.value]) {
                inside.reset(one.value);
                inside.reset(other.value);
            }
        }
    }
    return box;
}

}  // namespace gadgetry::spiders
