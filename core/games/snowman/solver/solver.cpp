#include "core/games/snowman/solver/solver.hpp"

#include "core/games/snowman/check/certificate.hpp"
#include "core/games/snowman/solver/push_space.hpp"
#include "core/games/snowman/solver/varied_space.hpp"
#include "core/games/snowman/solver/visit_space.hpp"
#include "core/games/snowman/solver/zone_composition.hpp"

namespace gadgetry::snowman {

namespace {

/// For a search whose costs were not ball moves.
Verdict withBallMovesCounted(Verdict verdict) {
    if (verdict.outcome == Outcome::FirstWins) {
        verdict.cost = std::ranges::count_if(verdict.line, movesBall);
        verdict.optimal = false;
    }
    return verdict;
}

}  // namespace

Verdict searchVariedPushes(const SnowmanRules& rules, SolveOptions options, Budget& budget) {
    const FloorPlan plan(rules);
    PushSpace pushes(rules, plan, budget);
    VariedSpace space(pushes);
    return withBallMovesCounted(findShortestPath(space, {false, options.certificate}, budget));
}

Verdict searchPushes(const SnowmanRules& rules, SolveOptions options, Budget& budget) {
    constexpr std::int64_t mostGreedyNodes = 100'000;
    const FloorPlan plan(rules);
    PushSpace space(rules, plan, budget);
    if (options.optimal) {
        return findShortestPath(space, options, budget);
    }
    Budget slice = Budget::slice(budget, mostGreedyNodes);
    Verdict verdict = findShortestPath(space, options, slice);
    return verdict.outcome != Outcome::Open || budget.exhausted()
               ? verdict
               : searchVariedPushes(rules, options, budget);
}

std::optional<Verdict> searchVisits(const SnowmanRules& rules, SolveOptions options,
                                    Budget& budget) {
    constexpr std::int64_t mostWorkPerZone = 200'000;
    const FloorPlan plan(rules);
    std::vector<ZoneSummary> zones;
    for (ZoneId zone; zone.value < plan.zoneCount(); ++zone.value) {
        Budget slice = Budget::slice(budget, mostWorkPerZone);
        std::optional<ZoneTable> table = tabulate(plan, zone, slice);
        if (!table) {
            return std::nullopt;
        }
        if (table->layouts.empty()) {
            const Cell cell = plan.terrain().cellOf(plan.spotsOf(zone).front());
            return Verdict{.outcome = Outcome::SecondWins,
                           .basis = msg("snowman",
                                        "The balls near (%1, %2) cannot be made into snowmen, from "
                                        "whichever side the player comes.")
                                        .arg(cell.x)
                                        .arg(cell.y)};
        }
        zones.emplace_back(plan, std::move(*table), budget);
    }
    if (budget.exhausted()) {
        return Verdict();
    }
    VisitSpace space(rules, plan, std::move(zones), budget);
    return withBallMovesCounted(findShortestPath(space, {false, options.certificate}, budget));
}

Verdict searchByZones(const SnowmanRules& rules, SolveOptions options, Budget& budget) {
    Result<std::optional<ZoneProof>> found =
        guarded([&] { return refuteByZones(FloorPlan(rules), budget); });
    std::optional<ZoneProof> proof = found ? std::move(*found) : std::nullopt;
    if (!proof) {
        return {};
    }
    Verdict verdict{.outcome = Outcome::SecondWins,
                    .basis = msg("snowman",
                                 "The balls keep to separate zones. Each zone was summarised by "
                                 "what the player can do at its ways in and out, and the summaries "
                                 "together never let all snowmen be built.")};
    if (options.certificate) {
        verdict.certificate = std::make_shared<const ZoneCertificate>(std::move(*proof));
    }
    return verdict;
}

Verdict SnowmanRules::solve(SolveOptions options, Budget& budget) const {
    // With fewer zones the search over visits is as quick.
    constexpr int fewestZonesComposed = 8;
    const int zones = FloorPlan(*this).zoneCount();
    if (zones >= fewestZonesComposed) {
        if (Verdict refuted = searchByZones(*this, options, budget);
            refuted.outcome != Outcome::Open || budget.exhausted()) {
            return refuted;
        }
    }
    if (zones > 1) {
        std::optional<Verdict> verdict = searchVisits(*this, options, budget);
        if (verdict && (!options.optimal || verdict->outcome != Outcome::FirstWins)) {
            return std::move(*verdict);
        }
    }
    return searchPushes(*this, options, budget);
}

}  // namespace gadgetry::snowman
