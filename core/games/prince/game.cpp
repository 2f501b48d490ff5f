#include <algorithm>

#include "core/board/wired_looks.hpp"
#include "core/edit/pieces.hpp"
#include "core/games/prince/dungeon.hpp"
#include "core/tiles/walk_bench.hpp"

namespace gadgetry::prince {
namespace {

Look lookOf(const Piece& piece) {
    if (piece.kind == gatePiece) {
        return {piece.variant == Dungeon::open ? "prince/gate-open" : "prince/gate-closed",
                piece.name, tintFor(piece, piece.name)};
    }
    if (piece.kind == platePiece) {
        return lookOfTrigger(piece, "prince/plate");
    }
    const std::array poses = {"prince/facing-right", "prince/facing-left", "prince/fallen"};
    return {piece.kind == exitPiece ? "prince/exit" : poses[piece.variant]};
}

Palette palette() {
    return {
        .grounds = {{.name = msg("prince", "Rock"),
                     .help = msg("prince", "Blocks the way, and can be stood on."),
                     .solid = true,
                     .art = "prince/masonry"},
                    {.name = msg("prince", "Slab"),
                     .help = msg("prince", "A thin floor with air above it."),
                     .art = "prince/slab"},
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

class DungeonBench final : public tiles::WalkBench {
public:
    DungeonBench() : WalkBench(prince::game(), princePiece, "prince-of-persia/valve") {}

protected:
    bool canBeWay(const Board& board, Cell cell) const override {
        return board.ground(cell) != rock && (cell.x == 0 || cell.x == board.extent().width - 1);
    }

    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        std::vector<Diagnostic> problems = WalkBench::validateDrawing(gadget);
        for (Diagnostic& problem : problems) {
            const bool aboutPort =
                !problem.elements.empty() &&
                std::ranges::count(gadget.design.ports, problem.elements.front(), &Port::at) > 0;
            if (aboutPort) {
                problem.text = msg("prince", "%1 Here a way must be on the left or right border.")
                                   .arg(problem.text);
            }
        }
        return problems;
    }

    /// A shaft on either side, and a gallery over the top. Its plates for the signals are on level
    /// ground, so each can be pressed or jumped over.
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        constexpr Cell corner{4, 4};
        constexpr int gallery = 2;
        const Palette& palette = game().descriptor().palette;
        const std::vector<Piece> plates = switchesFor(gadget, {platePiece});
        const Extent inner = gadget.board.extent();
        const int rightShaft = corner.x + std::max(inner.width + 1, 2 * countOf(plates) + 1);
        Board board(BoardKind::Grid);
        board.setExtent({rightShaft + 3, corner.y + inner.height + 2});
        BoardEdit edit(board);
        pasteFragment(edit, palette, gadget.board, corner);
        edit.setGround({3, gallery}, rightShaft - 3, air);
        for (int y = gallery; y < board.extent().height - 1; ++y) {
            for (const int x : {1, 2, rightShaft, rightShaft + 1}) {
                const bool isInner = x == 2 || x == rightShaft;
                edit.setGround({x, y}, 1, isInner == (y % 2 == 0) ? slab : air);
            }
        }
        for (const Port& port : gadget.design.ports) {
            if (roleOf(gadget, port) == PortRole::Way) {
                const Cell threshold = tiles::thresholdOf(gadget, port, corner);
                edit.setGround(threshold, threshold.x < corner.x ? 1 : rightShaft - threshold.x,
                               slab);
            }
        }
        for (int index = 0; index < countOf(plates); ++index) {
            edit.put(palette, ElementId::of({corner.x + 2 * index, gallery}), plates[index]);
        }
        putAvatar(edit, {3, gallery});
        placePieces(edit, palette, {ElementId::of({0, 0})}, {exitPiece});
        return {std::move(board), corner};
    }
};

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
            {{"prince", Dungeon::poses}, {"exit"}, {"gate", 2}, {"plate"}},
            {"opens", "closes"}};
        return symbols;
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        std::vector<Diagnostic> problems = TileGame::validate(board);
        if (!problems.empty()) {
            return problems;
        }
        const Dungeon dungeon(board);
        const Cell start = dungeon.initial().avatar;
        if (!dungeon.hasFooting(dungeon.initial(), start)) {
            problems.push_back({Severity::Error,
                                msg("prince", "The prince needs something to stand on."),
                                {ElementId::of(start)}});
        }
        return problems;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<Dungeon>(board);
    }

    const Workbench* workbench() const override {
        static const DungeonBench bench;
        return &bench;
    }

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
