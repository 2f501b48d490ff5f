#pragma once

#include "core/game/record.hpp"
#include "core/games/hive/rules/rules.hpp"

namespace gadgetry::hive {

/// The move notation of the Universal Hive Protocol, in which each piece has a name, such as wA2,
/// and a hex is named by a neighbour.

/// The further bugs of a type such as "Base+MLP", in any case and order.
std::optional<std::vector<PieceKind>> readGameType(std::string_view text);

/// Records may write a climb as a direction to an occupied hex. The protocol may not.
enum class Spelling : std::uint8_t { Lenient, Strict };

/// Whether no side has more of a bug, on the table and in hand, than the notation has names for.
bool canNamePieces(const Board& board);

/// A game that knows its pieces' names.
class NamedGame {
public:
    /// The pieces on the table are numbered as a page is read. Reading moves and writing records
    /// needs a board of `newGame`.
    explicit NamedGame(const Board& start);

    const Board& start() const { return start_; }

    const Table& table() const { return state_.table; }

    const std::map<std::string, int>& visits() const { return state_.visits; }

    Outcome outcome() const { return rules_.outcome(state_); }

    std::map<ElementId, int> topNumbers() const;

    int plies() const { return countOf(history_); }

    /// The errors name the rule. A hex's name is read before the piece is lifted.
    Result<HiveMove> read(std::string_view moveString, Spelling spelling = Spelling::Lenient) const;
    Result<HiveMove> moveTo(std::string_view piece, Cell goal) const;
    Result<HiveMove> judged(const HiveMove& move) const;
    /// The move must be legal.
    void play(const HiveMove& move);
    void undo();

    std::vector<HiveMove> legalMoves() const;
    std::string moveString(const HiveMove& move) const;
    Line moveStrings() const;

    const std::string& lastMoveString() const { return history_.back().text; }

    std::string gameType() const;
    std::string stateWord() const;
    std::string gameString() const;
    Record record() const;

private:
    struct Ply {
        HiveMove move;
        HiveRules::Undo undo;
        std::string text;
    };

    std::string nameOf(const HiveMove& move) const;
    std::optional<Cell> whereIs(const std::string& name) const;

    Board start_;
    HiveRules rules_;
    HiveRules::State state_;
    /// Bottom to top.
    std::map<ElementId, std::vector<std::string>> names_;
    std::vector<Ply> history_;
};

}  // namespace gadgetry::hive
