#include <algorithm>

#include "core/board/edit/pieces.hpp"
#include "core/board/wired_looks.hpp"
#include "core/games/prince_of_persia/lab/workbench.hpp"
#include "core/games/prince_of_persia/rules/physics.hpp"

namespace gadgetry::prince {
namespace {

Look lookOf(const Piece& piece) {
    if (piece.kind == gatePiece) {
        const char* art = piece.variant == PrincePhysics::open ? "prince-of-persia/gate-open"
                                                               : "prince-of-persia/gate-closed";
        return piece.name.starts_with(wallGatePrefix)
                   ? Look{art}
                   : Look{art, piece.name, tintFor(piece, piece.name)};
    }
    if (piece.kind == platePiece) {
        return lookOfTrigger(piece, "prince-of-persia/plate");
    }
    const std::array poses = {"prince-of-persia/facing-right", "prince-of-persia/facing-left",
                              "prince-of-persia/fallen"};
    return {piece.kind == exitPiece ? "prince-of-persia/exit" : poses[piece.variant]};
}

Palette palette() {
    return {
        .grounds = {{.name = msg("prince", "Rock"),
                     .help = msg("prince", "Blocks the way, and can be stood on."),
                     .solid = true,
                     .art = "prince-of-persia/masonry"},
                    {.name = msg("prince", "Slab"),
                     .help = msg("prince", "A thin floor with air above it."),
                     .art = "prince-of-persia/slab"},
                    {msg("prince", "Air"),
                     msg("prince", "A fall of more than two cells is deadly.")}},
        .pieces = {{.name = msg("prince", "Prince"),
                    .help = msg("prince", "Walks, climbs, jumps and falls."),
                    .layer = 2,
                    .supply = Supply::ExactlyOne},
                   {.name = msg("maze", "Exit"),
                    .help = msg("tiles", "Reach it to solve the level."),
                    .layer = 1,
                    .supply = Supply::AtMostOne},
                   {.name = msg("prince", "Gate"),
                    .help = msg("maze", "Can be entered only while it is open."),
                    .variants = {msg("maze", "Closed"), msg("maze", "Open")},
                    .linkTarget = true},
                   {.name = msg("maze", "Plate"),
                    .help = msg(
                        "prince",
                        "Works its gates when stood on. On level ground it can be jumped over."),
                    .linkSource = true}},
        .links = {msg("maze", "Opens"), msg("maze", "Closes")},
        .look = lookOf};
}

class PrinceOfPersia final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "prince-of-persia",
             .name = Message::verbatim("Prince of Persia"),
             .summary = msg("prince",
                            "Gates and plates, seen from the side. A plate on a pedestal cannot be "
                            "jumped over."),
             .rules =
                 msg("prince",
                     "Reach the exit. Click a cell to go there, or use the keys: ← and → walk, ↑ "
                     "climbs, ↓ turns round, and Space jumps. A fall of three cells is deadly."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::walkerControls(moveLetters)},
            msg("prince", "Lost: the prince fell too far."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{
            {{'#', rock},
             {'_', slab},
             {'.', air},
             {'@', air, Piece{princePiece}},
             {'x', air, Piece{exitPiece}}},
            {{"prince", PrincePhysics::poses}, {"exit"}, {"gate", 2}, {"plate"}},
            {"opens", "closes"}};
        return symbols;
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validate(board);
        if (!problems.empty()) {
            return problems;
        }
        const PrincePhysics dungeon(board);
        const Cell start = dungeon.initial().avatar;
        if (!dungeon.hasFooting(dungeon.initial(), start)) {
            problems.push_back({Severity::Error,
                                msg("prince", "The prince needs something to stand on."),
                                {ElementId::of(start)}});
        }
        return problems;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<PrincePhysics>(board);
    }

    const Workbench* workbench() const override { return &prince::workbench(); }

    Board blank() const override {
        return draw({"#############", "#...........#", "#...........#", "#...........#",
                     "#...........#", "#@.........x#", "#############"});
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        Board board = draw(tiles::randomRows(random, {random.between(4, 6), 4}, "#___...", "@x"));
        board.setGround(board.find(princePiece).value_or(ElementId()).cell(), 1, slab);
        tiles::scatterDoors(board, random, {gatePiece}, {platePiece});
        return board;
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const PrinceOfPersia only;
    return only;
}

}  // namespace gadgetry::prince
