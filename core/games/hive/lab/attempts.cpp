#include "core/games/hive/lab/attempts.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/narration.hpp"

namespace gadgetry::hive {
namespace {

using InnerMove = RigMatch::InnerMove;

bool holdsOwn(const Match& match, Cell cell, PieceKind kind) {
    const Stack& stack = match.board().stack(ElementId::of(cell));
    return !stack.empty() && stack.back().kind == kind && sideOf(stack.back()) == match.toMove();
}

void addEarlyExits(const RigTable& table, const Match& match, std::vector<Attempt>& attempts) {
    for (const RigTable::Chain& chain : table.chains) {
        const ElementId waiting = ElementId::of(chain.way.inner);
        if (chain.way.in || !holdsOwn(match, chain.way.inner, grasshopper)) {
            continue;
        }
        if (const Result<Draft> lifted = match.draft({waiting}); !lifted) {
            attempts.push_back({.title = msg("hive", "Jump out before being freed"),
                                .refused = {waiting, ElementId::of(chain.end)},
                                .rule = lifted.error().cause,
                                .culprits = {waiting}});
        }
    }
}

/// A free Ant could go anywhere, so it is the piece that one most wants to move.
void addHeldAnt(const RigTable& table, const Match& match, std::vector<Attempt>& attempts) {
    for (const auto& [element, stack] : match.board().stacks()) {
        if (table.outside.contains(element) || !holdsOwn(match, element.cell(), ant)) {
            continue;
        }
        if (const Result<Draft> lifted = match.draft({element}); !lifted) {
            attempts.push_back({.title = msg("hive", "Walk off with an Ant"),
                                .refused = {element},
                                .rule = lifted.error().cause,
                                .culprits = {element}});
            return;
        }
    }
}

/// For the move just played, which has lost. It has no title yet.
Attempt lostAttempt(RigMatch& play, const InnerMove& move, const Message& side) {
    const Match& match = play.match();
    if (match.outcome() != Outcome::Open) {
        return {
            .title = {},
            .moves = {move.text},
            .rule =
                msg("hive", "%1 loses, since a side must not surround its own Queen.").arg(side),
            .culprits = surroundedQueens(match.board())};
    }
    if (const std::optional<InnerMove> reply = play.moveOfWinner()) {
        return {.title = {},
                .moves = {move.text},
                .rule = msg("hive",
                            "%1 loses: the other side's %2 is free now, and surrounds a Queen with "
                            "its next move.")
                            .arg(side)
                            .arg(descriptor().palette[reply->kind].name),
                .culprits = {ElementId::of(reply->from)}};
    }
    return {
        .title = {},
        .moves = {move.text},
        .rule = msg("hive", "%1 loses: the other side's Beetles can now surround a Queen by force.")
                    .arg(side)};
}

void addFatalMoves(RigMatch& play, std::vector<Attempt>& attempts) {
    Match& match = play.match();
    const Message side = descriptor().side(match.toMove()).name;
    std::vector<std::pair<InnerMove, Attempt>> fatal;
    std::set<ElementId> withSafeMove;
    for (const InnerMove& move : play.innerMoves()) {
        orRefuse(match.play(move.text));
        if (play.wasFatal(move)) {
            fatal.emplace_back(move, lostAttempt(play, move, side));
        } else {
            withSafeMove.insert(ElementId::of(move.from));
        }
        match.undo();
    }
    for (auto& [move, attempt] : fatal) {
        const Message title = withSafeMove.contains(ElementId::of(move.from))
                                  ? msg("hive", "Send the freed %1 another way")
                                  : msg("hive", "Move a spare %1");
        attempt.title = title.arg(descriptor().palette[move.kind].name);
        attempts.push_back(std::move(attempt));
    }
}

}  // namespace

std::vector<Attempt> findAttempts(const RigTable& table, RigMatch& play) {
    std::vector<Attempt> attempts;
    addEarlyExits(table, play.match(), attempts);
    addFatalMoves(play, attempts);
    addHeldAnt(table, play.match(), attempts);
    return attempts;
}

}  // namespace gadgetry::hive
