#include "core/frameworks/optics/light_game.hpp"

#include "core/base/text.hpp"
#include "core/board/wired_looks.hpp"

namespace gadgetry::optics {
namespace {

constexpr double degreesPerHeading = 360.0 / headings;

std::vector<Message> angles(int count) {
    std::vector<Message> names(count);
    for (int index = 0; index < count; ++index) {
        names[index] = Message::verbatim(numberText(180.0 * index / count) + "°");
    }
    return names;
}

Look lookOfLight(const Piece& piece, const std::string& folder) {
    const std::array arts = {"source",          "exit",       "mirror", "polariser",
                             "fixed-polariser", "teleporter", "item"};
    Look look{folder + "/" + arts[piece.kind.value]};
    if (piece.kind == sourcePiece || piece.kind == teleporterPiece) {
        look.quarterTurns = piece.variant;
    } else if (piece.kind != exitPiece && piece.kind != itemPiece) {
        look.tilt = piece.variant * degreesPerHeading / (piece.kind == mirrorPiece ? 2 : 1);
    }
    if (piece.kind == teleporterPiece) {
        // A pair goes by the name of the one that the wire leads to.
        look.label = piece.links.empty() ? piece.name : piece.links.front().target;
        look.tint = tintFor(piece, look.label);
    }
    return look;
}

}  // namespace

Palette paletteOf(const Cast& cast) {
    return {
        .grounds = {{msg("maze", "Wall"), msg("optics", "Absorbs the beam."), true},
                    {msg("maze", "Floor"), msg("optics", "Lets the beam pass.")}},
        .pieces = {{.name = cast.source,
                    .help = msg("optics", "Where the beam starts."),
                    .supply = Supply::ExactlyOne,
                    .variants = tiles::directionNames(),
                    .directional = true},
                   {.name = msg("maze", "Exit"),
                    .help = msg("optics", "The beam must end here, once all else has been lit."),
                    .supply = Supply::AtMostOne},
                   {.name = cast.mirror,
                    .help = msg("optics", "Sends the beam in any of 16 directions."),
                    .variants = angles(headings)},
                   {.name = msg("optics", "Polariser"),
                    .help = cast.polariserHelp,
                    .variants = angles(axes)},
                   {.name = msg("optics", "Fixed slit"),
                    .help = msg("optics", "A polariser that never turns."),
                    .variants = angles(axes)},
                   {.name = msg("optics", "Teleporter"),
                    .help =
                        msg("optics", "What enters its front leaves by the front of its partner."),
                    .variants = tiles::directionNames(),
                    .directional = true,
                    .linkSource = true,
                    .linkTarget = true},
                   {.name = cast.item,
                    .help = msg("optics", "Must be lit once. The beam passes through it.")}},
        .links = {msg("optics", "Pairs")},
        .look = [folder = cast.folder](const Piece& piece) { return lookOfLight(piece, folder); },
        .beams = [](const Board& board) { return Optics(board).picture(); }};
}

const tiles::Legend& LightGame::legend() const {
    static const tiles::Legend symbols{{{'#', wall},
                                        {'.', space},
                                        {'<', space, Piece{sourcePiece, 0}},
                                        {'^', space, Piece{sourcePiece, 1}},
                                        {'>', space, Piece{sourcePiece, 2}},
                                        {'v', space, Piece{sourcePiece, 3}},
                                        {'x', space, Piece{exitPiece}},
                                        {'m', space, Piece{mirrorPiece, 4}},
                                        {'/', space, Piece{mirrorPiece, 12}},
                                        {'-', space, Piece{polariserPiece, 0}},
                                        {'|', space, Piece{polariserPiece, 4}},
                                        {'=', space, Piece{fixedPolariserPiece, 0}},
                                        {'*', space, Piece{itemPiece}}},
                                       {{"source", 4},
                                        {"exit"},
                                        {"mirror", headings},
                                        {"polariser", axes},
                                        {"fixed_polariser", axes},
                                        {"teleporter", 4},
                                        {"item"}},
                                       {"pairs"}};
    return symbols;
}

std::vector<Diagnostic> LightGame::validateTiles(const Board& board) const {
    std::vector<Diagnostic> problems = TileGame::validateTiles(board);
    if (const std::vector<ElementId> strays = Optics(board).strayTeleporters(); !strays.empty()) {
        problems.push_back(
            {Severity::Error,
             msg("optics", "The teleporter at (%1, %2) must be wired to just one other.")
                 .arg(strays.front().cell().x)
                 .arg(strays.front().cell().y),
             strays});
    }
    return problems;
}

Board LightGame::blank() const {
    return draw({"#############", "#...........#", "#.>.....m...#", "#...........#",
                 "#...........#", "#...x.......#", "#...........#", "#############"});
}

Board LightGame::sample(std::uint64_t seed) const {
    Random random(seed);
    std::vector<std::string> rows =
        tiles::randomRows(random, {3, 3}, "###...", random.oneIn(2) ? "x/-tt" : "x/|*");
    std::vector<Cell> teleporters;
    for (int y = 0; y < countOf(rows); ++y) {
        rows[y].insert(0, y == 1 ? ">m" : "#.");
        for (std::size_t x = rows[y].find('t'); x != std::string::npos; x = rows[y].find('t')) {
            teleporters.push_back({static_cast<int>(x), y});
            rows[y][x] = '.';
        }
    }
    Board board = draw(rows);
    if (!teleporters.empty()) {
        board.setStack(ElementId::of(teleporters[0]), {{teleporterPiece, 0, "a"}});
        board.setStack(ElementId::of(teleporters[1]),
                       {{teleporterPiece, random.below(4), "b", {{LinkKind(0), "a"}}}});
    }
    return board;
}

}  // namespace gadgetry::optics
