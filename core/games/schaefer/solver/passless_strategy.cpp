#include "core/games/schaefer/solver/passless_strategy.hpp"

#include <algorithm>
#include <ranges>

#include "core/check/play_checks.hpp"
#include "core/games/schaefer/rules/rules.hpp"

namespace gadgetry::schaefer {

bool isPassless(const StrategyProof& proof) {
    return std::ranges::none_of(proof.strategies, [](const Strategy& strategy) {
        return std::ranges::any_of(
            strategy.nodes | std::views::join,
            [](const Strategy::Branch& branch) { return branch.move == passText; });
    });
}

CheckReport checkPassless(Referee& strict, const StrategyProof& proof, Budget& budget) {
    CheckReport report = checkStrategies(strict, proof, budget);
    if (report.status == CheckStatus::Accepted) {
        report.reason = msg("schaefer",
                            "The strategy was played against every reply but a pass, by the rules "
                            "alone. That a pass never helps is assumed: it is Bahack's Claim 2.");
    }
    return report;
}

std::optional<std::string> replyDespitePasses(const StrategyProof& proof, Side first,
                                              const Match& match) {
    const auto strategy = std::ranges::find(proof.strategies, match.toMove(), &Strategy::side);
    if (strategy == proof.strategies.end()) {
        return std::nullopt;
    }
    const std::vector<Strategy::Branch>* branches = &strategy->nodes.front();
    Side mover = first;
    for (const std::string& move : match.line()) {
        auto taken = std::ranges::find(*branches, move, &Strategy::Branch::move);
        if (taken == branches->end() && mover != strategy->side) {
            taken = branches->begin();
        }
        if (taken == branches->end()) {
            return std::nullopt;
        }
        branches = &strategy->nodes[taken->next.value];
        mover = opponent(mover);
    }
    return branches->empty() ? std::nullopt : std::optional(branches->front().move);
}

}  // namespace gadgetry::schaefer
