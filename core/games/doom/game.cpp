#include "core/board/edit/pieces.hpp"
#include "core/board/wired_looks.hpp"
#include "core/games/doom/lab/workbench.hpp"
#include "core/games/doom/rules/physics.hpp"

namespace gadgetry::doom {
namespace {

Look lookOf(const Piece& piece) {
    if (piece.kind == sectorPiece) {
        return {piece.variant == DoomPhysics::open ? "doom/sector-lowered" : "doom/sector-raised",
                piece.name, tintFor(piece, piece.name)};
    }
    if (piece.kind == linePiece) {
        Look look = lookOfTrigger(piece, "doom/line");
        look.quarterTurns = piece.variant;
        return look;
    }
    return {piece.kind == marinePiece ? "doom/marine" : "doom/exit"};
}

Palette palette() {
    return {
        .grounds = {{msg("maze", "Wall"), msg("maze", "Blocks the way."), true},
                    {msg("doom", "Ledge"),
                     msg("doom", "Height 2: too high to step onto from the floor."), false,
                     Surface::Green, "doom/ledge"},
                    {msg("doom", "Step"), msg("doom", "Height 1: leads from the floor to a ledge."),
                     false, Surface::Green, "doom/step"},
                    {msg("maze", "Floor"), msg("doom", "Height 0.")}},
        .pieces = {{.name = msg("doom", "Marine"),
                    .help = msg("doom", "Steps up by one, and drops by any height."),
                    .layer = 2,
                    .supply = Supply::ExactlyOne},
                   {.name = msg("maze", "Exit"),
                    .help = msg("tiles", "Reach it to solve the level."),
                    .layer = 1,
                    .supply = Supply::AtMostOne},
                   {.name = msg("doom", "Sector"),
                    .help =
                        msg("doom",
                            "A tagged block of height 2 or 0. It carries whoever stands on it."),
                    .variants = {msg("doom", "Raised"), msg("doom", "Lowered")},
                    .linkTarget = true},
                   {.name = msg("doom", "Walkover"),
                    .help = msg("doom",
                                "A line along one side of a cell. When it is crossed, a ring "
                                "lowers its sectors and a cross raises them."),
                    .variants = tiles::directionNames(),
                    .directional = true,
                    .linkSource = true}},
        .links = {msg("doom", "Lowers"), msg("doom", "Raises")},
        .look = lookOf};
}

class Doom final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "doom",
             .name = Message::verbatim("Doom"),
             .summary = msg("doom",
                            "Lines on the floor raise and lower blocks. No monster is needed to "
                            "make that PSPACE-hard."),
             .rules = msg("doom",
                          "Reach the exit. Click a cell to walk there, or use the arrow keys. "
                          "Crossing a line with a ring lowers its sectors, and one with a cross "
                          "raises them. You can step up by one, and drop by any height."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::walkerControls()},
            msg("maze", "Stuck: no move is left."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{{{'#', wall},
                                            {'2', ledge},
                                            {'1', stair},
                                            {'.', lowFloor},
                                            {'@', lowFloor, Piece{marinePiece}},
                                            {'x', lowFloor, Piece{exitPiece}}},
                                           {{"marine"}, {"exit"}, {"sector", 2}, {"line", 4}},
                                           {"lowers", "raises"}};
        return symbols;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<DoomPhysics>(board);
    }

    const Workbench* workbench() const override { return &doom::workbench(); }

    Board blank() const override {
        return draw({"#############", "#@..........#", "#...........#", "#...........#",
                     "#...........#", "#...........#", "#..........x#", "#############"});
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        Board board = draw(tiles::randomRows(random, {random.between(4, 6), 3}, "##221....", "@x"));
        tiles::scatterDoors(board, random, {sectorPiece}, {linePiece, random.below(4)});
        return board;
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const Doom only;
    return only;
}

}  // namespace gadgetry::doom
