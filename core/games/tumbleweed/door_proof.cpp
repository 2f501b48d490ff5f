#include "core/games/tumbleweed/door_proof.hpp"

#include "core/games/tumbleweed/door_search.hpp"

namespace gadgetry::tumbleweed {
namespace {

Message basisOfDoorProof(const Survey& survey) {
    return msg("tumbleweed",
               "Door proof. The stones show %1 territories behind %2 doors. Against every reply "
               "the winner gets enough of them, even if it loses all that is in dispute among the "
               "%3 other cells. This rests on the monotonicity lemma: an extra or stronger stone "
               "never hurts its owner.")
        .arg(countOf(survey.territories))
        .arg(countOf(survey.doors))
        .arg(countOf(survey.core.sites()));
}

}  // namespace

std::optional<Spot> proveWin(const TumbleweedRules& rules, const Survey& survey, Side prover,
                             Budget& budget) {
    const TumbleweedRules::State state = rules.initial();
    DoorSearch search(survey, colourOf(prover), budget);
    if (state.turn.side == prover) {
        const std::optional<Site> site = search.winningMove();
        if (!site) {
            return std::nullopt;
        }
        return *site == Arena::wall ? TumbleweedRules::gainOrPass(state)
                                    : survey.core.spotOf(*site);
    }
    const bool passSaves =
        state.turn.passes > 0 && outcomeOfMargin(rules.margin(state.field)) != winFor(prover);
    return !passSaves && search.winsAgainstAll() ? std::optional(TumbleweedRules::gainOrPass(state))
                                                 : std::nullopt;
}

Verdict proveByDoors(const TumbleweedRules& rules, const Survey& survey, Budget& budget) {
    for (const Side prover : {Side::First, Side::Second}) {
        const Result<std::optional<Spot>> found =
            guarded([&] { return proveWin(rules, survey, prover, budget); });
        if (const std::optional<Spot> move = found ? *found : std::nullopt) {
            return {.outcome = winFor(prover),
                    .basis = basisOfDoorProof(survey),
                    .line = {TumbleweedRules::text(rules.initial(), *move)}};
        }
    }
    return {};
}

}  // namespace gadgetry::tumbleweed
