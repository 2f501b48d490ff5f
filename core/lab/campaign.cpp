#include "core/lab/campaign.hpp"

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/chain_play.hpp"

namespace gadgetry {

namespace {

/// The search of the board sees no formula. A line that solves it is proof wherever it came from.
bool solutionReplays(const std::shared_ptr<const Chain>& chain, Budget& budget) {
    const Game& game = *chain->links.back().game;
    if (!game.descriptor().isPuzzle()) {
        return false;
    }
    const Result<Verdict> carried = ChainPlay(chain).carryOver(budget);
    if (!carried || !hasCertificate(carried->certificate)) {
        return false;
    }
    const Result<CheckReport> report = game.check(chain->result(), carried->certificate, budget);
    return report && report->status == CheckStatus::Accepted;
}

}  // namespace

Finding Trial::finding() const {
    if (sourceOutcome == Outcome::Open || targetOutcome == Outcome::Open) {
        return Finding::Unknown;
    }
    return sourceOutcome == targetOutcome ? Finding::Agrees : Finding::Disagrees;
}

Board instanceFor(const Campaign& campaign, std::uint64_t seed) {
    const Game& game = campaign.route->source();
    const int size = campaign.size > 0 ? campaign.size : campaign.route->trialSize;
    if (campaign.route->sample) {
        return campaign.route->sample(seed, size);
    }
    if (game.descriptor().board != BoardKind::Formula) {
        return game.sample(seed);
    }
    Random random(seed);
    const int variables = random.between((size + 1) / 2, size);
    return boardOf(randomFormula(seed, {variables, random.between(1, variables + 1), 1, 3}));
}

Result<Trial> runTrial(const Campaign& campaign, const Board& source, Budget& budget) {
    Trial trial{source};
    Result<Chain> built = buildChain({campaign.route, source, campaign.variation}, budget);
    if (!built) {
        trial.note = built.error().cause;
        return budget.exhausted() ? Result<Trial>(trial) : built.error();
    }
    const auto chain = std::make_shared<const Chain>(std::move(*built));
    trial.source = chain->source();
    for (const auto& [link, outcome] : {std::pair(&chain->links.front(), &trial.sourceOutcome),
                                        std::pair(&chain->links.back(), &trial.targetOutcome)}) {
        Budget slice(budget, campaign.seconds);
        const Result<Verdict> verdict =
            link->game->solve(link->stage.board, {.certificate = false}, slice);
        if (!verdict) {
            return verdict.error();
        }
        *outcome = verdict->outcome;
        if (verdict->outcome == Outcome::Open) {
            trial.note = verdict->basis;
        }
    }
    Budget slice(budget, campaign.seconds);
    if (trial.sourceOutcome == Outcome::FirstWins && trial.targetOutcome == Outcome::Open &&
        solutionReplays(chain, slice)) {
        trial.targetOutcome = Outcome::FirstWins;
        trial.replayed = true;
        trial.note = {};
    }
    return trial;
}

Trial shrink(const Campaign& campaign, Trial disagreement, Budget& budget) {
    const Game& game = campaign.route->source();
    for (bool shrunk = true; std::exchange(shrunk, false) && !budget.exhausted();) {
        for (const Board& simpler : simplerBoards(game, disagreement.source)) {
            const Result<Trial> trial = runTrial(campaign, simpler, budget);
            if (trial && trial->finding() == Finding::Disagrees) {
                disagreement = *trial;
                shrunk = true;
                break;
            }
        }
    }
    return disagreement;
}

}  // namespace gadgetry
