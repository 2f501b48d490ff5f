#include "core/games/tron/lab/workbench.hpp"
#include "core/games/tron/rules/physics.hpp"

namespace gadgetry::tron {
namespace {

constexpr std::uint32_t rivalColour = 0xf08a33;
constexpr std::uint32_t ownColour = 0x2b9bea;

Look lookOf(const Piece& piece) {
    if (piece.kind == cyclePiece && piece.variant == TronPhysics::dead) {
        return {"tron/crash"};
    }
    const std::array drawings = {"tron/sign", "tron/cycle", "tron/opponent"};
    return {drawings[piece.kind.value], {}, {}, piece.variant};
}

GroundEntry trailEntry(Message name, const char* art) {
    return {std::move(name),
            msg("tron", "An opponent's trail. It goes when the opponent that it leads to crashes."),
            false,
            Surface::Pink,
            art,
            rivalColour};
}

Palette palette() {
    return {
        .grounds = {{msg("maze", "Wall"), msg("skweek", "Deadly."), true},
                    trailEntry(msg("tron", "Trail ←"), "tron/trail-left"),
                    trailEntry(msg("tron", "Trail ↑"), "tron/trail-up"),
                    trailEntry(msg("tron", "Trail →"), "tron/trail-right"),
                    trailEntry(msg("tron", "Trail ↓"), "tron/trail-down"),
                    {msg("tron", "Own trail"), msg("skweek", "Deadly."), false, Surface::Blue,
                     "tron/own-trail", ownColour},
                    {msg("maze", "Floor"), msg("tron", "Free to ride on.")}},
        .pieces = {{.name = msg("tron", "Sign"),
                    .help = msg("tron", "Turns an opponent. The player can ignore it."),
                    .variants = tiles::directionNames(),
                    .directional = true},
                   {.name = msg("tron", "Light cycle"),
                    .help = msg("tron", "The player's. It never stands still."),
                    .layer = 1,
                    .supply = Supply::ExactlyOne,
                    .variants = tiles::directionNames(),
                    .directional = true},
                   {.name = msg("tron", "Opponent"),
                    .help = msg("tron", "Rides straight on until a sign turns it, or it crashes."),
                    .layer = 1,
                    .variants = tiles::directionNames(),
                    .directional = true}},
        .look = lookOf};
}

class Tron final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "tron",
             .name = Message::verbatim("Tron"),
             .summary =
                 msg("tron",
                     "The opponents wall in a graph. Outlasting them takes every room of it: "
                     "a Hamiltonian cycle."),
             .rules =
                 msg("tron",
                     "Be the last cycle riding. Walls and trails are deadly, and the opponents "
                     "follow the signs. Click a cell to ride there, or use the arrow keys."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::clockedControls(),
             .hardness = Hardness::NP,
             .tickMilliseconds = 180},
            msg("tron", "Lost: the cycle has crashed."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{
            {{'#', wall},
             {'l', rivalTrail(Direction::Left)},
             {'u', rivalTrail(Direction::Up)},
             {'r', rivalTrail(Direction::Right)},
             {'d', rivalTrail(Direction::Down)},
             {'=', ownTrail},
             {'.', grid},
             {'@', grid, Piece{cyclePiece, 2}},
             {'w', grid, Piece{rivalPiece, 0}},
             {'n', grid, Piece{rivalPiece, 1}},
             {'e', grid, Piece{rivalPiece, 2}},
             {'s', grid, Piece{rivalPiece, 3}},
             {'<', grid, Piece{signPiece, 0}},
             {'^', grid, Piece{signPiece, 1}},
             {'>', grid, Piece{signPiece, 2}},
             {'v', grid, Piece{signPiece, 3}}},
            {{"sign", 4}, {"cycle", TronPhysics::poses}, {"opponent", 4}}};
        return symbols;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<TronPhysics>(board);
    }

    std::vector<Diagnostic> validateTiles(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validateTiles(board);
        limitActors(board, {rivalPiece}, problems);
        return problems;
    }

    const Workbench* workbench() const override { return &tron::workbench(); }

    Board blank() const override {
        return draw({"v..........w", "............", "............", "....@.......", "............",
                     "............", ">..........^"});
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        std::vector<std::string> rows = tiles::randomRows(random, {4, 2}, "##...v", "@");
        rows.emplace_back(random.oneIn(2) ? "####" : "#.##");
        rows.emplace_back(random.oneIn(2) ? "e..v" : "e^.v");
        rows.emplace_back(random.oneIn(2) ? "#..<" : "##.w");
        return draw(rows);
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const Tron only;
    return only;
}

}  // namespace gadgetry::tron
