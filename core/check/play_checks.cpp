#include "core/check/play_checks.hpp"

#include <algorithm>
#include <map>
#include <memory_resource>
#include <unordered_map>

#include "core/base/text.hpp"

namespace gadgetry {
namespace {

CheckReport outOfBudget(const Budget& budget) {
    return {CheckStatus::OutOfBudget, explain(budget.reason())};
}

class StrategyWalk {
public:
    StrategyWalk(Match& match, const Strategy& strategy, bool mustWin)
        : match_(match), strategy_(strategy), mustWin_(mustWin) {}

    CheckReport run(Budget& budget) {
        std::optional<Message> fault = enter(StrategyNode(0));
        while (!fault && !stack_.empty()) {
            if (!budget.spend()) {
                return outOfBudget(budget);
            }
            fault = step();
        }
        if (fault) {
            return {CheckStatus::Rejected, *fault, match_.line()};
        }
        return {CheckStatus::Accepted};
    }

private:
    struct Frame {
        bool* onPath;
        /// Legal moves still to try, each with the node that the strategy has for it.
        std::vector<std::pair<std::string, std::optional<StrategyNode>>> pending;
    };

    std::optional<Message> step() {
        Frame& frame = stack_.back();
        if (frame.pending.empty()) {
            *frame.onPath = false;
            stack_.pop_back();
            if (!stack_.empty()) {
                match_.undo();
            }
            return std::nullopt;
        }
        const auto [move, next] = std::move(frame.pending.back());
        frame.pending.pop_back();
        if (const Status played = match_.play(move); !played) {
            return msg("check", "The strategy's next move, “%1”, is illegal. %2")
                .arg(excerpt(move))
                .arg(played.error().cause);
        }
        const std::size_t depth = stack_.size();
        std::optional<Message> fault = enter(next);
        if (!fault && stack_.size() == depth) {
            match_.undo();
        }
        return fault;
    }

    std::optional<Message> judgeEnd() const {
        if (match_.outcome() == winFor(opponent(strategy_.side))) {
            return msg("check", "The strategy loses this play.");
        }
        if (match_.outcome() == Outcome::Draw && mustWin_) {
            return msg("check", "The strategy only draws this play.");
        }
        return std::nullopt;
    }

    std::optional<Message> enter(std::optional<StrategyNode> node) {
        if (match_.outcome() != Outcome::Open) {
            return judgeEnd();
        }
        const bool own = match_.toMove() == strategy_.side;
        if (!node || (own && strategy_.nodes[node->value].empty())) {
            return msg("check", "The strategy has no answer after this play.");
        }

        // A node is trusted only in the very position in which it was checked.
        const auto [visit, added] = onPath_.try_emplace(
            std::pmr::string(std::to_string(node->value) + ":" + match_.key()), true);
        if (!added) {
            return visit->second && mustWin_
                       ? std::optional(
                             msg("check",
                                 "This play can repeat for ever, so the strategy does not win it."))
                       : std::nullopt;
        }
        stack_.push_back({&visit->second, {}});
        const std::vector<Strategy::Branch>& branches = strategy_.nodes[node->value];
        if (own) {
            stack_.back().pending.emplace_back(branches.front().move, branches.front().next);
        } else {
            addEveryReply(branches);
        }
        return std::nullopt;
    }

    void addEveryReply(const std::vector<Strategy::Branch>& branches) {
        std::map<std::string_view, StrategyNode> answers;
        for (const Strategy::Branch& branch : branches) {
            answers.try_emplace(branch.move, branch.next);
        }
        for (const std::string& move : match_.legalMoves()) {
            const auto answer = answers.find(move);
            stack_.back().pending.emplace_back(
                move, answer == answers.end() ? std::nullopt : std::optional(answer->second));
        }
    }

    Match& match_;
    const Strategy& strategy_;
    bool mustWin_;
    std::vector<Frame> stack_;
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<std::pmr::string, bool> onPath_{&arena_};
};

}  // namespace

CheckReport checkSolution(Match& match, const Solution& solution, Budget& budget) {
    for (const std::string& move : solution.moves) {
        if (!budget.spend()) {
            return outOfBudget(budget);
        }
        if (const Status played = match.play(move); !played) {
            return {CheckStatus::Rejected,
                    msg("check", "Move %1, “%2”, is illegal. %3")
                        .arg(countOf(match.line()) + 1)
                        .arg(excerpt(move))
                        .arg(played.error().cause),
                    match.line()};
        }
    }
    if (match.outcome() != Outcome::FirstWins) {
        return {CheckStatus::Rejected,
                msg("check", "The moves are legal, but they do not solve the puzzle."),
                match.line()};
    }
    return {CheckStatus::Accepted, msg("check", "Every move was replayed by the rules alone.")};
}

CheckReport checkStrategies(Match& match, const StrategyProof& proof, Budget& budget) {
    for (const Side side : {Side::First, Side::Second}) {
        if (proof.claim == winFor(opponent(side))) {
            continue;
        }
        const auto strategy = std::ranges::find(proof.strategies, side, &Strategy::side);
        if (strategy == proof.strategies.end()) {
            return {CheckStatus::Rejected,
                    msg("check", "The certificate lacks the strategy that its claim needs.")};
        }
        CheckReport report =
            StrategyWalk(match, *strategy, proof.claim != Outcome::Draw).run(budget);
        if (report.status != CheckStatus::Accepted) {
            return report;
        }
    }
    return {CheckStatus::Accepted,
            msg("check", "The strategy was played against every legal reply, by the rules alone.")};
}

}  // namespace gadgetry
