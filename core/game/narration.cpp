#include "core/game/narration.hpp"

#include <numbers>

#include "core/board/hex.hpp"

namespace gadgetry {
namespace {

Message movesThatLoseAtOnce() {
    return msg("words", "Moves that lose at once: %1");
}

}  // namespace

Message Narration::fatalMoves() const {
    return movesThatLoseAtOnce();
}

Message moveInWords(const Game& game, const Match& before, const MoveOption& move) {
    if (const auto* narration = game.ability<Narration>()) {
        return narration->moveInWords(before, move);
    }
    const Descriptor& described = game.descriptor();
    return (described.isPuzzle() ? msg("words", "Play %2") : msg("words", "%1 plays %2"))
        .arg(described.side(before.toMove()).name)
        .arg(move.label);
}

Message fatalMovesInWords(const Game& game, Side side, int count) {
    const auto* narration = game.ability<Narration>();
    return (narration != nullptr ? narration->fatalMoves() : movesThatLoseAtOnce())
        .arg(count)
        .arg(game.descriptor().side(side).name);
}

Message hexBearing(Cell from, Cell to) {
    const std::array names = {msg("words", "east"),       msg("words", "south-east"),
                              msg("words", "south-west"), msg("words", "west"),
                              msg("words", "north-west"), msg("words", "north-east")};
    const Point along = hexCentre(to - from);
    const long sixths = std::lround(std::atan2(along.y, along.x) * 3 / std::numbers::pi);
    return names[(sixths + 6) % 6];
}

}  // namespace gadgetry
