#include <algorithm>

#include "core/base/text.hpp"
#include "core/board/hex.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/format/records.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// From "a" on, eight letters each for white, grey and red. Strength 7 draws a blank wall.
Stone stoneOfLetter(char letter, Location where) {
    constexpr int perColour = 8;
    constexpr std::array colours = {Colour::White, Colour::Grey, Colour::Red};
    if (letter == '-') {
        return {};
    }
    const int code = letter - 'a';
    if (code < 0 || code >= perColour * countOf(colours) || code % perColour == 0) {
        refuse(msg("tumbleweed", "The board holds a character that stands for no stone."), where);
    }
    return code % perColour > fullStrength ? wallStone
                                           : Stone(colours[code / perColour], code % perColour);
}

}  // namespace

Board readBoardLink(std::string_view text) {
    constexpr std::string_view key = "board=";
    const std::string plain = lowered(text);
    const std::size_t named = plain.find(key);
    const std::size_t start = named == std::string::npos
                                  ? std::min(plain.find_first_not_of(" \t\r\n"), plain.size())
                                  : named + key.size();
    const std::string letters =
        plain.substr(start, plain.find_first_of("&# \t\r\n", start) - start);
    const Location where = locate(text, start, letters.size());
    int side = 1;
    while (hexagonCells(side) < std::ssize(letters) && side < largestSide) {
        ++side;
    }
    if (hexagonCells(side) != std::ssize(letters)) {
        refuse(msg("tumbleweed",
                   "The board has %1 characters, and no hexagon has as many cells. "
                   "One of side %2 has %3.")
                   .arg(countOf(letters))
                   .arg(side)
                   .arg(hexagonCells(side)),
               where);
    }
    Board board = filledBoard(side);
    auto letter = letters.begin();
    for (int q = 1 - side; q < side; ++q) {
        for (int r = 1 - side; r < side; ++r) {
            if (board.contains({q, r})) {
                putStone(board, {q, r}, stoneOfLetter(*letter++, where));
            }
        }
    }
    if (plain.find("turn=w") != std::string::npos) {
        board.setSetting(whiteToMoveKey, 1);
    }
    return board;
}

}  // namespace gadgetry::tumbleweed
