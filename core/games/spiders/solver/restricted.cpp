#include "core/games/spiders/solver/restricted.hpp"

#include <algorithm>

#include "core/games/spiders/rules/rules.hpp"
#include "core/games/spiders/solver/policies.hpp"
#include "core/games/spiders/solver/proof_player.hpp"
#include "core/games/spiders/solver/solver.hpp"
#include "core/search/state_table.hpp"

namespace gadgetry::spiders {

namespace {

/// Tries every reply to a policy. It prunes nothing, since a policy may react to any change at all.
class ReplySearch {
public:
    ReplySearch(const Web& web, Side committed, const WebPolicy& policy, Budget& budget)
        : web_(web), committed_(committed), policy_(policy), budget_(budget) {}

    /// A reply that wins, or else the one that holds out longest.
    Verdict run(Situation situation) {
        Verdict verdict{
            .outcome = winFor(valueOf(situation, 0) == won ? opponent(committed_) : committed_)};
        while (web_.outcome(situation) == Outcome::Open) {
            const WebMove move = situation.toMove == committed_ ? policy_(web_, situation)
                                                                : bestMove(situation, 0).first;
            verdict.line.push_back(textOf(web_, move));
            makeMove(situation, move);
        }
        return verdict;
    }

private:
    /// Any other value is the number of moves for which the replying side can hold out.
    static constexpr int won = unreachable;

    int valueOf(const Situation& situation, int depth) {
        constexpr int mostMovesAhead = 2'000;
        Key key;
        SpidersRules::key(situation, key);
        if (const std::optional<int> known = values_.find(key)) {
            return *known;
        }
        spendOrRefuse(budget_);
        if (depth > mostMovesAhead) {
            refuse(msg("spiders", "The search met a play of more than %1 moves, and gave up.")
                       .arg(mostMovesAhead));
        }

        const Outcome outcome = web_.outcome(situation);
        int value = outcome == winFor(committed_) ? 0 : won;
        if (outcome == Outcome::Open) {
            value = situation.toMove == committed_
                        ? valueAfter(situation, policy_(web_, situation), depth)
                        : bestMove(situation, depth).second;
        }
        values_.insert(key, value);
        return value;
    }

    int valueAfter(Situation situation, const WebMove& move, int depth) {
        makeMove(situation, move);
        return std::min(won, valueOf(situation, depth + 1) + 1);
    }

    std::pair<WebMove, int> bestMove(const Situation& situation, int depth) {
        std::pair<WebMove, int> best({}, -1);
        const auto consider = [&](const WebMove& move) {
            if (const int value = valueAfter(situation, move, depth); value > best.second) {
                best = {move, value};
            }
            return best.second != won;
        };
        if (!consider(obviousMove(web_, situation))) {
            return best;
        }
        if (situation.toMove == attacker) {
            forEachJointMove(web_, situation, consider);
            return best;
        }
        for (Thread thread; thread.value < web_.threadCount() && best.second != won;
             ++thread.value) {
            if (web_.between(web_.ends(thread).first, web_.ends(thread).second, situation.intact) ==
                thread) {
                consider({thread});
            }
        }
        return best;
    }

    const Web& web_;
    Side committed_;
    const WebPolicy& policy_;
    Budget& budget_;
    StateTable<int> values_;
};

Situation situationAfter(const Web& web, const Line& line) {
    Situation situation = web.start();
    for (const std::string& move : line) {
        makeMove(situation, orRefuse(readMove(web, situation, move)));
    }
    return situation;
}

class CommittedPolicy final : public Commitment {
public:
    CommittedPolicy(Side side, Message disclosure, WebPolicy policy)
        : side_(side), disclosure_(std::move(disclosure)), policy_(std::move(policy)) {}

    Side side() const override { return side_; }

    Message disclosure() const override { return disclosure_; }

    std::string move(const Board& start, const Line& line, Budget& /*budget*/) const override {
        const Web web(start);
        return textOf(web, policy_(web, situationAfter(web, line)));
    }

    Verdict bestReply(const Board& start, const Line& line, Budget& budget) const override {
        const Web web(start);
        const Situation situation = situationAfter(web, line);
        std::optional<Verdict> verdict = punish(web, situation, budget);
        if (!verdict) {
            verdict = ReplySearch(web, side_, policy_, budget).run(situation);
        }
        verdict->basis =
            verdict->outcome == winFor(side_)
                ? msg("spiders",
                      "Every reply to the committed strategy was tried, and all lose. The line "
                      "holds out longest.")
                : msg("spiders", "The line is a reply that beats the committed strategy.");
        return std::move(*verdict);
    }

private:
    /// Where the other side wins against any play, the exact solver finds its reply far sooner.
    std::optional<Verdict> punish(const Web& web, Situation situation, Budget& budget) const {
        constexpr std::int64_t mostNodes = 100'000;
        Budget slice = Budget::slice(budget, mostNodes);
        const Result<WebProof> proof =
            guarded([&] { return WebSolver(web).prove(situation, slice); });
        if (!proof || proof->winner == side_) {
            return std::nullopt;
        }
        const Deductions deductions(web, situation, *proof, budget);
        ProofPlayer player(web, situation, *proof, deductions);
        Verdict verdict;
        while (web.outcome(player.situation()) == Outcome::Open) {
            const WebMove move =
                player.situation().toMove == side_
                    ? policy_(web, player.situation())
                    : player.choice().value_or(obviousMove(web, player.situation()));
            verdict.line.push_back(textOf(web, move));
            player.play(move);
        }
        verdict.outcome = web.outcome(player.situation());
        return verdict.outcome == winFor(side_) ? std::nullopt : std::optional(verdict);
    }

    Side side_;
    Message disclosure_;
    WebPolicy policy_;
};

}  // namespace

std::shared_ptr<const Commitment> commitTo(Side side, Message disclosure, WebPolicy policy) {
    return std::make_shared<CommittedPolicy>(side, std::move(disclosure), std::move(policy));
}

std::vector<Policy> builtInPolicies() {
    return {
        {"guard", msg("spiders", "Guard the fly"),
         commitTo(
             defender,
             msg("spiders",
                 "It finds the shortest way from a spider to a fly, and cuts its last thread."),
             guardTheFly)},
        {"hem-in", msg("spiders", "Hem in"),
         commitTo(
             defender,
             msg("spiders",
                 "It finds the shortest way from a spider to a fly, and cuts its first thread."),
             hemIn)},
        {"rush", msg("spiders", "Rush"),
         commitTo(attacker, msg("spiders", "Every spider steps towards its nearest fly."), rush)},
        {"lone-hunter", msg("spiders", "Lone hunter"),
         commitTo(
             attacker,
             msg("spiders", "Only the spider that is nearest to a fly moves, towards that fly."),
             huntAlone)}};
}

}  // namespace gadgetry::spiders
