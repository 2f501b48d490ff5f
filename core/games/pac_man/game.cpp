#include <algorithm>

#include "core/games/pac_man/lab/workbench.hpp"
#include "core/games/pac_man/rules/physics.hpp"

namespace gadgetry::pacman {
namespace {

constexpr int longestMode = 100'000;

Look lookOf(const Piece& piece) {
    if (piece.kind == eaterPiece) {
        return piece.variant == PacManPhysics::dead ? Look{"pac-man/caught"}
                                                    : Look{"pac-man/eater", {}, {}, piece.variant};
    }
    if (piece.kind == ghostPiece) {
        const std::array ghosts = {"pac-man/ghost-left", "pac-man/ghost-up", "pac-man/ghost-right",
                                   "pac-man/ghost-down"};
        return {ghosts[piece.variant]};
    }
    if (piece.kind == housePiece) {
        return {"pac-man/house", {}, {}, piece.variant};
    }
    return {piece.kind == pillPiece ? "pac-man/pill" : "pac-man/power-pill"};
}

void poseGhost(const Board& board, const Stack& stack, const Piece& piece, Look& look) {
    if (piece.kind != ghostPiece) {
        return;
    }
    if (board.setting(frightSetting)) {
        look.art = "pac-man/ghost-frightened";
    }
    if (stack.front().kind == housePiece) {
        look.size = 0.55;
    }
}

Palette palette() {
    return {
        .grounds = {{msg("maze", "Wall"), msg("maze", "Blocks the way."), true},
                    {msg("maze", "Floor"), msg("maze", "Free to walk on.")}},
        .pieces = {{.name = Message::verbatim("Pac-Man"),
                    .help = msg("maze", "Where the avatar stands."),
                    .layer = 2,
                    .supply = Supply::ExactlyOne},
                   {.name = msg("pacman", "Ghost"),
                    .help = msg("pacman",
                                "Deadly unless frightened. It turns back only when its mode "
                                "switches, or in a dead end."),
                    .layer = 1,
                    .variants = tiles::directionNames(),
                    .directional = true},
                   {.name = msg("pacman", "Pill"), .help = msg("pacman", "Must be eaten.")},
                   {.name = msg("pacman", "Power pill"),
                    .help = msg("pacman", "Must be eaten, and frightens all ghosts for a while.")},
                   {.name = msg("pacman", "Ghost house"),
                    .help = msg("pacman",
                                "A ghost that is eaten waits in the nearest house until the power "
                                "pill wears off."),
                    .variants = tiles::directionNames(),
                    .directional = true}},
        .settings = {{patrolSetting, msg("pacman", "Ticks per mode, p"), 1, longestMode},
                     {flightSetting, msg("pacman", "Cells in flight, f"), 0, longestMode},
                     {powerSetting, msg("pacman", "Ticks per pill"), 1, longestMode},
                     {clockSetting, msg("pacman", "Clock"), 0, 2 * longestMode},
                     {frightSetting, msg("pacman", "Fright left"), 0, longestMode}},
        .look = lookOf,
        .pose = poseGhost};
}

class PacMan final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "pac-man",
             .name = Message::verbatim("Pac-Man"),
             .summary = msg("pacman",
                            "A power pill pays for one patrolled corridor, so eating them all is a "
                            "Hamiltonian cycle."),
             .rules = msg("pacman",
                          "Eat every pill, and meet a ghost only while a power pill frightens it. "
                          "Click a cell to go there, or use the arrow keys."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::clockedControls(),
             .hardness = Hardness::NP,
             .tickMilliseconds = 200,
             .keepsGoing = true},
            msg("pacman", "Lost: caught by a ghost."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{{{'#', wall},
                                            {'.', lane},
                                            {'@', lane, Piece{eaterPiece, 2}},
                                            {'+', lane, Piece{pillPiece}},
                                            {'o', lane, Piece{powerPillPiece}},
                                            {'l', lane, Piece{ghostPiece, 0}},
                                            {'u', lane, Piece{ghostPiece, 1}},
                                            {'r', lane, Piece{ghostPiece, 2}},
                                            {'d', lane, Piece{ghostPiece, 3}},
                                            {'<', lane, Piece{housePiece, 0}},
                                            {'^', lane, Piece{housePiece, 1}},
                                            {'>', lane, Piece{housePiece, 2}},
                                            {'v', lane, Piece{housePiece, 3}}},
                                           {{"pac-man", PacManPhysics::poses},
                                            {"ghost", 4, true},
                                            {"pill"},
                                            {"power-pill"},
                                            {"house", 4}}};
        return symbols;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<PacManPhysics>(board);
    }

    std::vector<Diagnostic> validateTiles(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validateTiles(board);
        limitActors(board, {ghostPiece}, problems);
        for (const auto& [element, stack] : board.stacks()) {
            if (stack.front().kind == housePiece && stack.back().kind == eaterPiece) {
                problems.push_back({Severity::Error,
                                    msg("pacman", "Only ghosts can enter a ghost house."),
                                    {element}});
            }
        }
        return problems;
    }

    const Workbench* workbench() const override { return &pacman::workbench(); }

    Board blank() const override {
        Board board = draw({"###########", "#@+++++++o#", "#+###.###+#", "#+#>..l.#+#",
                            "#+###.###+#", "#o++++++++#", "###########"});
        board.setSetting(patrolSetting, 8);
        board.setSetting(flightSetting, 4);
        board.setSetting(powerSetting, 12);
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        Board board = draw(tiles::randomRows(random, {random.between(3, 5), 2}, "##...",
                                             random.oneIn(2) ? "@+orv" : "@+ol"));
        board.setSetting(patrolSetting, random.between(2, 3));
        board.setSetting(flightSetting, 1);
        board.setSetting(powerSetting, random.between(2, 4));
        return board;
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const PacMan only;
    return only;
}

}  // namespace gadgetry::pacman
