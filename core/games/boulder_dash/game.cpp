#include "core/board/edit/pieces.hpp"
#include "core/games/boulder_dash/lab/workbench.hpp"
#include "core/games/boulder_dash/rules/physics.hpp"

namespace gadgetry::boulders {
namespace {

Look lookOf(const Piece& piece) {
    const std::array arts = {"miner", "dirt", "boulder", "diamond", "exit"};
    const bool isDead = piece.kind == minerPiece && piece.variant == BoulderPhysics::dead;
    return {std::string("boulder-dash/") + (isDead ? "crushed" : arts[piece.kind.value])};
}

Palette palette() {
    return {
        .grounds = {{.name = msg("maze", "Wall"),
                     .help = msg("boulders", "Blocks the way. Things roll off its edges."),
                     .solid = true,
                     .art = "boulder-dash/bricks"},
                    {msg("boulders", "Cave"), msg("boulders", "Empty. Things fall through it.")}},
        .pieces = {{.name = msg("boulders", "Miner"),
                    .help = msg("boulders", "Walks in all four directions, and never falls."),
                    .layer = 1,
                    .supply = Supply::ExactlyOne},
                   {.name = msg("boulders", "Dirt"),
                    .help = msg("boulders", "Holds things up until it is dug away."),
                    .layer = 1},
                   {.name = msg("boulders", "Boulder"),
                    .help = msg("boulders", "Falls, rolls off edges, and can be pushed sideways."),
                    .layer = 1},
                   {.name = msg("boulders", "Diamond"),
                    .help = msg("boulders", "Falls and rolls too, and must be taken."),
                    .layer = 1},
                   {.name = msg("maze", "Exit"),
                    .help = msg("boulders", "Reach it with every diamond taken."),
                    .supply = Supply::AtMostOne}},
        .look = lookOf};
}

class BoulderDash final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "boulder-dash",
             .name = Message::verbatim("Boulder Dash"),
             .summary =
                 msg("boulders",
                     "Four boulders and three pits make a path that can be walked only once."),
             .rules =
                 msg("boulders",
                     "Take every diamond and reach the exit. Click a cell to walk there, or use "
                     "the arrow keys. Boulders fall, roll off edges, and can be pushed sideways."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::walkerControls(),
             .hardness = Hardness::NP},
            msg("boulders", "Lost: the miner is crushed, or shut in."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{
            {{'#', wall},
             {'.', cave},
             {'@', cave, Piece{minerPiece}},
             {':', cave, Piece{dirtPiece}},
             {'o', cave, Piece{boulderPiece}},
             {'*', cave, Piece{diamondPiece}},
             {'x', cave, Piece{exitPiece}}},
            {{"miner", BoulderPhysics::poses}, {"dirt"}, {"boulder"}, {"diamond"}, {"exit"}}};
        return symbols;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<BoulderPhysics>(board);
    }

    const Workbench* workbench() const override { return &boulders::workbench(); }

    Board blank() const override {
        return draw({"#############", "#@..........#", "#...........#", "#...........#",
                     "#:::::::::::#", "#:::::::::::#", "#::::::::::x#", "#############"});
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        return draw(tiles::randomRows(random, {random.between(3, 5), 3}, "##......:oo", "@x*"));
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const BoulderDash only;
    return only;
}

}  // namespace gadgetry::boulders
