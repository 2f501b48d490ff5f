#pragma once

#include "core/games/hive/format/named_game.hpp"

/// What the formats of records share: moves as a file writes them, and their replay by the rules.
namespace gadgetry::hive {

inline constexpr int mostPliesInRecord = 20'000;

using WrittenId = Id<struct WrittenTag>;

struct WrittenMove {
    WrittenId parent;
    /// A move string or, with a goal, a piece's name.
    std::string text = {};
    Location where = {};
    std::optional<Cell> goal = {};
    std::string comment = {};
    int ply = 0;
};

/// A tree of moves that nobody has judged yet. Entry 0 is the start, and of the moves with one
/// parent the first is the main line.
class WrittenGame {
public:
    /// Refuses (see `guarded`) past the limit.
    WrittenId add(WrittenMove move);
    void addComment(WrittenId id, std::string_view text);

    const std::vector<WrittenMove>& moves() const { return moves_; }

    const WrittenMove& operator[](WrittenId id) const { return moves_[id.value]; }

    /// The empty table. Old records open with the Queen, which is then allowed.
    Board start(const std::vector<PieceKind>& bugs) const;

private:
    std::vector<WrittenMove> moves_ = std::vector<WrittenMove>(1);
};

/// Stands at the end of the main line. Warns of illegal moves, and of passes that it had to add.
Record replay(const WrittenGame& written, const Board& start, Warnings& warnings);

/// A record's game, which can be brought to any node of its tree. Refuses (see `guarded`) all but a
/// standard game from the empty table, and an illegal move.
class GameInTree {
public:
    explicit GameInTree(const Record& record);

    const NamedGame& at(MoveNode node);

private:
    const MoveTree& tree_;
    NamedGame game_;
    MoveNode node_;
};

/// The value of the first tag of that name, in any case. Empty if there is none.
std::string valueOfTag(const Tags& tags, std::string_view name);
/// The players, or else the event.
std::string titleOfTags(const Tags& tags);

struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// All the text but the game of that index. Refuses (see `guarded`) if there is no such game.
Surroundings surroundingsOf(std::string_view text, const std::vector<TextRange>& games, int index);

}  // namespace gadgetry::hive
