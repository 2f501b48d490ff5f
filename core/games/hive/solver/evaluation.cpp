#include "core/games/hive/solver/evaluation.hpp"

namespace gadgetry::hive {

namespace {

/// By bug, in the order of `bugLetters`: on the table and free to move, and in the hand.
constexpr std::array<int, bugCount> freeWorth = {75, 70, 22, 28, 48, 72, 52, 42};
constexpr std::array<int, bugCount> handWorth = {0, 36, 12, 17, 27, 38, 28, 22};

/// By the number of a Queen's neighbours.
constexpr std::array<int, 7> crowding = {0, 0, 22, 62, 125, 225, 400};

/// The opponent of a Queen's side has spent a piece on her, and her own side can take one away.
constexpr int besiegerWorth = 26;
constexpr int freeGuardWorth = 30;
constexpr int coveredQueenCost = 70;
constexpr int nearClimberCost = 28;
constexpr int rescueWorth = 45;

bool canLeave(const Table& table, MoveGenerator& generator, Spot spot) {
    const Table::Hex& hex = table[spot];
    const PieceKind bug = hex.top.bug();
    if (hex.height > 1) {
        return true;
    }
    const bool slidesOnly = bug == queen || bug == ant || bug == spider || bug == pillbug;
    return (!slidesOnly || slides(hex.around()) != 0) && !generator.isPinned(table, spot);
}

int dangerOfQueen(const Table& table, MoveGenerator& generator, Spot spot) {
    const Table::Hex& hex = table[spot];
    const Side owner = hex.ground.side();
    int danger = crowding[sidesIn(hex.around())] + (hex.top.side() != owner ? coveredQueenCost : 0);
    for (Sides sides = hex.around(); sides != 0; sides &= sides - 1) {
        const Spot beside = table.next(spot, std::countr_zero(sides));
        const Table::Hex& neighbour = table[beside];
        if (neighbour.top.side() != owner) {
            danger += neighbour.height > 1 ? nearClimberCost : besiegerWorth;
            continue;
        }
        if (neighbour.height == 1 && canLeave(table, generator, beside)) {
            danger -= freeGuardWorth * sidesIn(hex.around()) / 5;
        }
        const bool hasRoom = (~neighbour.around() & allSides) != 0;
        if (neighbour.top.bug() == pillbug && hex.height == 1 && hasRoom) {
            danger -= rescueWorth;
        }
    }
    return danger;
}

bool besiegesAQueen(const Table& table, Spot spot, const std::array<Spot, 2>& queens) {
    const Spot enemy = queens[static_cast<std::size_t>(opponent(table[spot].top.side()))];
    for (int direction = 0; direction < 6; ++direction) {
        if (table.next(spot, direction) == enemy) {
            return true;
        }
    }
    return false;
}

}  // namespace

int evaluate(const Table& table, MoveGenerator& generator) {
    std::array<int, 2> worth = {};
    std::array<Spot, 2> queens = {nowhere, nowhere};
    for (const Spot spot : table.occupied()) {
        if (const Tile ground = table[spot].ground; ground.bug() == queen) {
            queens[static_cast<std::size_t>(ground.side())] = spot;
            worth[static_cast<std::size_t>(ground.side())] -= dangerOfQueen(table, generator, spot);
        }
    }
    for (const Spot spot : table.occupied()) {
        const Table::Hex& hex = table[spot];
        // A piece at the enemy Queen is free only by giving up its post.
        const bool posted = hex.height == 1 && besiegesAQueen(table, spot, queens);
        if (MoveGenerator::mayMove(table, hex.top.side()) && canLeave(table, generator, spot)) {
            const int full = freeWorth[(hex.height > 1 ? beetle : hex.top.bug()).value] +
                             (hex.height > 1 ? 25 : 0);
            worth[static_cast<std::size_t>(hex.top.side())] += posted ? full / 4 : full;
        }
    }
    for (const Side side : {white, black}) {
        for (PieceKind bug; bug.value < bugCount; ++bug.value) {
            worth[static_cast<std::size_t>(side)] +=
                std::min(table.inHand(side, bug), 3) * handWorth[bug.value];
        }
    }
    return table.toMove() == Side::First ? worth[0] - worth[1] : worth[1] - worth[0];
}

}  // namespace gadgetry::hive
