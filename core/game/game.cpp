#include "core/game/game.hpp"

#include <algorithm>

#include "core/base/interruption.hpp"
#include "core/check/play_checks.hpp"
#include "core/check/position_list.hpp"
#include "core/game/abilities.hpp"
#include "core/game/proving.hpp"

namespace gadgetry {
namespace {

std::optional<std::string> replyFrom(const Strategy& strategy, const Line& line) {
    StrategyNode node;
    for (const std::string& move : line) {
        const auto& branches = strategy.nodes[node.value];
        const auto taken = std::ranges::find(branches, move, &Strategy::Branch::move);
        if (taken == branches.end()) {
            return std::nullopt;
        }
        node = taken->next;
    }
    const auto& branches = strategy.nodes[node.value];
    return branches.empty() ? std::nullopt : std::optional(branches.front().move);
}

/// By the second statement of the rules, if there is one.
CheckReport checkByPlay(const Certificate& certificate, bool isPuzzle, std::unique_ptr<Match> match,
                        Referee* second, Budget& budget) {
    if (const auto* solution = std::get_if<Solution>(&certificate);
        solution != nullptr && isPuzzle) {
        // People type solutions too. The game's own rules spell their moves and explain a refusal.
        const CheckReport report = checkSolution(*match, *solution, budget);
        return second != nullptr && report.status == CheckStatus::Accepted
                   ? checkSolution(*second, match->line(), budget)
                   : report;
    }
    MatchReferee first(std::move(match));
    Referee& referee = second != nullptr ? *second : first;
    if (const auto* list = proofIn<PositionList>(certificate); list != nullptr && isPuzzle) {
        return reportOf([&] { return list->check(referee, budget); }, budget);
    }
    if (const auto* proof = std::get_if<StrategyProof>(&certificate);
        proof != nullptr && !isPuzzle) {
        return checkStrategies(referee, *proof, budget);
    }
    return {CheckStatus::Rejected,
            msg("check", "This kind of certificate proves nothing about this game.")};
}

}  // namespace

std::string Descriptor::resultId(Outcome outcome) const {
    switch (outcome) {
        case Outcome::FirstWins:
            return sides[0].id;
        case Outcome::SecondWins:
            return sides[1].id;
        case Outcome::Draw:
            return "draw";
        case Outcome::Open:
            break;
    }
    return "unknown";
}

Message Descriptor::headline(Outcome outcome) const {
    switch (outcome) {
        case Outcome::FirstWins:
            return sides[0].wins;
        case Outcome::SecondWins:
            return sides[1].wins;
        case Outcome::Draw:
            return msg("game", "Draw");
        case Outcome::Open:
            break;
    }
    return msg("game", "Unknown");
}

Status Game::requireValid(const Board& board) const {
    for (const Diagnostic& diagnostic : validate(board)) {
        if (diagnostic.severity == Severity::Error) {
            return Error{diagnostic.text};
        }
    }
    return Done{};
}

Result<Verdict> Game::solveBy(const std::function<Verdict()>& search, const Board& board,
                              Budget& budget) const {
    return guarded([&] {
        Verdict verdict;
        runInterruptibly(budget, [&] {
            orRefuse(requireValid(board));
            verdict = search();
        });
        if (verdict.outcome == Outcome::Open && budget.reason() != StopReason::None) {
            verdict.basis = explain(budget.reason());
        }
        return verdict;
    });
}

Result<CheckReport> Game::check(const Board& board, const Certificate& certificate,
                                Budget& budget) const {
    if (const auto* own = ability<ProofChecking>();
        own != nullptr && own->understands(certificate)) {
        return guarded([&] { return own->checkProof(board, certificate, budget); });
    }
    Result<std::unique_ptr<Match>> match = start(board, Depiction::Off);
    if (!match) {
        return match.error();
    }
    const auto* second = ability<SecondRules>();
    const std::unique_ptr<Referee> referee = second != nullptr ? second->referee(board) : nullptr;
    CheckReport report =
        checkByPlay(certificate, descriptor().isPuzzle(), std::move(*match), referee.get(), budget);
    if (referee && report.status == CheckStatus::Accepted) {
        report.reason =
            msg("check", "%1 The checker has its own statement of the rules.").arg(report.reason);
    }
    return report;
}

Replier Game::replier(const Board& start,
                      const std::shared_ptr<const Certificate>& certificate) const {
    if (const auto* own = ability<ProofChecking>();
        own != nullptr && own->understands(*certificate) && isPlayable(*certificate)) {
        return own->playProof(start, certificate);
    }
    return [certificate](const Match& match) -> std::optional<std::string> {
        const auto* proof = std::get_if<StrategyProof>(certificate.get());
        if (proof == nullptr) {
            return std::nullopt;
        }
        const auto own = std::ranges::find(proof->strategies, match.toMove(), &Strategy::side);
        return own == proof->strategies.end() ? std::nullopt : replyFrom(*own, match.line());
    };
}

}  // namespace gadgetry
