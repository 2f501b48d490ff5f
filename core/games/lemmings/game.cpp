#include <algorithm>

#include "core/base/limits.hpp"
#include "core/games/lemmings/lab/workbench.hpp"
#include "core/games/lemmings/rules/physics.hpp"

namespace gadgetry::lemmings {
namespace {

constexpr int mostWaiting = 100;

Look lookOf(const Piece& piece) {
    if (piece.kind != lemmingPiece) {
        return {std::string("lemmings/") +
                std::array{"earth", "trapdoor", "exit"}[piece.kind.value - 1]};
    }
    const Lemming lemming = Lemming::of(piece.variant);
    const std::string side = lemming.heading > 0 ? "right" : "left";
    const std::array<std::string, 4> arts = {"walker-" + side, "basher-" + side, "fallen",
                                             "faller-" + side};
    return {"lemmings/" + arts[static_cast<std::size_t>(lemming.doing)]};
}

Palette palette() {
    const Message rampHelp =
        msg("lemmings",
            "A girder with a ramp on it. It is climbed from its foot, and passed from behind.");
    return {
        .grounds =
            {{.name = msg("lemmings", "Steel"),
              .help = msg("lemmings", "Turns lemmings round, and cannot be bashed."),
              .solid = true,
              .art = "lemmings/steel"},
             {.name = msg("lemmings", "Girder"),
              .help = msg("lemmings", "A thin floor. A ramp can lead up through it."),
              .art = "lemmings/girder"},
             {.name = msg("lemmings", "Ramp ↖"), .help = rampHelp, .art = "lemmings/ramp-left"},
             {.name = msg("lemmings", "Ramp ↗"), .help = rampHelp, .art = "lemmings/ramp-right"},
             {msg("prince", "Air"),
              msg("lemmings", "A fall of more than %1 cells is deadly.").arg(longestSafeFall)}},
        .pieces = {{.name = msg("lemmings", "Lemming"),
                    .help = msg("lemmings", "Walks on, turns at walls, and falls off edges."),
                    .layer = 1,
                    .variants = {msg("maze", "Right"), msg("maze", "Left")}},
                   {.name = msg("lemmings", "Earth"),
                    .help = msg("lemmings", "A wall and a floor, until a Basher clears it.")},
                   {.name = msg("lemmings", "Trapdoor"),
                    .help = msg("lemmings", "Lets out a lemming every %1 ticks, facing right.")
                                .arg(ticksBetweenLemmings)},
                   {.name = msg("maze", "Exit"),
                    .help = msg("lemmings", "Saves every lemming that comes here.")}},
        .settings = {{bashersSetting, msg("lemmings", "Bashers"), 0, limits::carried},
                     {waitingSetting, msg("lemmings", "Per trapdoor"), 0, mostWaiting},
                     {spareSetting, msg("lemmings", "To spare"), 0, limits::carried},
                     {delaySetting, msg("lemmings", "Delay"), 0, mostWaiting}},
        .look = lookOf};
}

class Lemmings final : public tiles::TileGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "lemmings",
             .name = Message::verbatim("Lemmings"),
             .summary =
                 msg("lemmings", "One lemming must free all the others, with no Basher to waste."),
             .rules = msg("lemmings",
                          "Bring the lemmings to an exit. They walk on, turn at walls, climb ramps "
                          "and die of long falls. Click a lemming, or the earth in its way, and it "
                          "bashes through when it gets there. That costs a Basher."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = palette(),
             .hardness = Hardness::NP,
             .tickMilliseconds = 200},
            msg("lemmings", "Lost: a lemming fell too far."));
        return described;
    }

    const tiles::Legend& legend() const override {
        static const tiles::Legend symbols{
            {{'#', steel},
             {'_', girder},
             {'<', rampToLeft},
             {'>', rampToRight},
             {'.', air},
             {'r', air, Piece{lemmingPiece}},
             {'l', air, Piece{lemmingPiece, 1}},
             {':', air, Piece{earthPiece}},
             {'t', air, Piece{trapdoorPiece}},
             {'x', air, Piece{exitPiece}}},
            {{"lemming", Lemming::variants, true}, {"earth"}, {"trapdoor"}, {"exit"}}};
        return symbols;
    }

    std::vector<Diagnostic> validateTiles(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validateTiles(board);
        std::int64_t physics = 0;
        for (const auto& [element, stack] : board.stacks()) {
            physics += std::ranges::count(stack, lemmingPiece, &Piece::kind) +
                       std::ranges::count(stack, trapdoorPiece, &Piece::kind) *
                           board.setting(waitingSetting).value_or(0);
            if (stack.size() > 1 && stack.front().kind == earthPiece) {
                problems.push_back({Severity::Error,
                                    msg("lemmings", "A lemming at (%1, %2) is inside the earth.")
                                        .arg(element.cell().x)
                                        .arg(element.cell().y),
                                    {element}});
            }
        }
        if (physics > tiles::mostActors) {
            problems.push_back(
                {Severity::Error,
                 msg("lemmings", "A level has at most %1 lemmings.").arg(tiles::mostActors)});
        }
        return problems;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<LemmingsPhysics>(board);
    }

    const Workbench* workbench() const override { return &lemmings::workbench(); }

    Board blank() const override {
        Board board = draw({"#############", "#...........#", "#.t.........#", "#.....::....#",
                            "#.....::...x#", "#:::::::::::#", "#############"});
        board.setSetting(waitingSetting, 3);
        board.setSetting(bashersSetting, 1);
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        Board board = draw(tiles::randomRows(random, {random.between(4, 5), random.between(2, 6)},
                                             "#_<>:::.......", random.oneIn(2) ? "txx" : "tlxx"));
        board.setSetting(waitingSetting, random.between(1, 2));
        board.setSetting(bashersSetting, random.between(1, 2));
        if (random.oneIn(3) && board.find(lemmingPiece)) {
            board.setSetting(spareSetting, 1);
        }
        return board;
    }
};

}  // namespace

const tiles::TileGame& game() {
    static const Lemmings only;
    return only;
}

}  // namespace gadgetry::lemmings
