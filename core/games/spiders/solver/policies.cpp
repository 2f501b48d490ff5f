#include "core/games/spiders/solver/policies.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace gadgetry::spiders {

std::vector<Thread> shortestAttack(const Web& web, const Situation& situation,
                                   const std::vector<Place>& flies) {
    const std::vector<int> toFly = web.distances(flies, situation.intact);
    Place at =
        std::ranges::min(situation.spiders, {}, [&](Place place) { return toFly[place.value]; });
    std::vector<Thread> attack;
    while (toFly[at.value] > 0 && toFly[at.value] < unreachable) {
        const Web::Arc arc = *std::ranges::find_if(web.arcs(at), [&](const Web::Arc& way) {
            return situation.intact[way.thread.value] && toFly[way.to.value] < toFly[at.value];
        });
        attack.push_back(arc.thread);
        at = arc.to;
    }
    return attack;
}

WebMove guardTheFly(const Web& web, const Situation& situation) {
    return {shortestAttack(web, situation, web.flies()).back()};
}

WebMove hemIn(const Web& web, const Situation& situation) {
    return {shortestAttack(web, situation, web.flies()).front()};
}

WebMove rushExcept(const Web& web, const Situation& situation, const std::map<Place, Place>& sent) {
    const std::vector<int> toFly = web.distances(web.flies(), situation.intact);
    std::vector<std::size_t> order(situation.spiders.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return toFly[situation.spiders[index].value]; });

    std::vector<Place> goals = situation.spiders;
    std::set<Place> taken;
    for (const std::size_t index : order) {
        const Place from = situation.spiders[index];
        const auto told = toFly[from.value] > 1 ? sent.find(from) : sent.end();
        for (const Place step : stepsFrom(web, situation.intact, from)) {
            const bool wanted =
                told == sent.end() ? toFly[step.value] < toFly[from.value] : step == told->second;
            if (wanted && taken.insert(step).second) {
                goals[index] = step;
                break;
            }
        }
    }
    return madeLegal(web, situation, std::move(goals));
}

WebMove rush(const Web& web, const Situation& situation) {
    return rushExcept(web, situation, {});
}

WebMove huntAlone(const Web& web, const Situation& situation) {
    const auto [one, other] = web.ends(shortestAttack(web, situation, web.flies()).front());
    WebMove move{.after = situation.spiders};
    for (Place& place : move.after) {
        if (place == one || place == other) {
            place = place == one ? other : one;
        }
    }
    return madeLegal(web, situation, std::move(move.after));
}

WebMove obviousMove(const Web& web, const Situation& situation) {
    return situation.toMove == defender ? guardTheFly(web, situation) : rush(web, situation);
}

}  // namespace gadgetry::spiders
