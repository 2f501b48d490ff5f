#include "core/games/tumbleweed/reduction/protocol.hpp"

#include <algorithm>

#include "core/games/tumbleweed/reduction/race.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"

namespace gadgetry::tumbleweed {
namespace {

class ProtocolReader {
public:
    ProtocolReader(const Grid& grid, Board start) : board_(std::move(start)), race_(grid, board_) {}

    Protocol read(const Line& moves) {
        for (int ply = 0; ply < countOf(moves) && (isRunning() || isTaking()); ++ply) {
            const Colour mover = ply % 2 == 0 ? Colour::Red : Colour::White;
            const bool judged = isRunning();
            const std::optional<Offence> offence = play(mover, placementOf(moves[ply]));
            if (judged && offence) {
                protocol_.offence = offence;
                protocol_.offendingMove = ply + 1;
            }
            if (isRunning() && race_.freeColumns().empty() && !race_.threat()) {
                protocol_.phase = race_.allEntered() ? Phase::RedIsThrough : Phase::Clauses;
            }
        }
        return protocol_;
    }

private:
    bool isRunning() const { return !protocol_.offence && protocol_.phase <= Phase::Clauses; }

    bool isTaking() const { return protocol_.takenInTurn && !race_.freeColumns().empty(); }

    std::optional<Offence> play(Colour mover, std::optional<Cell> cell) {
        const std::vector<const Column*> free = race_.freeColumns();
        const bool threatened = race_.threat().has_value();
        const bool advances = cell && race_.isPhaseTwoCell(*cell);
        const bool stuck = free.empty() && !race_.nextAdvance();
        if (cell) {
            putStone(board_, *cell, {mover, sightOn(board_, *cell, mover)});
        }
        const auto taken = std::ranges::find_if(
            free, [this](const Column* column) { return !race_.isFree(*column); });
        if (taken != free.end()) {
            noteTaking(mover, (*taken)->variable);
        }
        if (mover == Colour::White && threatened) {
            return race_.threat() ? std::optional(Offence::WhiteIgnoredThreat) : std::nullopt;
        }
        if (mover == Colour::White) {
            return taken == free.end() ? std::optional(Offence::WhiteSkippedVariable)
                                       : std::nullopt;
        }
        if ((taken != free.end() && cell == (*taken)->foot) || (advances && race_.threat())) {
            return std::nullopt;
        }
        if (stuck && isRunning()) {
            protocol_.phase = Phase::RedIsStuck;
            return std::nullopt;
        }
        return Offence::RedStrayed;
    }

    void noteTaking(Colour mover, Variable variable) {
        const bool inTurn = (protocol_.taken.size() % 2 == 0) == (mover == Colour::Red);
        protocol_.takenInTurn =
            protocol_.takenInTurn && inTurn && std::ranges::count(protocol_.taken, variable) == 0;
        if (protocol_.takenInTurn) {
            protocol_.taken.push_back(variable);
        }
    }

    Board board_;
    Race race_;
    Protocol protocol_;
};

}  // namespace

Protocol readProtocol(const Grid& grid, const Board& start, const Line& moves) {
    return ProtocolReader(grid, start).read(moves);
}

}  // namespace gadgetry::tumbleweed
