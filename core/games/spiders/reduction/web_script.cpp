#include "core/games/spiders/reduction/web_script.hpp"

#include <algorithm>
#include <ranges>

#include "core/games/spiders/solver/policies.hpp"

namespace gadgetry::spiders {

Thread WebScript::thread(int row, const std::string& name) const {
    return web_.threadAt(sites_.rows[row].parts.at(name)).value_or(Thread());
}

Place WebScript::place(int row, const std::string& name) const {
    return web_.placeAt(sites_.rows[row].parts.at(name)).value_or(Place());
}

Place WebScript::roadEntry(int row, bool value) const {
    return web_.ends(web_.threadAt(sites_.rows[row].roads[value ? 0 : 1]).value_or(Thread()))
        .second;
}

Thread WebScript::lastThreadOf(ElementId edge) const {
    Thread last = web_.threadAt(edge).value_or(Thread());
    while (web_.elementOf(web_.ends(last).second).isInnerNode()) {
        ++last.value;
    }
    return last;
}

bool WebScript::isCutOff(const Situation& situation, std::optional<ElementId> lead) const {
    return lead && !situation.intact[lastThreadOf(*lead).value];
}

bool WebScript::valueCutIn(const Situation& situation, int row) const {
    return !situation.intact[thread(row, "b-d").value];
}

std::optional<int> WebScript::rowChosenIn(const Situation& situation) const {
    // The defender chooses with a row's second cut, and the attacker after its third.
    const bool defending = situation.toMove == defender;
    const int cuts = situation.turn() - (defending ? 2 : 4);
    const int row = cuts / 3;
    const bool chooses = cuts >= 0 && cuts % 3 == 0 && row < countOf(sites_.rows) &&
                         (sites_.rows[row].binding.quantifier == Quantifier::Exists) == defending;
    return chooses ? std::optional(row) : std::nullopt;
}

WebMove WebScript::move(const Situation& situation, bool value) const {
    if (situation.toMove == attacker) {
        std::map<Place, Place> sent;
        if (const std::optional<int> row = rowChosenIn(situation)) {
            sent[place(*row, "c")] = roadEntry(*row, value);
        }
        return rushExcept(web_, situation, sent);
    }
    if (const std::vector<Thread> attack = shortestAttack(web_, situation, web_.flies());
        attack.size() == 1) {
        return {attack.front()};
    }
    for (const Thread cut : cutsInRow(situation, value)) {
        if (situation.intact[cut.value]) {
            return {cut};
        }
    }
    return {saveTheNearestFly(situation)};
}

/// What to cut in one of the first 3n turns, best first. A spider that dawdles is late for good, so
/// these cuts need not look at it.
std::vector<Thread> WebScript::cutsInRow(const Situation& situation, bool value) const {
    const int row = (situation.turn() - 1) / 3;
    const int phase = (situation.turn() - 1) % 3;
    if (row >= countOf(sites_.rows)) {
        return {};
    }
    const WebSites::Row& own = sites_.rows[row];
    if (isCutOff(situation, own.lead) && sites_.rows[row - 1].parts.contains("d")) {
        return {thread(row - 1, "d-F3"),
                lastThreadOf(sites_.clockLead.value_or(sites_.lastDeadline)),
                web_.threadAt(own.roads[0]).value_or(Thread())};
    }
    if (own.binding.quantifier == Quantifier::Forall || phase == 0) {
        return {thread(row, std::array{"a-F1", "b-F2", "c-F3"}[phase])};
    }
    if (phase == 1) {
        // Without the clock every value wins, and true offers the spider no detour.
        return {thread(row, value || isCutOff(situation, sites_.clockLead) ? "b-d" : "d-F2")};
    }
    if (valueCutIn(situation, row)) {
        return {thread(row, "c-d")};
    }
    return {std::ranges::count(situation.spiders, place(row, "c")) > 0 ? useSpareTurn(row)
                                                                       : thread(row, "d-F3")};
}

/// The spider took the true road against her choice, and so left her a turn. Cutting off the next
/// spider yields three more, and one of those stops the clock.
Thread WebScript::useSpareTurn(int row) const {
    if (row + 1 < countOf(sites_.rows)) {
        return lastThreadOf(sites_.rows[row + 1].lead.value_or(sites_.lastDeadline));
    }
    return lastThreadOf(sites_.terms == 1 ? sites_.lastDeadline
                                          : sites_.clockLead.value_or(sites_.lastDeadline));
}

/// Earliest deadline first. The clock's flies are left until they are attacked, since it has too
/// many.
Thread WebScript::saveTheNearestFly(const Situation& situation) const {
    std::vector<Place> flies = web_.flies();
    std::erase_if(flies,
                  [this](Place fly) { return sites_.clockFlies.contains(web_.elementOf(fly)); });
    const std::vector<Thread> attack = shortestAttack(web_, situation, flies);
    if (attack.empty()) {
        return guardTheFly(web_, situation).cut;
    }

    // A row's flies are attacked from behind, by a road, and one cut there saves them all.
    for (const WebSites::Row& row : sites_.rows) {
        const ElementId last = web_.elementOf(attack.back()).whole();
        if (std::ranges::none_of(row.parts,
                                 [&](const auto& part) { return part.second == last; })) {
            continue;
        }
        for (const Thread passed : std::views::reverse(attack)) {
            if (std::ranges::count(row.roads, web_.elementOf(passed).whole()) > 0) {
                return passed;
            }
        }
    }
    return attack.back();
}

}  // namespace gadgetry::spiders
