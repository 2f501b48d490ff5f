#include "core/games/hive/hive.hpp"

namespace gadgetry::hive {

namespace {

Look lookOf(const Piece& piece) {
    constexpr std::array arts = {"queen",  "ant",      "spider",  "grasshopper",
                                 "beetle", "mosquito", "ladybug", "pillbug"};
    return {.art = std::string("hive/") + arts[piece.kind.value],
            .tile = sideOf(piece) == white ? TileShade::Light : TileShade::Dark};
}

Palette bugPalette() {
    Palette palette{
        .pieces =
            {{msg("hive", "Queen"),
              msg("hive",
                  "She slides one hex. A side loses when one of its Queens is surrounded.")},
             {msg("hive", "Ant"),
              msg("hive", "It slides any distance round the Hive, but not through a narrow gap.")},
             {msg("hive", "Spider"),
              msg("hive", "It slides exactly three hexes along the Hive, without turning back.")},
             {msg("hive", "Grasshopper"),
              msg("hive",
                  "It jumps in a straight line over one or more pieces, to the first empty hex.")},
             {msg("hive", "Beetle"), msg("hive",
                                         "It steps one hex, also onto and over other pieces, but "
                                         "not between two higher stacks.")},
             {msg("hive", "Mosquito"), msg("hive",
                                           "It moves like any piece that it touches, except "
                                           "another Mosquito. On top of the Hive it is a Beetle.")},
             {msg("hive", "Ladybug"),
              msg("hive", "It takes two steps over the Hive and one down.")},
             {msg("hive", "Pillbug"), msg("hive",
                                          "It slides one hex, or throws a neighbour of either "
                                          "colour onto an empty hex next to itself.")}},
        .settings = {{blackToMove, msg("hive", "Black to move"), 0, 1},
                     {queenMayOpen, msg("hive", "The Queen may open"), 0, 1},
                     {repetitionDraws, msg("hive", "Threefold repetition draws"), 0, 1}},
        .look = lookOf,
        .stacksFreely = true};
    for (PieceEntry& entry : palette.pieces) {
        entry.variants = {msg("hive", "White"), msg("hive", "Black")};
    }
    return palette;
}

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "hive",
        .name = msg("hive", "Hive"),
        .summary = msg(
            "hive", "Bugs with no board crawl, jump and climb to surround the other side's Queen."),
        .rules = msg("hive",
                     "Drag a piece, from the table or the hand, to where it should go. The "
                     "Hive must stay in one piece. Who has a Queen surrounded, loses."),
        .question = msg("hive",
                        "Solve searches for a forced win of either side, knowing only the pieces "
                        "and the rules."),
        .citation = "Andel and Rin, “Hive is PSPACE-Hard”",
        .board = BoardKind::Hex,
        .search = SearchKind::BackwardInduction,
        .sides = {{{"black", msg("hive", "Black"), msg("hive", "Black wins"),
                    msg("hive", "Black has won: a white Queen is surrounded.")},
                   {"white", msg("hive", "White"), msg("hive", "White wins"),
                    msg("hive", "White has won: a black Queen is surrounded.")}}},
        .palette = bugPalette()};
    return described;
}

}  // namespace gadgetry::hive
