#include "core/base/random.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/own_proofs.hpp"
#include "core/game/proving.hpp"
#include "core/games/maze/check/certificate.hpp"
#include "core/games/maze/format/position.hpp"
#include "core/games/maze/lab/workbench.hpp"
#include "core/games/maze/rules/rules.hpp"
#include "core/games/maze/solver/position_listing.hpp"

namespace gadgetry::maze {
namespace {

constexpr int sampleDoors = 3;

std::string sampleDoorName(int door) {
    return {static_cast<char>('a' + door)};
}

Piece samplePiece(Random& random) {
    // Plates come up most, since they are what the solver's shortcuts are about.
    const int drawn =
        random.between(static_cast<int>(Thing::Plate), static_cast<int>(Thing::Crossover));
    Piece piece{random.oneIn(3) ? kindOf(Thing::Plate) : PieceKind(drawn)};
    if (thingOf(piece) == Thing::OneWay) {
        piece.variant = random.below(4);
    }
    for (const LinkKind kind : {opens, closes}) {
        const int door = random.below(sampleDoors);
        const bool named =
            !piece.links.empty() && piece.links.front().target == sampleDoorName(door);
        if (descriptor().palette[piece.kind].linkSource && !named && !random.oneIn(3)) {
            piece.links.push_back({kind, sampleDoorName(door)});
        }
    }
    return piece;
}

class MazeGame final : public GameAdapter<MazeRules>,
                       public SecondRules,
                       public Certification,
                       public OwnProofs<MazeCertificate> {
public:
    std::unique_ptr<Referee> referee(const Board& board) const override {
        return plainReferee(board);
    }

    Certificate certify(const Board& board, Outcome outcome, Budget& budget) const override {
        return outcome == Outcome::SecondWins ? listMazePositions(board, budget) : Certificate();
    }

    const Descriptor& descriptor() const override { return maze::descriptor(); }

    const Workbench* workbench() const override { return &maze::workbench(); }

    Board read(const JsonView& position) const override { return readPosition(position); }

    void write(const Board& board, Json& position) const override {
        writePosition(board, position);
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return validatePosition(board);
    }

    JsonView whereIs(const JsonView& position, ElementId element) const override {
        return findInPosition(position, element.cell());
    }

    Board blank() const override {
        constexpr Extent extent{15, 11};
        Board board(BoardKind::Grid);
        board.setExtent(extent);
        for (int y = 1; y < extent.height - 1; ++y) {
            board.setGround({1, y}, extent.width - 2, floor);
        }
        board.setStack(ElementId::of({1, 1}), {{kindOf(Thing::Start)}});
        board.setStack(ElementId::of({extent.width - 2, extent.height - 2}),
                       {{kindOf(Thing::Exit)}});
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        const Extent extent{random.between(4, 7), random.between(1, 4)};
        Board board(BoardKind::Grid);
        board.setExtent(extent);
        BoardEdit edit(board);
        const auto place = [&](Cell cell, const Piece& piece) {
            edit.setGround(cell, 1, floor);
            edit.put(descriptor().palette, ElementId::of(cell), piece);
        };
        for (int index = 0; index < extent.cells(); ++index) {
            const Cell cell{index % extent.width, index / extent.width};
            if (random.oneIn(3)) {
                place(cell, samplePiece(random));
            } else if (!random.oneIn(4)) {
                edit.setGround(cell, 1, floor);
            }
        }
        for (int door = 0; door < sampleDoors; ++door) {
            place({extent.width - 1 - door, random.below(extent.height)},
                  {kindOf(Thing::Door), random.below(2), sampleDoorName(door)});
        }
        place({0, random.below(extent.height)}, {kindOf(Thing::Start)});
        place({extent.width - 1, random.below(extent.height)}, {kindOf(Thing::Exit)});
        if (random.oneIn(2)) {
            board.setSetting(setting::tokenCapacity, 1);
        }
        if (random.oneIn(2)) {
            board.setSetting(setting::keys, 1);
        }
        return board;
    }
};

}  // namespace

const Game& game() {
    static const MazeGame only;
    return only;
}

}  // namespace gadgetry::maze
