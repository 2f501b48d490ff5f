#include "core/games/starcraft/lab/workbench.hpp"
#include "core/games/starcraft/rules/physics.hpp"

namespace gadgetry::starcraft {
namespace {

constexpr int longestRange = 12;

Look lookOf(const Piece& piece) {
    if (piece.kind == selectionPiece) {
        return {piece.variant == StarCraftPhysics::dead ? "starcraft/wreck"
                                                        : "starcraft/selection"};
    }
    if (piece.kind == probePiece) {
        return {piece.variant > 0 ? "starcraft/probe-loaded" : "starcraft/probe"};
    }
    if (piece.kind == tankPiece) {
        return piece.variant > 0 ? Look{.art = "starcraft/tank-reloading",
                                        .numeral = std::to_string(piece.variant)}
                                 : Look{"starcraft/tank"};
    }
    if (piece.kind == fieldPiece) {
        return {.art = "starcraft/minerals",
                .numeral = piece.variant > 0 ? std::to_string(fullField - piece.variant) : ""};
    }
    if (piece.kind == zealotPiece) {
        return {"starcraft/zealot"};
    }
    const std::array buildings = {"starcraft/nexus", "starcraft/gateway", "starcraft/depot"};
    return {buildings[piece.kind.value - nexusPiece.value]};
}

/// Each tank's range, as a frame.
std::vector<Beam> rangesOn(const Board& board) {
    const double reach = board.setting(rangeSetting).value_or(1) + 0.5;
    std::vector<Beam> sides;
    for (const auto& [element, stack] : board.stacks()) {
        if (stack.front() != Piece{tankPiece}) {
            continue;
        }
        const auto corner = [&, tank = element.cell()](double x, double y) {
            return Point{std::clamp(tank.x + x, -0.5, board.extent().width - 0.5),
                         std::clamp(tank.y + y, -0.5, board.extent().height - 0.5)};
        };
        const std::array frame = {corner(-reach, -reach), corner(reach, -reach),
                                  corner(reach, reach), corner(-reach, reach)};
        for (std::size_t side = 0; side < frame.size(); ++side) {
            sides.push_back({frame[side], frame[(side + 1) % frame.size()]});
        }
    }
    return sides;
}

Palette palette() {
    return {
        .grounds = {{msg("starcraft", "Cliff"), msg("starcraft", "Stops units, but no shot."),
                     true},
                    {msg("starcraft", "Ground"), msg("maze", "Free to walk on.")}},
        .pieces =
            {{.name = msg("starcraft", "Selection"),
              .help = msg("starcraft", "The unit under it takes the orders."),
              .layer = 1,
              .supply = Supply::ExactlyOne},
             {.name = msg("starcraft", "Probe"),
              .help = msg("starcraft", "Carries 8 minerals at a time from a field to a Nexus.")},
             {.name = msg("starcraft", "Zealot"),
              .help = msg("starcraft", "Destroys a depot by stepping into it, as a Probe does.")},
             {.name = msg("starcraft", "Siege Tank"),
              .help =
                  msg("starcraft", "Destroys the nearest unit in its range, and then reloads.")},
             {.name = msg("starcraft", "Minerals"),
              .help = msg("starcraft", "A field of 100. It blocks the way until it is empty.")},
             {.name = msg("starcraft", "Nexus"),
              .help = msg("starcraft", "Takes minerals in, and trains a Probe for 50.")},
             {.name = msg("starcraft", "Gateway"),
              .help = msg("starcraft", "Trains a Zealot for 100.")},
             {.name = msg("starcraft", "Supply Depot"),
              .help = msg("starcraft", "Destroy them all to win.")}},
        .settings = {{rangeSetting, msg("starcraft", "Range"), 1, longestRange},
                     {reloadSetting, msg("starcraft", "Reload time"), 1, longestReload},
                     {mineralsSetting, msg("starcraft", "In the bank"), 0, fullBank}},
        .look = lookOf,
        .beams = rangesOn};
}

class StarCraft final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "starcraft",
             .name = Message::verbatim("StarCraft"),
             .summary = msg("starcraft",
                            "Each way past a tank costs a Probe, so mining every field is a "
                            "Hamiltonian cycle."),
             .rules = msg("starcraft",
                          "Destroy every Supply Depot. Click a unit to select it, a cell to go "
                          "there, minerals to mine them, and a Nexus or a Gateway to train a unit. "
                          "To pass a tank, one unit must draw its fire."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .controls = tiles::clockedControls(),
             .hardness = Hardness::NP,
             .tickMilliseconds = 160},
            msg("starcraft", "No win: every unit is lost."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{{{'#', cliff},
                                            {'.', plain},
                                            {'@', plain, Piece{selectionPiece}},
                                            {'p', plain, Piece{probePiece}},
                                            {'z', plain, Piece{zealotPiece}},
                                            {'t', plain, Piece{tankPiece}},
                                            {'m', plain, Piece{fieldPiece}},
                                            {'n', plain, Piece{nexusPiece}},
                                            {'g', plain, Piece{gatewayPiece}},
                                            {'s', plain, Piece{depotPiece}}},
                                           {{"selection", StarCraftPhysics::poses},
                                            {"probe", fullLoad + 1},
                                            {"zealot"},
                                            {"tank", longestReload + 1},
                                            {"minerals", fullField},
                                            {"nexus"},
                                            {"gateway"},
                                            {"depot"}}};
        return symbols;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<StarCraftPhysics>(board);
    }

    std::vector<Diagnostic> validateTiles(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validateTiles(board);
        limitActors(board, {probePiece, zealotPiece}, problems);
        return problems;
    }

    const Workbench* workbench() const override { return &starcraft::workbench(); }

    Board blank() const override {
        return armed(draw({"#############", "#...###t###.#", "#m.n#.....#.#", "#.p.........#",
                           "#.p.#######s#", "#############"}),
                     2, 6);
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        const Board board = draw(tiles::randomRows(random, {random.between(4, 5), 2}, "#..",
                                                   random.oneIn(2) ? "ppts" : "pts"));
        return armed(board, 1, random.between(2, 4));
    }

private:
    /// With its first Probe selected.
    Board armed(Board board, int range, int reload) const {
        BoardEdit edit(board);
        edit.put(descriptor().palette, board.find(probePiece).value_or(ElementId()),
                 {selectionPiece});
        edit.setSetting(rangeSetting, range > 1 ? std::optional(range) : std::nullopt);
        edit.setSetting(reloadSetting, reload);
        return board;
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const StarCraft only;
    return only;
}

}  // namespace gadgetry::starcraft
