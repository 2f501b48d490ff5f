#pragma once

#include "core/games/hive/format/written_game.hpp"

/// The syntax of SGF, whatever the game.
namespace gadgetry::hive {

struct SgfItem {
    enum class Kind : std::uint8_t { Property, Open, Close };

    Kind kind = Kind::Property;
    /// In small letters.
    std::string name = {};
    std::string value = {};
    Location where = {};
};

struct SgfFile {
    std::vector<TextRange> games;
    /// The properties of the game that was asked for, and the brackets round it and its variations.
    std::vector<SgfItem> items;
};

/// Text between games, such as a title, is skipped.
SgfFile splitSgf(std::string_view text, int index);

}  // namespace gadgetry::hive
