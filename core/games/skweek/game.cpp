#include <algorithm>

#include "core/games/skweek/lab/workbench.hpp"
#include "core/games/skweek/rules/physics.hpp"

namespace gadgetry::skweek {
namespace {

Palette palette() {
    return {
        .grounds =
            {{msg("maze", "Wall"), msg("maze", "Blocks the way."), true},
             {msg("skweek", "Blue"), msg("skweek", "Must be stepped on, and then turns pink."),
              false, Surface::Blue, "skweek/blue"},
             {msg("skweek", "Cracked"),
              msg("skweek", "Must be stepped on, and then leaves a hole."), false, Surface::Blue,
              "skweek/cracked"},
             {msg("skweek", "Ice"), msg("skweek", "The ball slides on until something stops it."),
              false, Surface::White, "skweek/ice"},
             {msg("skweek", "Hole"), msg("skweek", "Deadly."), false, Surface::Void, "skweek/hole"},
             {msg("skweek", "Pink"), msg("maze", "Free to walk on."), false, Surface::Pink}},
        .pieces = {{.name = msg("skweek", "Furball"),
                    .help = msg("maze", "Where the avatar stands."),
                    .supply = Supply::ExactlyOne}},
        .look = [](const Piece& piece) {
            return Look{piece.variant == SkweekPhysics::dead ? "skweek/fallen" : "skweek/furball"};
        }};
}

class Skweek final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "skweek",
             .name = Message::verbatim("Skweek"),
             .summary = msg(
                 "skweek",
                 "Paint every tile. Where tiles break behind you, that is a Hamiltonian cycle."),
             .rules = msg("skweek",
                          "Step on every blue tile. Click a cell to walk there, or use the arrow "
                          "keys. On ice you slide, and a cracked tile leaves a deadly hole."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::walkerControls(),
             .hardness = Hardness::NP},
            msg("skweek", "Lost: the ball fell into a hole, or cannot move."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{{{'#', wall},
                                            {'b', blue},
                                            {'c', cracked},
                                            {'~', ice},
                                            {'o', hole},
                                            {'.', pink},
                                            {'@', pink, Piece{furballPiece}}},
                                           {{"furball", SkweekPhysics::poses}}};
        return symbols;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<SkweekPhysics>(board);
    }

    const Workbench* workbench() const override { return &skweek::workbench(); }

    Board blank() const override {
        return draw({"###########", "#@........#", "#.........#", "#...bbb...#", "#.........#",
                     "#.........#", "###########"});
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        return draw(tiles::randomRows(random, {random.between(3, 4), 3}, "##bcc~~~o.", "@c"));
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const Skweek only;
    return only;
}

}  // namespace gadgetry::skweek
