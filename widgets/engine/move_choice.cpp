#include "widgets/engine/move_choice.hpp"

#include "core/base/text.hpp"

namespace gadgetry {
namespace {

MoveChoice estimateMove(const MoveRequest& request, Budget& budget) {
    constexpr double thought = 1.5;
    Budget slice(budget, thought);
    const Estimate estimate = request.game->ability<Estimation>()->estimate(*request.board, slice);
    return {
        {estimate.move},
        msg("engine", "That move is an estimate, from looking %1 moves ahead. Nothing is proved.")
            .arg(estimate.depth)};
}

MoveChoice searchForMove(const MoveRequest& request, Budget& budget) {
    const Descriptor& game = request.game->descriptor();
    // Where there is a good guess to fall back on, a proof gets only a short try.
    const bool estimates = canEstimate(*request.game, *request.board);
    Budget brief(budget, 0.5);
    const Result<Verdict> verdict =
        request.game->solve(*request.board, {.certificate = false}, estimates ? brief : budget);
    if (verdict && estimates && (verdict->outcome == Outcome::Open || verdict->line.empty())) {
        return estimateMove(request, budget);
    }
    if (!verdict) {
        return {{}, verdict.error().cause};
    }
    if (verdict->outcome != Outcome::Open) {
        Message reason =
            msg("engine", "Proved by search from here: %1.").arg(game.headline(verdict->outcome));
        if (game.isPuzzle() && verdict->outcome != Outcome::FirstWins && !request.line.empty()) {
            reason = msg("engine", "%1 Solve tells at which move it was lost.").arg(reason);
        }
        return {verdict->line, reason};
    }
    if (game.isPuzzle()) {
        return {{}, msg("engine", "No way on was found. %1").arg(verdict->basis)};
    }
    const Result<std::unique_ptr<Match>> match =
        request.game->start(*request.board, Depiction::Off);
    return {{(*match)->options().front().text},
            msg("engine", "This is only a guess. %1").arg(verdict->basis)};
}

MoveChoice committedMove(const MoveRequest& request, Budget& budget) {
    const Result<std::string> move =
        guarded([&] { return request.commitment->move(*request.start, request.line, budget); });
    return move ? MoveChoice{{*move}, msg("engine", "This is the committed strategy's move.")}
                : MoveChoice{{}, move.error().cause};
}

MoveChoice replyToCommitment(const MoveRequest& request, Budget& budget) {
    Budget slice(budget, 5);
    const Result<Verdict> reply =
        guarded([&] { return request.commitment->bestReply(*request.start, request.line, slice); });
    return reply ? MoveChoice{reply->line, reply->basis} : searchForMove(request, budget);
}

}  // namespace

ChainPlay& SharedChainPlay::at(const Line& line) {
    ChainPlay& ready = play ? *play : play.emplace(chain);
    ready.goTo(line);
    return ready;
}

MoveChoice chooseMove(const MoveRequest& request, Budget& budget) {
    const std::unique_ptr<Match> match =
        orRefuse(request.game->start(*request.board, Depiction::Off));
    if (request.commitment && request.commitment->side() == match->toMove()) {
        return committedMove(request, budget);
    }
    if (request.commitment && !request.source) {
        return replyToCommitment(request, budget);
    }
    const Line legal = match->offeredMoves();
    if (legal.size() == 1 && !request.game->descriptor().isPuzzle()) {
        return {legal, msg("engine", "This is the only legal move.")};
    }
    if (!request.source) {
        return searchForMove(request, budget);
    }
    {
        const std::scoped_lock lock(request.source->mutex);
        Line carried = request.source->at(request.line).carriedMoves(budget);
        if (!carried.empty()) {
            return {std::move(carried),
                    msg("engine",
                        "Carried over: this follows the source's strategy through the "
                        "construction. The board was not searched.")};
        }
    }
    MoveChoice choice = searchForMove(request, budget);
    choice.reason =
        msg("engine",
            "The source's strategy has no winning way on from here, so the engine takes over. %1")
            .arg(choice.reason);
    return choice;
}

}  // namespace gadgetry
