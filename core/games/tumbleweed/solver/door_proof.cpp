#include "core/games/tumbleweed/solver/door_proof.hpp"

#include "core/games/tumbleweed/solver/door_search.hpp"

namespace gadgetry::tumbleweed {
namespace {

Message basisOfDoorProof(const TerritoryMap& territoryMap) {
    return msg("tumbleweed",
               "Door proof. The stones show %1 territories behind %2 doors. Against every reply "
               "the winner gets enough of them, even if it loses all that is in dispute among the "
               "%3 other cells. This rests on the monotonicity lemma: an extra or stronger stone "
               "never hurts its owner.")
        .arg(countOf(territoryMap.territories))
        .arg(countOf(territoryMap.doors))
        .arg(countOf(territoryMap.core.sites()));
}

}  // namespace

std::optional<Spot> proveWin(const TumbleweedRules& rules, const TerritoryMap& territoryMap,
                             Side prover, Budget& budget) {
    const TumbleweedRules::State state = rules.initial();
    DoorSearch search(territoryMap, colourOf(prover), budget);
    if (state.turn.side == prover) {
        const std::optional<Site> site = search.winningMove();
        if (!site) {
            return std::nullopt;
        }
        return *site == Arena::wall ? TumbleweedRules::gainOrPass(state)
                                    : territoryMap.core.spotOf(*site);
    }
    const bool passSaves =
        state.turn.passes > 0 && outcomeOfMargin(rules.margin(state.field)) != winFor(prover);
    return !passSaves && search.winsAgainstAll() ? std::optional(TumbleweedRules::gainOrPass(state))
                                                 : std::nullopt;
}

Verdict proveByDoors(const TumbleweedRules& rules, const TerritoryMap& territoryMap,
                     Budget& budget) {
    for (const Side prover : {Side::First, Side::Second}) {
        const Result<std::optional<Spot>> found =
            guarded([&] { return proveWin(rules, territoryMap, prover, budget); });
        if (const std::optional<Spot> move = found ? *found : std::nullopt) {
            return {.outcome = winFor(prover),
                    .basis = basisOfDoorProof(territoryMap),
                    .line = {TumbleweedRules::text(rules.initial(), *move)}};
        }
    }
    return {};
}

}  // namespace gadgetry::tumbleweed
