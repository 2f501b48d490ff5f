#pragma once

#include "core/game/abilities.hpp"
#include "core/games/hive/format/written_game.hpp"

namespace gadgetry::hive {

/// Records of standard games. The readers refuse (see `guarded`) what is no record, and stop a line
/// at an illegal move.

/// `options` holds the settings of the rules. A string that says Draw after a third repetition is
/// read with that rule. Refuses an illegal move too.
NamedGame gameOfString(std::string_view text, const Board& options);

Record readPgn(std::string_view text, Reading reading, Warnings& warnings);
std::string writePgn(const Record& record);
Record readSgf(std::string_view text, Reading reading, Warnings& warnings);

std::vector<FileFormat> recordFormats();

}  // namespace gadgetry::hive
