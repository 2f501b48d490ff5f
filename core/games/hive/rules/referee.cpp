#include "core/games/hive/rules/referee.hpp"

#include <algorithm>

namespace gadgetry::hive {

namespace {

std::optional<Message> whyNotPlaced(const Table& table, const Piece& piece, Spot spot) {
    const Side side = table.toMove();
    if (sideOf(piece) != side) {
        return msg("hive", "It is the turn of %1.").arg(descriptor().side(side).name);
    }
    if (table.inHand(side, piece.kind) == 0) {
        return msg("hive", "No such piece is left in the hand.");
    }
    if ((MoveGenerator::placeableBugs(table) >> piece.kind.value & 1) == 0) {
        return piece.kind == queen
                   ? msg("hive", "The Queen may not be a side's first piece.")
                   : msg("hive", "The Queen must be placed by a side's fourth turn.");
    }
    if (spot != nowhere && MoveGenerator::isPlacement(table, spot)) {
        return std::nullopt;
    }
    if (table.occupied().empty()) {
        return msg("hive", "The first piece goes on 0,0.");
    }
    if (spot == nowhere || table[spot].around() == 0) {
        return msg("hive", "One Hive: a new piece must touch the others.");
    }
    return table[spot].height > 0 ? msg("hive", "A new piece goes on an empty hex.")
                                  : msg("hive", "A new piece may not touch the opponent's pieces.");
}

Message howItMoves(const Table& table, Spot from) {
    const PieceEntry& entry =
        descriptor().palette[table[from].height > 1 ? beetle : table[from].top.bug()];
    return msg("hive", "The %1 cannot get there. %2").arg(entry.name).arg(entry.help);
}

}  // namespace

std::optional<Message> whyStuck(Table& table, MoveGenerator& generator, Spot from) {
    if (from == nowhere || table[from].height == 0) {
        return msg("hive", "There is no piece there.");
    }
    if (!generator.goalsOf(table, from).empty()) {
        return std::nullopt;
    }
    if (!MoveGenerator::mayMove(table, table.toMove())) {
        return msg("hive", "No piece may move before its side's Queen is placed.");
    }
    const bool own = table[from].top.side() == table.toMove();
    const bool pillbugNear = table.onTable(table.toMove(), pillbug) > 0;
    if (from == table.stunned() && (own || pillbugNear)) {
        return msg("hive",
                   "This piece was moved in the last turn, so it may neither move nor be thrown.");
    }
    if (!own) {
        return msg("hive", "That piece is the opponent's, and no Pillbug can throw it.");
    }
    if (generator.isPinned(table, from)) {
        return msg("hive", "One Hive: moving this piece would split the Hive.");
    }
    return table[from].top.bug() == mosquito
               ? howItMoves(table, from)
               : msg("hive", "Freedom to Move: this piece cannot get out between its neighbours.");
}

std::optional<Message> whyIllegal(Table& table, MoveGenerator& generator, const HiveMove& move) {
    const Play play = playOf(table, move);
    if (!move.to) {
        std::vector<Play> plays;
        generator.list(table, plays);
        return plays.front() == Play()
                   ? std::nullopt
                   : std::optional(msg("hive", "A side may pass only if it has no other move."));
    }
    if (!move.from) {
        return whyNotPlaced(table, move.placed, play.to);
    }
    if (std::optional<Message> stuck = whyStuck(table, generator, play.from)) {
        return stuck;
    }
    if (std::ranges::count(generator.goalsOf(table, play.from), play.to) > 0) {
        return std::nullopt;
    }
    return table[play.from].top.side() == table.toMove()
               ? howItMoves(table, play.from)
               : msg("hive",
                     "A Pillbug throws a piece onto an empty hex next to itself, and not through a "
                     "gate.");
}

}  // namespace gadgetry::hive
