#include "core/explain/reply_tree.hpp"

#include <algorithm>

#include "core/explain/move_groups.hpp"
#include "core/game/narration.hpp"

namespace gadgetry {
namespace {

class ReplyTree {
public:
    ReplyTree(const SolvedPosition& position, Budget& budget)
        : game_(*position.game),
          budget_(budget),
          match_(orRefuse(game_.start(position.board, Depiction::On))),
          reply_(game_.replier(position.board, position.certificate)),
          winner_(position.verdict.outcome == Outcome::FirstWins ? Side::First : Side::Second) {}

    std::vector<ExplanationLine> tell() {
        const Descriptor& described = game_.descriptor();
        const std::optional<int> length = movesToWin(0);
        lines_ = {{(length > 0 ? msg("explain", "%1 in %2.") : msg("explain", "%1."))
                       .arg(described.headline(winFor(winner_)))
                       .arg(length.value_or(0))}};
        const Message opening = answer();
        const Message run = forcedRun();
        if (!opening.empty() || !run.empty()) {
            lines_.push_back(
                {followedBy(opening.empty() ? opening : msg("explain", "%1.").arg(opening), run), 1,
                 match_->line()});
        }
        tellFork(1, true);
        return std::move(lines_);
    }

private:
    /// The loser's moves that get the same answer, and hold out equally long.
    struct Replies {
        std::vector<MoveOption> moves;
        /// All the moves that the winner makes in a row.
        Line answer;
        std::optional<int> length;
    };

    bool isOpen() const { return match_->outcome() == Outcome::Open; }

    std::optional<std::string> replyNow() const {
        return isOpen() && match_->toMove() == winner_ ? reply_(*match_) : std::nullopt;
    }

    /// A game offers only some of its moves where they are far too many.
    bool offersAll(std::size_t offered) {
        constexpr std::size_t neverCut = 20;
        Budget slice = Budget::slice(budget_, 2 * static_cast<std::int64_t>(offered) + 100);
        const auto all = guarded([&] {
            return offered < neverCut ? std::optional<std::uint64_t>(offered)
                                      : match_->perft(1, slice);
        });
        return all && *all == offered;
    }

    /// Nothing if the strategy is too large to walk.
    std::optional<int> movesToWin(int depth) {
        constexpr int mostPositions = 40'000;
        constexpr int deepest = 400;
        if (!isOpen()) {
            return 0;
        }
        const Key key = match_->key();
        if (const auto known = lengths_.find(key); known != lengths_.end()) {
            return known->second;
        }
        const bool isWinners = match_->toMove() == winner_;
        const Line moves = isWinners ? Line{replyNow().value_or("")} : match_->offeredMoves();
        positionsWalked_ += countOf(moves);
        if (positionsWalked_ > mostPositions || depth > deepest ||
            (!isWinners && !offersAll(moves.size()))) {
            return std::nullopt;
        }
        int longest = 0;
        for (const std::string& move : moves) {
            spendOrRefuse(budget_, 0);
            if (!match_->play(move)) {
                return std::nullopt;
            }
            const std::optional<int> rest = movesToWin(depth + 1);
            match_->undo();
            if (!rest) {
                return std::nullopt;
            }
            longest = std::max(longest, *rest);
        }
        return lengths_[key] = longest + (isWinners ? 1 : 0);
    }

    Message play(const MoveOption& move) {
        const Message words = moveInWords(game_, *match_, move);
        orRefuse(match_->play(move.text));
        return words;
    }

    /// Plays the winner's moves that are due.
    Message answer() {
        std::vector<Message> words;
        while (const std::optional<MoveOption> move = match_->option(replyNow().value_or(""))) {
            spendOrRefuse(budget_, 0);
            words.push_back(play(*move));
        }
        return listOf(words, 3);
    }

    /// Plays on while the loser has just one move that does not lose at once.
    Message forcedRun() {
        const std::size_t before = match_->line().size();
        while (isOpen() && match_->toMove() != winner_) {
            const SortedMoves moves = sortMoves(*match_, budget_);
            if (moves.open.size() != 1) {
                break;
            }
            play(moves.open.front());
            answer();
        }
        const auto length = static_cast<int>(match_->line().size() - before);
        if (length == 0) {
            return {};
        }
        return (isOpen() ? msg("explain", "The play is then forced for a while (moves: %1).")
                         : msg("explain", "The rest is forced (moves: %1)."))
            .arg(length);
    }

