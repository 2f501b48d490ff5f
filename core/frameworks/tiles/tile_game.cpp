#include "core/frameworks/tiles/tile_game.hpp"

#include <algorithm>
#include <set>

#include "core/base/limits.hpp"
#include "core/frameworks/tiles/rules.hpp"
#include "core/game/game_adapter.hpp"

namespace gadgetry::tiles {
namespace {

Diagnostic problemAt(ElementId element, const Message& pattern, const Message& thing,
                     Severity severity = Severity::Error) {
    return {severity, pattern.arg(thing).arg(element.cell().x).arg(element.cell().y), {element}};
}

void validateWires(const Board& board, const Palette& palette, std::vector<Diagnostic>& problems) {
    std::set<std::string_view> names;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            if (palette[piece.kind].linkTarget && !names.insert(piece.name).second) {
                problems.push_back(problemAt(
                    element, msg("tiles", "%1 at (%2, %3): another piece has the same name."),
                    palette[piece.kind].name));
            }
        }
    }
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            std::set<std::string_view> worked;
            const bool sound = std::ranges::all_of(piece.links, [&](const Link& link) {
                return names.contains(link.target) && worked.insert(link.target).second;
            });
            if (!sound) {
                problems.push_back(problemAt(element,
                                             msg("tiles",
                                                 "%1 at (%2, %3): each wire must lead to a piece "
                                                 "that exists, and no two to the same."),
                                             palette[piece.kind].name));
            }
        }
    }
}

}  // namespace

Board TileGame::read(const JsonView& position) const {
    return readLevel(position, descriptor().board, descriptor().palette, legend());
}

void TileGame::write(const Board& board, Json& position) const {
    writeLevel(board, descriptor().palette, legend(), position);
}

JsonView TileGame::whereIs(const JsonView& position, ElementId element) const {
    if (descriptor().board != BoardKind::Grid) {
        return position;
    }
    for (const JsonView& entry : position.listAt("things")) {
        if (Cell{entry.at("x").integer(0, limits::boardSide),
                 entry.at("y").integer(0, limits::boardSide)} == element.cell()) {
            return entry;
        }
    }
    return position.at("rows").list()[element.cell().y];
}

std::vector<Diagnostic> TileGame::validateTiles(const Board& board) const {
    const Palette& palette = descriptor().palette;
    std::vector<Diagnostic> problems;
    std::set<PieceKind> met;
    for (const auto& [element, stack] : board.stacks()) {
        if (!palette.grounds.empty() && palette.grounds[board.ground(element.cell()).value].solid) {
            problems.push_back(problemAt(element, msg("tiles", "%1 at (%2, %3) is inside a wall."),
                                         palette[stack.back().kind].name));
        }
        for (const Piece& piece : stack) {
            if (palette[piece.kind].supply != Supply::Any && !met.insert(piece.kind).second) {
                problems.push_back(problemAt(
                    element, msg("tiles", "%1 at (%2, %3): a level has only one of these."),
                    palette[piece.kind].name));
            }
        }
    }
    validateWires(board, palette, problems);
    return problems;
}

void TileGame::limitActors(const Board& board, const std::vector<PieceKind>& kinds,
                           std::vector<Diagnostic>& problems) {
    std::int64_t actors = 0;
    for (const auto& [element, stack] : board.stacks()) {
        for (const PieceKind kind : kinds) {
            actors += std::ranges::count(stack, kind, &Piece::kind);
        }
    }
    if (actors > mostActors) {
        problems.push_back(
            {Severity::Error,
             msg("tiles", "A level has at most %1 pieces that move.").arg(mostActors)});
    }
}

void TileGame::require(const Board& board, PieceKind kind,
                       std::vector<Diagnostic>& problems) const {
    if (!board.find(kind)) {
        problems.push_back({Severity::Error, msg("tiles", "The level still needs this piece: %1.")
                                                 .arg(descriptor().palette[kind].name)});
    }
}

std::vector<Diagnostic> TileGame::validate(const Board& board) const {
    std::vector<Diagnostic> problems = validateTiles(board);
    const Palette& palette = descriptor().palette;
    for (PieceKind kind; kind.value < countOf(palette.pieces); ++kind.value) {
        if (palette[kind].supply != Supply::Any) {
            require(board, kind, problems);
        }
    }
    return problems;
}

Result<std::unique_ptr<Match>> TileGame::start(const Board& board, Depiction depiction) const {
    return guarded([&]() -> std::unique_ptr<Match> {
        orRefuse(requireValid(board));
        return std::make_unique<MatchAdapter<TileRules>>(
            board, depiction, std::shared_ptr<const Physics>(physicsOf(board)));
    });
}

Result<Verdict> TileGame::solve(const Board& board, SolveOptions options, Budget& budget) const {
    return solveBy([&] { return physicsOf(board)->solve(options, budget); }, board, budget);
}

Descriptor asTilePuzzle(Descriptor own, Message lost) {
    own.question =
        msg("tiles", "Solve searches for a solution, knowing only the level and the rules.");
    own.citation = "Viglietta, “Gaming is a hard job, but someone has to do it!”";
    own.sides = {
        {{"solvable", msg("tiles", "Player"), msg("maze", "Solvable"), msg("maze", "Solved!")},
         {"unsolvable", {}, msg("maze", "Unsolvable"), std::move(lost)}}};
    own.costUnit = msg("maze", "Moves");
    return own;
}

std::vector<Message> directionNames() {
    return {msg("maze", "Left"), msg("maze", "Up"), msg("maze", "Right"), msg("maze", "Down")};
}

}  // namespace gadgetry::tiles
