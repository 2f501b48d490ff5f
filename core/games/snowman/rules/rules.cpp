#include "core/games/snowman/rules/rules.hpp"

#include "core/base/text.hpp"
#include "core/games/snowman/solver/walker.hpp"

namespace gadgetry::snowman {

namespace {

constexpr std::string_view stepLetters = "lurd";
constexpr std::string_view pushLetters = "LURD";

}  // namespace

std::optional<Direction> directionOf(std::string_view move) {
    const std::size_t letter = move.size() == 1
                                   ? std::min(stepLetters.find(move), pushLetters.find(move))
                                   : std::string_view::npos;
    return letter == std::string_view::npos ? std::nullopt : std::optional(allDirections[letter]);
}

bool movesBall(std::string_view move) {
    return move.size() == 1 && pushLetters.find(move) != std::string_view::npos;
}

Pile SnowmanRules::State::pileAt(Spot spot) const {
    const auto found = piles.find(spot);
    return found == piles.end() ? 0 : found->second;
}

SnowmanRules::SnowmanRules(const Board& board) : terrain_(board), physics_(Physics::of(board)) {
    for (const auto& [element, stack] : board.stacks()) {
        const Spot spot = terrain_.spotOf(element.cell());
        if (stack.back().kind == playerPiece) {
            initial_.player = spot;
        }
        setPile(initial_, spot, pileOf(stack));
    }
}

void SnowmanRules::setPile(State& state, Spot spot, Pile pile) const {
    const auto unfinished = [this](Pile some) {
        return some != 0 && !physics_.isSnowman(some) ? 1 : 0;
    };
    state.unfinished += unfinished(pile) - unfinished(state.pileAt(spot));
    if (pile == 0) {
        state.piles.erase(spot);
    } else {
        state.piles[spot] = pile;
    }
}

bool SnowmanRules::isLegal(const State& state, Move move) const {
    const Spot ahead = terrain_.next(state.player, move);
    const Pile pile = state.pileAt(ahead);
    if (pile == 0) {
        return !terrain_.isWall(ahead);
    }
    const Spot beyond = terrain_.next(ahead, move);
    return !terrain_.isWall(beyond) && physics_.push(pile, state.pileAt(beyond), false);
}

Outcome SnowmanRules::outcome(const State& state) const {
    if (state.unfinished == 0) {
        return Outcome::FirstWins;
    }
    const bool canMove =
        std::ranges::any_of(allDirections, [&](Move move) { return isLegal(state, move); });
    return canMove ? Outcome::Open : Outcome::SecondWins;
}

void SnowmanRules::moves(const State& state, std::vector<Move>& moves) const {
    for (const Move move : allDirections) {
        if (isLegal(state, move)) {
            moves.push_back(move);
        }
    }
}

SnowmanRules::Undo SnowmanRules::make(State& state, Move move) const {
    const Spot ahead = terrain_.next(state.player, move);
    Undo undo{state.player, state.pileAt(ahead)};
    if (undo.source != 0) {
        const Spot beyond = terrain_.next(ahead, move);
        undo.target = state.pileAt(beyond);
        undo.tookSnow =
            undo.target == 0 && terrain_.isSnowy(beyond) && state.cleared.insert(beyond).second;
        if (const auto pushed = physics_.push(undo.source, undo.target, undo.tookSnow)) {
            setPile(state, ahead, pushed->left);
            setPile(state, beyond, pushed->landed);
        }
    }
    if (state.pileAt(ahead) == 0) {
        state.player = ahead;
    }
    return undo;
}

void SnowmanRules::undo(State& state, Move move, const Undo& undo) const {
    state.player = undo.player;
    if (undo.source == 0) {
        return;
    }
    const Spot ahead = terrain_.next(undo.player, move);
    const Spot beyond = terrain_.next(ahead, move);
    setPile(state, ahead, undo.source);
    setPile(state, beyond, undo.target);
    if (undo.tookSnow) {
        state.cleared.erase(beyond);
    }
}

void SnowmanRules::key(const State& state, Key& key) {
    appendToKey(key, state.player.value);
    appendToKey(key, countOf(state.piles));
    for (const auto& [spot, pile] : state.piles) {
        appendToKey(key, spot.value);
        appendToKey(key, static_cast<int>(pile));
    }
    for (const Spot spot : state.cleared) {
        appendToKey(key, spot.value);
    }
}

std::string SnowmanRules::text(const State& state, Move move) const {
    const bool pushes = state.pileAt(terrain_.next(state.player, move)) != 0;
    return {(pushes ? pushLetters : stepLetters)[indexOf(move)]};
}

std::string SnowmanRules::spelled(const State& state, std::string_view text) const {
    const std::optional<Direction> direction = directionOf(trimmed(text));
    return direction ? this->text(state, *direction) : std::string(text);
}

Message SnowmanRules::label(const State& state, Move move) const {
    const std::array names = {msg("snowman", "left"), msg("snowman", "up"), msg("snowman", "right"),
                              msg("snowman", "down")};
    const Message& name = names[indexOf(move)];
    return movesBall(text(state, move)) ? msg("snowman", "push %1").arg(name) : name;
}

Message SnowmanRules::status(const State& state) const {
    return msg("snowman", "k = %1 · Snowmen built: %2")
        .arg(physics_.sizes)
        .arg(countOf(state.piles) - state.unfinished);
}

std::vector<ElementId> SnowmanRules::clicks(const State& state, Move move) const {
    return {elementOf(terrain_.next(state.player, move))};
}

Message SnowmanRules::refusal(const State& state, std::string_view text) const {
    const std::optional<Direction> direction = directionOf(text);
    if (!direction) {
        return msg("snowman", "A move is l, u, r or d, in capitals when a ball moves.");
    }
    const Spot ahead = terrain_.next(state.player, *direction);
    const Pile pile = state.pileAt(ahead);
    if (pile == 0) {
        return msg("snowman", "A wall is in the way.");
    }
    if (pile == physics_.frozen()) {
        return msg("snowman", "A finished snowman is frozen.");
    }
    if (terrain_.isWall(terrain_.next(ahead, *direction))) {
        return msg("snowman", "There is a wall behind the ball.");
    }
    return std::has_single_bit(pile)
               ? msg("snowman", "A ball goes only onto a larger one.")
               : msg("snowman", "A ball can be knocked off only onto a free cell.");
}

void SnowmanRules::depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const {
    if (undo.source != 0) {
        const Spot ahead = terrain_.next(undo.player, move);
        const Spot beyond = terrain_.next(ahead, move);
        edit.setStack(elementOf(ahead), stackOf(state.pileAt(ahead)));
        edit.setStack(elementOf(beyond), stackOf(state.pileAt(beyond)));
        if (undo.tookSnow) {
            edit.setGround(terrain_.cellOf(beyond), 1, grass);
        }
    }
    if (state.player != undo.player) {
        edit.setStack(elementOf(undo.player), {});
        edit.setStack(elementOf(state.player), {{playerPiece}});
    }
}

Result<Line> SnowmanRules::approach(const State& state, ElementId element) const {
    const Spot goal = terrain_.spotOf(element.cell());
    for (const Move move : allDirections) {
        if (terrain_.next(state.player, move) == goal) {
            return Line{text(state, move)};
        }
    }
    if (state.pileAt(goal) != 0) {
        return Error{msg("snowman", "Walk next to the ball first, then click it to push.")};
    }
    Walker walker(*this, state);
    if (goal == state.player || !walker.walkTo(goal)) {
        return Error{goal == state.player ? msg("snowman", "The player is there already.")
                                          : msg("snowman", "There is no free way there.")};
    }
    return walker.takeMoves();
}

}  // namespace gadgetry::snowman
