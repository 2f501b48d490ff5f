#pragma once

#include "core/game/game.hpp"
#include "core/games/hive/named_game.hpp"

namespace gadgetry::hive {

/// Records of standard games. The readers refuse (see `guarded`) what is no record, and stop at an
/// illegal move.

inline constexpr int mostPliesInRecord = 20'000;

/// A game that is being read, move by move.
class Replay {
public:
    explicit Replay(const Board& start) : game_(start) {}

    const NamedGame& game() const { return game_; }

    const std::optional<Error>& fault() const { return fault_; }

    /// The first illegal move becomes the fault, and all after it are ignored.
    void add(const Result<HiveMove>& move, std::string_view text, Location where);
    Record record(std::string title) const;

private:
    NamedGame game_;
    std::optional<Error> fault_;
};

/// Old records open with the Queen, which is then allowed.
Board startOfRecord(const std::vector<PieceKind>& bugs, const Line& firstPieces);
std::string titleOfRecord(const std::string& whiteName, const std::string& blackName);
[[noreturn]] void refuseGameIndex(int games);

/// `options` holds the settings of the rules. A string that says Draw after a third repetition is
/// read with that rule.
Replay replayGameString(std::string_view text, Location where, const Board& options);
Record readPgn(std::string_view text, int index);
std::string writePgn(const NamedGame& game, const std::string& title);
Record readSgf(std::string_view text, int index);

std::vector<FileFormat> recordFormats();

}  // namespace gadgetry::hive
