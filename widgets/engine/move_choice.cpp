#include "widgets/engine/move_choice.hpp"

#include "core/base/text.hpp"

namespace gadgetry {
namespace {

MoveChoice searchForMove(const MoveRequest& request, Budget& budget) {
    const Descriptor& game = request.game->descriptor();
    const Result<Verdict> verdict =
        request.game->solve(*request.board, {.certificate = false}, budget);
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
    return {{(*match)->legalMoves().front()},
            msg("engine", "This is only a guess. %1").arg(verdict->basis)};
}

}  // namespace

ChainPlay& SharedChainPlay::at(const Line& line) {
    ChainPlay& ready = play ? *play : play.emplace(chain);
    ready.goTo(line);
    return ready;
}

MoveChoice chooseMove(const MoveRequest& request, Budget& budget) {
    const Line legal = orRefuse(request.game->start(*request.board, Depiction::Off))->legalMoves();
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
