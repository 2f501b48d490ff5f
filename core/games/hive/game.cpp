#include "core/base/random.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/proving.hpp"
#include "core/games/hive/check/plain_referee.hpp"
#include "core/games/hive/drawing.hpp"
#include "core/games/hive/format/named_game.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/hive/format/records.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/workbench.hpp"
#include "core/games/hive/lenses.hpp"
#include "core/games/hive/narration.hpp"
#include "core/games/hive/rules/rules.hpp"
#include "core/games/hive/solver/estimator.hpp"

namespace gadgetry::hive {

namespace {

bool hasPressedQueen(const Board& board) {
    const Table table(board, 0);
    return std::ranges::any_of(table.occupied(), [&](Spot spot) {
        return table[spot].ground.bug() == queen && std::popcount(table[spot].around()) >= 5;
    });
}

class HiveNotation final : public Notation {
public:
    explicit HiveNotation(const Board& start) : game_(start) {}

    std::string write(const std::string& move) const override {
        return game_.moveString(readMove(move).value_or(HiveMove()));
    }

    void play(const std::string& move) override { game_.play(readMove(move).value_or(HiveMove())); }

    void undo() override { game_.undo(); }

    std::map<ElementId, int> pieceNumbers() const override { return game_.topNumbers(); }

private:
    NamedGame game_;
};

class HiveGame final : public GameAdapter<HiveRules>,
                       public FileExchange,
                       public Lenses,
                       public Estimation,
                       public NamedPieces,
                       public SecondRules,
                       public HiveDrawing,
                       public HiveNarration {
public:
    std::unique_ptr<Referee> referee(const Board& board) const override {
        return plainReferee(board);
    }

    std::unique_ptr<Notation> notationFrom(const Board& start) const override {
        return canNamePieces(start) ? std::make_unique<HiveNotation>(start) : nullptr;
    }

    const Descriptor& descriptor() const override { return hive::descriptor(); }

    Board read(const JsonView& position) const override { return readPosition(position); }

    void write(const Board& board, Json& position) const override {
        writePosition(board, position);
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return validatePosition(board);
    }

    const Workbench* workbench() const override { return &hive::workbench(); }

    std::vector<FileFormat> formats() const override { return recordFormats(); }

    std::vector<Lens> lenses() const override { return proofLenses(); }

    /// Its rule of thumb is made for a standard set.
    bool estimates(const Board& board) const override {
        constexpr std::size_t mostHexes = 100;
        return board.stacks().size() <= mostHexes;
    }

    Estimate estimate(const Board& board, Budget& budget) const override {
        const PlayEstimate found = estimatePlay(Table(board, 0), {}, deepestEstimate, budget);
        return {textOf(found.move), found.depth};
    }

    Board blank() const override { return newGame({}); }

    /// Some moves into a game with five pieces a side, and on until a Queen is hard pressed.
    Board sample(std::uint64_t seed) const override {
        constexpr int mostPlies = 200;
        Random random(seed);
        Board board(BoardKind::Hex);
        for (const Side side : {white, black}) {
            for (const PieceKind bug :
                 {queen, grasshopper, spider, beetle, random.oneIn(2) ? pillbug : mosquito}) {
                board.setSetting(handKey({bug, variantOf(side)}), 1);
            }
        }
        const std::unique_ptr<Match> match = orRefuse(start(board, Depiction::On));
        while (countOf(match->line()) < mostPlies && !hasPressedQueen(match->board())) {
            const Line moves = match->legalMoves();
            orRefuse(match->play(moves[random.below(countOf(moves))]));
        }
        return match->board();
    }
};

}  // namespace

const Game& game() {
    static const HiveGame only;
    return only;
}

}  // namespace gadgetry::hive
