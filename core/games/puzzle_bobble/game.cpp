#include "core/board/grid_json.hpp"
#include "core/games/puzzle_bobble/lab/workbench.hpp"
#include "core/games/puzzle_bobble/rules/physics.hpp"

namespace gadgetry::bobble {
namespace {

Look lookOf(const Piece& piece) {
    const std::array bubbles = {"black", "white", "red", "blue"};
    const std::array others = {"", "rainbow", "stone", "anchor", "cannon"};
    return {std::string("puzzle-bobble/") +
            (piece.kind == bubblePiece ? bubbles[piece.variant] : others[piece.kind.value])};
}

Palette palette() {
    return {.pieces = {{.name = msg("bobble", "Bubble"),
                        .help = msg("bobble",
                                    "Three of a colour pop when a shot or a chain joins them."),
                        .variants = colourNames()},
                       {.name = msg("bobble", "Rainbow"),
                        .help = msg("bobble", "Takes the colour of a bubble that pops beside it.")},
                       {.name = msg("bobble", "Stone"),
                        .help = msg("bobble", "Never pops, but falls if no anchor holds it.")},
                       {.name = msg("bobble", "Anchor"),
                        .help = msg("bobble",
                                    "Holds things up, and is cleared once nothing touches it.")},
                       {.name = msg("bobble", "Cannon"),
                        .help = msg("bobble", "Shoots upwards, in a straight line."),
                        .supply = Supply::AtMostOne}},
            .settings = {{spareSetting, msg("bobble", "Spare shots"), 0, mostSpareShots}},
            .look = lookOf};
}

class PuzzleBobble final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "puzzle-bobble",
             .name = Message::verbatim("Puzzle Bobble"),
             .summary = msg(
                 "bobble",
                 "One shot sets a variable, and fuses of rainbow bubbles carry it to the clauses."),
             .rules = msg("bobble",
                          "Clear every anchor. Click a marked hex to shoot there, or a bubble to "
                          "shoot its colour at it. Three of a colour pop, and rainbow bubbles "
                          "beside them take that colour."),
             .question = {},
             .citation = {},
             .board = BoardKind::Hex,
             .sides = {},
             .palette = palette(),
             .hardness = Hardness::NP},
            msg("bobble", "Lost: no shot is left, and an anchor still holds."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{
            {{'.', {}},
             {'k', {}, Piece{bubblePiece, 0}},
             {'w', {}, Piece{bubblePiece, 1}},
             {'r', {}, Piece{bubblePiece, 2}},
             {'b', {}, Piece{bubblePiece, 3}},
             {'*', {}, Piece{rainbowPiece}},
             {'#', {}, Piece{stonePiece}},
             {'a', {}, Piece{anchorPiece}},
             {'^', {}, Piece{cannonPiece}}},
            {{"bubble", colours}, {"rainbow"}, {"stone"}, {"anchor"}, {"cannon"}}};
        return symbols;
    }

    std::vector<Diagnostic> validateTiles(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validateTiles(board);
        if (const std::optional<Message> reason = whyTooLarge(playingBox(board).extent)) {
            problems.push_back({Severity::Error, *reason});
        }
        return problems;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<BobblePhysics>(board);
    }

    const Workbench* workbench() const override { return &bobble::workbench(); }

    Board blank() const override {
        return draw({"....a.", "...rr.", "......", "......", "......", "......", ".^...."});
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        std::vector<std::string> rows = tiles::randomRows(random, {4, 2}, "kkkwww**#.", "");
        rows.insert(rows.begin(), random.oneIn(2) ? "..a." : ".a.a");
        rows.insert(rows.end(), {"....", "....", "^..."});
        Board board = draw(rows);
        board.setSetting(spareSetting, random.oneIn(3) ? std::optional(1) : std::nullopt);
        return board;
    }
};

}  // namespace

std::vector<Message> colourNames() {
    return {msg("bobble", "Black"), msg("bobble", "White"), msg("bobble", "Red"),
            msg("bobble", "Blue")};
}

const tiles::TileGame& game() {
    static const PuzzleBobble only;
    return only;
}

}  // namespace gadgetry::bobble
