#include "core/base/random.hpp"
#include "core/board/hex.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/narration.hpp"
#include "core/game/own_proofs.hpp"
#include "core/game/proving.hpp"
#include "core/games/tumbleweed/check/certificate.hpp"
#include "core/games/tumbleweed/check/plain_referee.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/format/records.hpp"
#include "core/games/tumbleweed/lab/workbench.hpp"
#include "core/games/tumbleweed/lenses.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"
#include "core/games/tumbleweed/solver/certification.hpp"
#include "core/games/tumbleweed/solver/estimator.hpp"

namespace gadgetry::tumbleweed {
namespace {

class TumbleweedGame final : public GameAdapter<TumbleweedRules>,
                             public FileExchange,
                             public Lenses,
                             public Estimation,
                             public MidGameDrawing,
                             public SecondRules,
                             public Certification,
                             public OwnProofs<LemmaCertificate>,
                             public Narration {
public:
    /// Who draws a player's stone has no first stones left to place.
    void followDrawing(const Patch& drawn, BoardEdit& edit) const override {
        const auto isPlayers = [](const auto& laid) {
            return worth(stoneOf(laid.second).colour()) != 0;
        };
        if (std::ranges::any_of(drawn.groundLaid(), isPlayers)) {
            edit.setSetting(setUpKey, std::nullopt);
        }
    }

    Message moveInWords(const Match& before, const MoveOption& move) const override {
        const Message& side = descriptor().side(before.toMove()).name;
        if (move.clicks.empty()) {
            return msg("tumbleweed", "%1 chooses “%2”").arg(side).arg(move.label);
        }
        const Cell cell = move.clicks.front().cell();
        const Message place = hexDistance(cell, {}) == 0
                                  ? msg("tumbleweed", "the middle")
                                  : msg("tumbleweed", "the %1").arg(hexBearing({}, cell));
        return (stoneAt(before.board(), cell).empty()
                    ? msg("tumbleweed", "%1 puts a stone in %2")
                    : msg("tumbleweed", "%1 replaces a stone in %2 by a stronger one"))
            .arg(side)
            .arg(place);
    }

    const Descriptor& descriptor() const override { return tumbleweed::descriptor(); }

    Board read(const JsonView& position) const override { return readPosition(position); }

    void write(const Board& board, Json& position) const override {
        writePosition(board, position);
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return validatePosition(board);
    }

    std::unique_ptr<Referee> referee(const Board& board) const override {
        return plainReferee(board);
    }

    Certificate certify(const Board& board, Outcome outcome, Budget& budget) const override {
        return certifyOutcome(board, outcome, budget);
    }

    const Workbench* workbench() const override { return &tumbleweed::workbench(); }

    std::vector<FileFormat> formats() const override { return {recordFormat()}; }

    std::vector<Lens> lenses() const override { return sightLenses(); }

    bool estimates(const Board& board) const override {
        return hexagonSide(board.extent()) <= largestEstimatedSide;
    }

    Estimate estimate(const Board& board, Budget& budget) const override {
        return estimateMove(TumbleweedRules(board), budget);
    }

    Board blank() const override {
        constexpr int usualSide = 8;
        return newGame(usualSide);
    }

    /// A game on seven cells.
    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        Board board = filledBoard(2);
        putStone(board, {}, {Colour::Grey, random.between(1, 3)});
        const int red = random.below(countOf(hexSteps));
        putStone(board, hexSteps[red], {Colour::Red, random.between(1, 2)});
        putStone(board, turnedHex(hexSteps[red], random.between(1, 3)),
                 {Colour::White, random.between(1, 2)});
        putStone(board, turnedHex(hexSteps[red], -random.between(1, 2)), wallStone);
        for (const char* const key : {whiteToMoveKey, controlScoresKey}) {
            if (random.oneIn(3)) {
                board.setSetting(key, 1);
            }
        }
        return board;
    }
};

}  // namespace

const Game& game() {
    static const TumbleweedGame only;
    return only;
}

}  // namespace gadgetry::tumbleweed
