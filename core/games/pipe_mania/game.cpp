#include <bit>

#include "core/games/pipe_mania/lab/workbench.hpp"
#include "core/games/pipe_mania/rules/physics.hpp"

namespace gadgetry::pipes {
namespace {

constexpr int openingSets = 16;

Look lookOf(const Piece& piece) {
    if (piece.kind == endPiece) {
        return {"pipe-mania/end"};
    }
    // Each drawing is open to the left, and then clockwise.
    const std::initializer_list<std::pair<const char*, int>> drawings = {
        {"stub", 0b0001}, {"bend", 0b0011}, {"straight", 0b0101}, {"tee", 0b0111}};
    for (const auto& [art, openings] : drawings) {
        for (int turns = 0; turns < 4; ++turns) {
            if (((openings << turns | openings >> (4 - turns)) & 0b1111) == piece.variant) {
                return {.art = std::string("pipe-mania/") + art, .quarterTurns = turns};
            }
        }
    }
    return {"pipe-mania/cross"};
}

Palette palette() {
    return {
        .grounds = {{.name = msg("pipes", "Hydrant"),
                     .help = msg("pipes", "No pipe can be built there."),
                     .solid = true,
                     .art = "pipe-mania/hydrant"},
                    {msg("pipes", "Yard"), msg("pipes", "Room for one piece of pipe.")}},
        .pieces = {{.name = msg("pipes", "Source"),
                    .help = msg("pipes", "Where the pipe goes on."),
                    .layer = 1,
                    .supply = Supply::ExactlyOne},
                   {.name = msg("pipes", "Pipe"), .help = {}, .drawable = false}},
        .settings = {{lengthSetting, msg("pipes", "Required length"), 0, longestPipe}},
        .look = lookOf,
        .pose = [](const Board& /*board*/, const Stack& stack, const Piece& /*piece*/, Look& look) {
            // A pipe with one opening is the source, unless it is the open end.
            if (look.art.name() == "pipe-mania/stub" && stack.back().kind == endPiece) {
                look.art = "pipe-mania/half";
            }
        }};
}

class PipeMania final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "pipe-mania",
             .name = Message::verbatim("Pipe Mania"),
             .summary = msg("pipes",
                            "Ask for a long enough pipe, and it must pass through every location."),
             .rules =
                 msg("pipes",
                     "Lay a pipe of the required length. Click a tile to lay it there, or use the "
                     "arrow keys. It may cross its own straight pieces, and those count twice."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::walkerControls(),
             .hardness = Hardness::NP},
            msg("pipes", "Lost: the pipe is too short, and cannot go on."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{{{'#', hydrant},
                                            {'.', yard},
                                            {'@', yard, Piece{endPiece}},
                                            {'-', yard, Piece{pipePiece, 0b0101}},
                                            {'|', yard, Piece{pipePiece, 0b1010}},
                                            {'+', yard, Piece{pipePiece, 0b1111}}},
                                           {{"end"}, {"pipe", openingSets}}};
        return symbols;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<PipePhysics>(board);
    }

    const Workbench* workbench() const override { return &pipes::workbench(); }

    Board blank() const override {
        Board board = draw({"..........", ".@........", "..........", "..........", "..........",
                            "..........", ".........."});
        board.setSetting(lengthSetting, 20);
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        Board board = draw(tiles::randomRows(random, {4, random.between(3, 4)}, "#....", "@#"));
        board.setSetting(lengthSetting, random.between(5, 11));
        return board;
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const PipeMania only;
    return only;
}

}  // namespace gadgetry::pipes
