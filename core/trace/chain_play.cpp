#include "core/trace/chain_play.hpp"

#include <algorithm>

namespace gadgetry {
namespace {

constexpr std::size_t mostMovesListed = 200'000;

bool startsWith(const Line& line, const Line& start) {
    return std::ranges::mismatch(start, line).in1 == start.end();
}

std::unique_ptr<Match> startLink(const ChainLink& link) {
    return orRefuse(link.game->start(link.stage.board, Depiction::On));
}

}  // namespace

ChainPlay::ChainPlay(std::shared_ptr<const Chain> chain)
    : chain_(std::move(chain)),
      anchor_(countOf(chain_->links) - 1),
      matches_(chain_->links.size()) {
    while ((*chain_)[anchor_].stage.guide) {
        --anchor_.value;
        matches_[anchor_.value] = startLink((*chain_)[anchor_]);
    }
}

Match& ChainPlay::target() {
    if (!matches_.back()) {
        matches_.back() = startLink(chain_->links.back());
    }
    return *matches_.back();
}

bool ChainPlay::goTo(const Line& targetLine) {
    return target().goTo(targetLine) && mirror(target());
}

bool ChainPlay::mirror(const Match& target) {
    bool onLine = true;
    const Match* later = &target;
    for (int link = countOf(matches_) - 1; link > anchor_.value; --link) {
        const std::optional<Line> line = chain_->links[link].stage.guide->read(*later);
        onLine = line && matches_[link - 1]->goTo(*line) && onLine;
        later = matches_[link - 1].get();
    }
    return onLine;
}

bool ChainPlay::accepts(LinkId link) const {
    if (link < anchor_ || link.value + 1 >= countOf(matches_)) {
        return false;
    }
    return chain_->links[link.value + 1].stage.guide->translates(countOf(match(link).line()));
}

std::optional<Advice> ChainPlay::adviseAnchor(const Line& line, Budget& budget) {
    // Best play stays best play all along the line that it was found with.
    const bool known = line.size() >= bestFrom_ && line.size() < bestLine_.size() &&
                       bestOutcome_ != Outcome::Open && startsWith(bestLine_, line);
    if (!known) {
        const Result<Verdict> verdict =
            (*chain_)[anchor_].game->solve(match(anchor_).board(), {.certificate = false}, budget);
        if (!verdict || verdict->outcome == Outcome::Open) {
            return std::nullopt;
        }
        bestLine_ = line;
        bestLine_.insert(bestLine_.end(), verdict->line.begin(), verdict->line.end());
        bestFrom_ = line.size();
        bestOutcome_ = verdict->outcome;
    }
    return Advice{line.size() < bestLine_.size() ? bestLine_[line.size()] : "", bestOutcome_};
}

std::optional<Advice> ChainPlay::advise(LinkId link, const Line& line, Budget& budget) {
    Match& source = *matches_[link.value];
    if (!source.goTo(line)) {
        return std::nullopt;
    }
    if (wish_ && wish_->link == link && line == wish_->after) {
        return Advice{wish_->move};
    }
    if (link == anchor_ && adviser_) {
        return adviser_(source);
    }
    if (link == anchor_) {
        std::optional<Advice> advice = adviseAnchor(line, budget);
        // The user may well wish to follow a losing line, so the walk up to it ignores who wins.
        if (advice && wish_) {
            advice->outcome = Outcome::Open;
        }
        return advice;
    }
    const Line moves = follow(link, budget);
    return moves.empty() ? std::nullopt : std::optional(Advice{moves.front()});
}

Line ChainPlay::follow(LinkId link, Budget& budget) {
    Match& played = link.value + 1 == countOf(matches_) ? target() : *matches_[link.value];
    return (*chain_)[link].stage.guide->follow(
        played, [&](const Line& line) { return advise(LinkId(link.value - 1), line, budget); });
}

Line ChainPlay::carriedMoves(Budget& budget) {
    const LinkId last(countOf(matches_) - 1);
    if (last == anchor_ || chain_->whyNothingCarriesOver() || target().outcome() != Outcome::Open ||
        (!mirror(target()) && !(*chain_)[last].stage.guide->punishes())) {
        return {};
    }
    return follow(last, budget);
}

Line ChainPlay::movesFollowing(const AnchorAdviser& adviser, Budget& budget) {
    const LinkId last(countOf(matches_) - 1);
    if (last == anchor_ || target().outcome() != Outcome::Open) {
        return {};
    }
    adviser_ = adviser;
    const Result<Line> moves = guarded([&] { return follow(last, budget); });
    adviser_ = {};
    return moves ? *moves : Line();
}

std::optional<Advice> ChainPlay::bestAdvice(Budget& budget) {
    return adviseAnchor(match(anchor_).line(), budget);
}

bool ChainPlay::playOn(Budget& budget) {
    if (target().outcome() != Outcome::Open || budget.exhausted() ||
        target().line().size() > mostMovesListed) {
        return false;
    }
    const Line moves = follow(LinkId(countOf(matches_) - 1), budget);
    return !moves.empty() && std::ranges::all_of(moves, [&](const std::string& move) {
        return static_cast<bool>(target().play(move));
    });
}

Line ChainPlay::playOut(Budget& budget) {
    const auto before = std::ssize(target().line());
    while (playOn(budget)) {
    }
    return {target().line().begin() + before, target().line().end()};
}

Result<Line> ChainPlay::translate(LinkId link, const std::string& move, Budget& budget) {
    const Line before = target().line();
    wish_ = {link, match(link).line(), move};
    Line wanted = wish_->after;
    wanted.push_back(move);
    bool reached = false;
    // A move of a later link need not stand for one of the anchor's.
    while (!reached && playOn(budget) && (mirror(target()) || link > anchor_)) {
        reached = startsWith(match(link).line(), wanted);
        // The next stage may be decided early, and the target's long ending then changes nothing.
        const bool isDecided = link.value + 2 < countOf(matches_) &&
                               matches_[link.value + 1]->outcome() != Outcome::Open;
        if (isDecided || !startsWith(match(link).line(), Line(wanted.begin(), wanted.end() - 1))) {
            break;
        }
    }
    wish_.reset();
    // Forced moves that finish the gadget belong to the same source move.
    while (reached && !chain_->links.back().game->descriptor().isPuzzle() &&
           target().options().size() == 1 && playOn(budget)) {
        if (!mirror(target()) || match(link).line() != wanted) {
            target().undo();
            break;
        }
    }
    const Line moves(target().line().begin() + std::ssize(before), target().line().end());
    goTo(before);
    if (!reached) {
        return Error{msg("reduce", "From here the construction offers no way to make that move.")};
    }
    return moves;
}

Result<Verdict> ChainPlay::carryOver(Budget& budget) {
    if (const std::optional<Message> reason = chain_->whyNothingCarriesOver()) {
        return Verdict{.evidence = Evidence::Reduction, .basis = *reason};
    }
    const Result<Verdict> source =
        chain_->links.front().game->solve(chain_->source(), {.certificate = false}, budget);
    if (!source || source->outcome == Outcome::Open) {
        return Verdict{.evidence = Evidence::Reduction, .basis = explain(budget.reason())};
    }
    Verdict verdict{.outcome = source->outcome,
                    .evidence = Evidence::Reduction,
                    .basis = msg("reduce",
                                 "The source was solved, and the answer carried over by the "
                                 "reduction. This board was not searched.")};
    if (anchor_.value + 1 == countOf(matches_)) {
        return verdict;
    }
    goTo({});
    while (playOn(budget)) {
    }
    const Game& game = *chain_->links.back().game;
    const bool isPuzzle = game.descriptor().isPuzzle();
    // The loser of the source may still have idle moves here, of which the source knows nothing.
    if (!isPuzzle && target().outcome() == Outcome::Open &&
        match(anchor_).outcome() == verdict.outcome) {
        if (const Result<Verdict> rest =
                game.solve(target().board(), {.certificate = false}, budget)) {
            Line whole = target().line();
            whole.insert(whole.end(), rest->line.begin(), rest->line.end());
            goTo(whole);
        }
    }
    if (budget.exhausted() || target().line().size() > mostMovesListed) {
        verdict.basis = msg("reduce", "%1 The moves are too many to list within the limits.")
                            .arg(verdict.basis);
    } else if (target().outcome() == verdict.outcome) {
        verdict.line = target().line();
        if (isPuzzle && verdict.outcome == Outcome::FirstWins) {
            verdict.cost = totalCost(game, verdict.line);
            verdict.certificate = Solution{verdict.line};
        }
    } else if (!isPuzzle || verdict.outcome == Outcome::FirstWins ||
               target().outcome() == Outcome::FirstWins) {
        // Only an unsolvable puzzle has no play to show for its verdict.
        return Error{msg("reduce",
                         "Nothing carries over: the source's answer is “%1”, but its play on this "
                         "board does not end so. It stops after move %2.")
                         .arg(game.descriptor().headline(verdict.outcome))
                         .arg(countOf(target().line()))};
    }
    return verdict;
}

}  // namespace gadgetry
