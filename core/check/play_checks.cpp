#include "core/check/play_checks.hpp"

#include <algorithm>
#include <map>
#include <memory_resource>
#include <unordered_map>

#include "core/base/interruption.hpp"
#include "core/base/text.hpp"

namespace gadgetry {
namespace {

CheckReport outOfBudget(const Budget& budget) {
    return {CheckStatus::OutOfBudget, explain(budget.reason())};
}

class StrategyWalk {
public:
    StrategyWalk(Referee& referee, const Strategy& strategy, bool mustWin)
        : referee_(referee), strategy_(strategy), mustWin_(mustWin) {}

    CheckReport run(Budget& budget) {
        std::optional<Message> fault = enter(StrategyNode(0));
        while (!fault && !stack_.empty()) {
            if (!budget.spend()) {
                return outOfBudget(budget);
            }
            fault = step();
        }
        if (fault) {
            return {CheckStatus::Rejected, *fault, line_};
        }
        return {CheckStatus::Accepted};
    }

private:
    struct Frame {
        bool* onPath;
        /// Legal moves still to try, each with the node that the strategy has for it.
        std::vector<std::pair<std::string, std::optional<StrategyNode>>> pending;
    };

    void undo() {
        referee_.undo();
        line_.pop_back();
    }

    std::optional<Message> step() {
        Frame& frame = stack_.back();
        if (frame.pending.empty()) {
            *frame.onPath = false;
            stack_.pop_back();
            if (!stack_.empty()) {
                undo();
            }
            return std::nullopt;
        }
        const auto [move, next] = std::move(frame.pending.back());
        frame.pending.pop_back();
        if (!referee_.play(move)) {
            return msg("check", "The strategy's next move, “%1”, is illegal.").arg(excerpt(move));
        }
        line_.push_back(move);
        const std::size_t depth = stack_.size();
        std::optional<Message> fault = enter(next);
        if (!fault && stack_.size() == depth) {
            undo();
        }
        return fault;
    }

    std::optional<Message> judgeEnd() const {
        if (referee_.outcome() == winFor(opponent(strategy_.side))) {
            return msg("check", "The strategy loses this play.");
        }
        if (referee_.outcome() == Outcome::Draw && mustWin_) {
            return msg("check", "The strategy only draws this play.");
        }
        return std::nullopt;
    }

    std::optional<Message> enter(std::optional<StrategyNode> node) {
        if (referee_.outcome() != Outcome::Open) {
            return judgeEnd();
        }
        const bool own = referee_.toMove() == strategy_.side;
        if (!node || (own && strategy_.nodes[node->value].empty())) {
            return msg("check", "The strategy has no answer after this play.");
        }

        // A node is trusted only in the very position in which it was checked.
        const auto [visit, added] = onPath_.try_emplace(
            std::pmr::string(std::to_string(node->value) + ":" + referee_.key()), true);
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
        for (const std::string& move : referee_.legalMoves()) {
            const auto answer = answers.find(move);
            stack_.back().pending.emplace_back(
                move, answer == answers.end() ? std::nullopt : std::optional(answer->second));
        }
    }

    Referee& referee_;
    const Strategy& strategy_;
    bool mustWin_;
    Line line_;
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

CheckReport checkSolution(Referee& referee, const Line& moves, Budget& budget) {
    auto move = moves.begin();
    for (; move != moves.end() && referee.outcome() == Outcome::Open; ++move) {
        if (!budget.spend(0)) {
            return outOfBudget(budget);
        }
        if (!referee.play(*move)) {
            break;
        }
    }
    if (move != moves.end() || referee.outcome() != Outcome::FirstWins) {
        return {CheckStatus::Rejected,
                msg("check", "The two statements of the rules disagree about these moves."),
                Line(moves.begin(), move)};
    }
    return {CheckStatus::Accepted, msg("check", "Every move was replayed by the rules alone.")};
}

CheckReport reportOf(const std::function<Message()>& check, Budget& budget) {
    CheckReport report;
    runInterruptibly(budget, [&] {
        const Result<Message> checked = guarded(check);
        report = checked ? CheckReport{CheckStatus::Accepted, *checked}
                         : CheckReport{CheckStatus::Rejected, checked.error().cause};
    });
    const bool wasCutShort =
        report.status != CheckStatus::Accepted && budget.reason() != StopReason::None;
    return wasCutShort ? outOfBudget(budget) : report;
}

CheckReport checkStrategies(Referee& referee, const StrategyProof& proof, Budget& budget) {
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
            StrategyWalk(referee, *strategy, proof.claim != Outcome::Draw).run(budget);
        if (report.status != CheckStatus::Accepted) {
            return report;
        }
    }
    return {CheckStatus::Accepted,
            msg("check", "The strategy was played against every legal reply, by the rules alone.")};
}

}  // namespace gadgetry
