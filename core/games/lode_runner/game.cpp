#include <algorithm>

#include "core/board/edit/pieces.hpp"
#include "core/games/lode_runner/lab/workbench.hpp"
#include "core/games/lode_runner/rules/physics.hpp"

namespace gadgetry::lode {
namespace {

const char* artOf(const Piece& piece) {
    constexpr int closingFrom = 5;
    if (piece.kind == runnerPiece && piece.variant != static_cast<int>(Direction::Left)) {
        return piece.variant == LodeRunnerPhysics::dead ? "caught" : "runner-right";
    }
    if (piece.kind == brickPiece && piece.variant > 0) {
        return piece.variant > closingFrom ? "hole" : "hole-closing";
    }
    return std::array{"runner-left", "guard", "brick", "gold", "exit"}[piece.kind.value];
}

Palette palette() {
    return {
        .grounds = {{.name = msg("prince", "Rock"),
                     .help = msg("lode", "Blocks the way, and cannot be dug."),
                     .solid = true},
                    {.name = msg("lode", "Ladder"),
                     .help = msg("lode", "Leads up and down, and its top can be stood on."),
                     .art = "lode-runner/ladder"},
                    {.name = msg("lode", "Rope"),
                     .help = msg("lode", "Carries whoever hangs from it, until he lets go."),
                     .art = "lode-runner/rope"},
                    {msg("prince", "Air"), msg("lode", "No fall does any harm.")}},
        .pieces =
            {{.name = msg("lode", "Runner"),
              .help = msg("lode", "Runs, climbs, digs and falls, but cannot jump."),
              .layer = 2,
              .supply = Supply::ExactlyOne},
             {.name = msg("lode", "Guard"),
              .help = msg("lode", "Chases the runner at half his speed. His head can be stood on."),
              .layer = 1},
             {.name = msg("lode", "Brick"),
              .help =
                  msg("lode", "Can be dug away, and grows back after %1 ticks.").arg(holeTicks)},
             {.name = msg("lode", "Gold"), .help = msg("lode", "All of it must be taken.")},
             {.name = msg("maze", "Exit"),
              .help = msg("lode", "Reach it with all the gold."),
              .supply = Supply::AtMostOne}},
        .settings = {{beatSetting, msg("lode", "Guards step next"), 0, 1}},
        .look = [](const Piece& piece) {
            return Look{std::string("lode-runner/") + artOf(piece)};
        }};
}

std::map<Control, std::string> controls() {
    std::map<Control, std::string> keys = tiles::clockedControls();
    keys[Control::ActLeft] = "z";
    keys[Control::ActRight] = "x";
    return keys;
}

class LodeRunner final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "lode-runner",
             .name = Message::verbatim("Lode Runner"),
             .summary = msg("lode", "A path that is crossed on a guard's head, and only once."),
             .rules = msg("lode",
                          "Take all the gold and reach the exit. The arrow keys run and climb, Z "
                          "and X dig to the left and right, and Space waits. A guard catches the "
                          "runner, but his head can be stood on. Holes close again."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = controls(),
             .hardness = Hardness::NP,
             .tickMilliseconds = 180},
            msg("lode", "Lost: the runner is caught, or buried."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{{{'#', rock},
                                            {'h', ladder},
                                            {'-', rope},
                                            {'.', air},
                                            {'@', air, Piece{runnerPiece}},
                                            {'g', air, Piece{guardPiece}},
                                            {'=', air, Piece{brickPiece}},
                                            {'$', air, Piece{goldPiece}},
                                            {'x', air, Piece{exitPiece}}},
                                           {{"runner", LodeRunnerPhysics::poses},
                                            {"guard"},
                                            {"brick", holeTicks + 1},
                                            {"gold"},
                                            {"exit"}}};
        return symbols;
    }

    std::vector<Diagnostic> validateTiles(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validateTiles(board);
        limitActors(board, {guardPiece}, problems);
        for (const auto& [element, stack] : board.stacks()) {
            const auto fillsCell = [](const Piece& piece) {
                return piece.kind == runnerPiece
                           ? piece.variant != LodeRunnerPhysics::dead
                           : piece.kind == guardPiece || piece == Piece{brickPiece};
            };
            if (std::ranges::count_if(stack, fillsCell) > 1) {
                problems.push_back(
                    {Severity::Error,
                     msg("lode", "At (%1, %2): the runner, a guard and a brick each need a cell.")
                         .arg(element.cell().x)
                         .arg(element.cell().y),
                     {element}});
            }
        }
        return problems;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<LodeRunnerPhysics>(board);
    }

    const Workbench* workbench() const override { return &lode::workbench(); }

    Board blank() const override {
        return draw({"#############", "#...........#", "#.........x.#", "#===h=======#",
                     "#...h.......#", "#@..h.......#", "#############"});
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        return draw(tiles::randomRows(random, {random.between(3, 4), 3}, "#hhh-...",
                                      random.oneIn(2) ? "@x$=" : "@xg="));
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const LodeRunner only;
    return only;
}

}  // namespace gadgetry::lode
