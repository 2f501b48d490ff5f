#include "core/games/tumbleweed/rules/stone.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {
namespace {

GroundEntry stoneEntry(Stone stone) {
    constexpr std::array<std::uint32_t, 3> colours = {0xC8443A, 0xF4F1EA, 0x7D8187};
    const std::array names = {msg("tumbleweed", "Red %1"), msg("tumbleweed", "White %1"),
                              msg("tumbleweed", "Grey %1")};
    const int index = static_cast<int>(stone.colour()) - 1;
    return {.name = names[index].arg(stone.strength()),
            .help = stone.strength() == fullStrength
                        ? msg("tumbleweed", "Nothing can replace it.")
                        : msg("tumbleweed",
                              "A side can replace it if its cell sees %1 of that "
                              "side's stones.")
                              .arg(stone.strength() + 1),
            .solid = &names[index] == &names.back() && stone.strength() == fullStrength,
            .colour = colours[index],
            .numeral = std::to_string(stone.strength())};
}

Palette stonePalette() {
    Palette palette{
        .grounds = {{msg("tumbleweed", "Outside"), msg("tumbleweed", "No part of the board."),
                     true}},
        .settings = {{sideKey, msg("tumbleweed", "Side"), 1, largestSide},
                     {whiteToMoveKey, msg("tumbleweed", "White to move"), 0, 1},
                     {controlScoresKey, msg("tumbleweed", "Controlled cells score too"), 0, 1},
                     {passesKey, msg("tumbleweed", "Passes just made"), 0, 2},
                     {setUpKey, msg("tumbleweed", "Step of the opening"), 0,
                      static_cast<int>(SetUp::Choice), msg("tumbleweed", "done")}},
        .sideSetting = sideKey};
    for (GroundKind ground(1); ground < emptyGround; ++ground.value) {
        palette.grounds.push_back(stoneEntry(stoneOf(ground)));
    }
    palette.grounds.push_back(
        {msg("tumbleweed", "Empty"), msg("tumbleweed", "Lines of sight pass over it.")});
    return palette;
}

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "tumbleweed",
        .name = msg("tumbleweed", "Tumbleweed"),
        .summary = msg("tumbleweed",
                       "Red and White settle a hexagon with stones, each as strong "
                       "as the number of friends that it sees."),
        .rules = msg("tumbleweed",
                     "Click a cell that sees your stones along its six lines. The new stone is as "
                     "strong as their number, and may replace any weaker one. Two passes in a row "
                     "end the game, and who has more stones wins."),
        .question = msg("tumbleweed",
                        "Solve finds the winner from the stones alone, and in an "
                        "endgame the margin too."),
        .citation = "Bahack, “The game of Tumbleweed is PSPACE-complete”",
        .board = BoardKind::Hex,
        .search = SearchKind::AndOr,
        .sides = {{{"red", msg("tumbleweed", "Red"), msg("tumbleweed", "Red wins"),
                    msg("tumbleweed", "Red has won, with the higher score.")},
                   {"white", msg("tumbleweed", "White"), msg("tumbleweed", "White wins"),
                    msg("tumbleweed", "White has won, with the higher score.")}}},
        .palette = stonePalette()};
    return described;
}

}  // namespace gadgetry::tumbleweed