    std::vector<Replies> groupReplies(const std::vector<MoveOption>& moves) {
        const Line here = match_->line();
        std::vector<Replies> groups;
        for (const MoveOption& move : moves) {
            spendOrRefuse(budget_, 0);
            orRefuse(match_->play(move.text));
            Replies own{{move}, {}, movesToWin(0)};
            answer();
            own.answer.assign(match_->line().begin() + std::ssize(here) + 1, match_->line().end());
            orRefuse(match_->goTo(here));
            const auto same = std::ranges::find_if(groups, [&](const Replies& group) {
                return group.answer == own.answer && group.length == own.length;
            });
            if (same == groups.end()) {
                groups.push_back(own);
            } else {
                same->moves.push_back(move);
            }
        }
        // A line too long to measure is the most testing, and a lone move more so than a crowd.
        std::ranges::stable_sort(groups, {}, [](const Replies& group) {
            return std::pair(-group.length.value_or(std::numeric_limits<int>::max()),
                             group.moves.size());
        });
        return groups;
    }

    /// Leaves the match at the end of the line.
    void tellGroup(const Replies& group, int depth, bool isTheRest) {
        const int from = countOf(match_->line());
        const int count = countOf(group.moves);
        const Message tried = play(group.moves.front());
        Message answered = answer();
        if (answered.empty()) {
            answered =
                msg("explain", "%1 wins all the same").arg(game_.descriptor().side(winner_).name);
        } else if (group.length) {
            answered = (group.length > 1 ? msg("explain", "%1, and wins in %2")
                                         : msg("explain", "%1, and wins"))
                           .arg(answered)
                           .arg(*group.length);
        }
        Message text = msg("explain", "If %1, %2.");
        if (count > 1) {
            text = isTheRest ? msg("explain", "Anything else (moves: %3): %2.")
                             : msg("explain", "If %1, or the like (moves: %3), %2.");
        }
        text = followedBy(text.arg(tried).arg(answered).arg(count),
                          count == 1 ? forcedRun() : Message());
        lines_.push_back({text, depth, match_->line(), from});
    }

    void tellFork(int depth, bool goesDeeper) {
        // So many lines, one for the rest, one for the fatal moves, and two more for the first
        // line.
        const std::size_t mostGroups = goesDeeper ? 3 : 1;
        if (!isOpen() || match_->toMove() == winner_) {
            return;
        }
        const Line here = match_->line();
        const SortedMoves moves = sortMoves(*match_, budget_);
        const bool isComplete = offersAll(moves.open.size() + moves.fatal.size());
        const std::vector<Replies> groups = groupReplies(moves.open);
        const bool fit =
            isComplete && groups.size() <= mostGroups + 1 && (goesDeeper || moves.fatal.empty());
        const std::size_t shown = fit ? groups.size() : std::min(groups.size(), mostGroups);
        std::size_t untold = moves.open.size() + (goesDeeper ? 0 : moves.fatal.size());
        for (std::size_t index = 0; index < shown; ++index) {
            untold -= groups[index].moves.size();
            tellGroup(groups[index], depth, fit && index > 0 && index + 1 == shown);
            if (index == 0 && goesDeeper && groups.front().moves.size() == 1) {
                tellFork(depth + 1, false);
            }
            orRefuse(match_->goTo(here));
        }
        if (untold > 0 || !isComplete) {
            lines_.push_back({(isComplete ? msg("explain", "Anything else loses too (moves: %1).")
                                          : msg("explain", "Anything else loses too."))
                                  .arg(static_cast<int>(untold)),
                              depth});
        }
        if (goesDeeper && !moves.fatal.empty()) {
            Line example = here;
            example.push_back(moves.fatal.front().text);
            lines_.push_back(
                {msg("explain", "%1.")
                     .arg(fatalMovesInWords(game_, opponent(winner_), countOf(moves.fatal))),
                 depth, example, countOf(here)});
        }
    }

    const Game& game_;
    Budget& budget_;
    std::unique_ptr<Match> match_;
    Replier reply_;
    Side winner_;
    std::map<Key, int> lengths_;
    int positionsWalked_ = 0;
    std::vector<ExplanationLine> lines_;
};

}  // namespace

std::vector<ExplanationLine> replyTreeOf(const SolvedPosition& position, Budget& budget) {
    return ReplyTree(position, budget).tell();
}

}  // namespace gadgetry
