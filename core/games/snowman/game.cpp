#include "core/base/random.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/own_proofs.hpp"
#include "core/game/proving.hpp"
#include "core/games/snowman/check/certificate.hpp"
#include "core/games/snowman/check/plain_level.hpp"
#include "core/games/snowman/format/position.hpp"
#include "core/games/snowman/lab/workbench.hpp"
#include "core/games/snowman/rules/rules.hpp"
#include "core/games/snowman/solver/solver.hpp"

namespace gadgetry::snowman {

namespace {

Board emptyLevel(Extent extent, int sizes) {
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    setSizes(board, sizes);
    return board;
}

class SnowmanGame final : public GameAdapter<SnowmanRules>,
                          public MoveCosts,
                          public FileExchange,
                          public SecondRules,
                          public Certification,
                          public OwnProofs<ZoneCertificate> {
public:
    std::unique_ptr<Referee> referee(const Board& board) const override {
        return plainReferee(board);
    }

    Certificate certify(const Board& board, Outcome outcome, Budget& budget) const override {
        if (outcome != Outcome::SecondWins) {
            return {};
        }
        return searchByZones(SnowmanRules(board), {}, budget).certificate;
    }

    const Descriptor& descriptor() const override { return snowman::descriptor(); }

    const Workbench* workbench() const override { return &snowman::workbench(); }

    Board read(const JsonView& position) const override { return readLevel(position); }

    void write(const Board& board, Json& position) const override { writeLevel(board, position); }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return validateLevel(board);
    }

    int costOf(std::string_view move) const override { return movesBall(move) ? 1 : 0; }

    JsonView whereIs(const JsonView& position, ElementId element) const override {
        return findInLevel(position, element.cell());
    }

    std::vector<FileFormat> formats() const override {
        return {{msg("snowman", "Snowman level"),
                 {".txt", ".lvl"},
                 [](std::string_view text, int index, Warnings& warnings) {
                     return guarded([&] {
                         if (index != 0) {
                             refuse(
                                 msg("snowman", "A level file holds one level, whose index is 0."));
                         }
                         return readLevelText(text, warnings);
                     });
                 },
                 [](const Board& board, Warnings& warnings) {
                     return guarded([&] { return writeLevelText(board, warnings); });
                 }}};
    }

    Board blank() const override {
        constexpr Extent extent{11, 8};
        Board board = emptyLevel(extent, 3);
        for (int y = 1; y < extent.height - 1; ++y) {
            board.setGround({1, y}, extent.width - 2, grass);
        }
        board.setStack(ElementId::of({1, 1}), {{playerPiece}});
        for (int size = 1; size <= 3; ++size) {
            board.setStack(ElementId::of({1 + 2 * size, 3}), stackOf(pileOf(size)));
        }
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        const int sizes = random.oneIn(4) ? 3 : 2;
        const Extent extent{sizes == 3 ? 4 : random.between(4, 5), 3};
        Board board = emptyLevel(extent, sizes);
        std::vector<Cell> cells = boxCells({{}, extent});
        for (const Cell cell : cells) {
            board.setGround(cell, 1, random.oneIn(8) ? wall : grass);
        }
        const auto freeCell = [&] {
            std::swap(cells[random.below(countOf(cells))], cells.back());
            const Cell cell = cells.back();
            cells.pop_back();
            board.setGround(cell, 1, grass);
            return cell;
        };
        board.setStack(ElementId::of(freeCell()), {{playerPiece}});
        for (int size = 1; size <= sizes; ++size) {
            board.setStack(ElementId::of(freeCell()), stackOf(pileOf(random.oneIn(5) ? 1 : size)));
        }
        if (random.oneIn(2)) {
            board.setGround(freeCell(), 1, snow);
        }
        if (random.oneIn(6)) {
            board.setSetting(mixedSetting, 1);
        }
        return board;
    }
};

}  // namespace

const Game& game() {
    static const SnowmanGame only;
    return only;
}

}  // namespace gadgetry::snowman
