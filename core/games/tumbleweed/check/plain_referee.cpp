#include "core/games/tumbleweed/check/plain_referee.hpp"

#include "core/base/flood.hpp"
#include "core/games/tumbleweed/check/plain_board.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"

namespace gadgetry::tumbleweed {
namespace {

Key keyOfStones(const std::vector<Stone>& stones) {
    Key key(stones.size(), ' ');
    std::ranges::transform(stones, key.begin(), &Stone::byte);
    return key;
}

std::optional<int> cellOfMove(const PlainBoard& board, std::string_view move) {
    const std::optional<Cell> cell = placementOf(move);
    return cell ? board.numberOf(*cell) : std::nullopt;
}

Side sideToMoveOn(const Board& board) {
    return board.setting(whiteToMoveKey) == 1 ? Side::Second : Side::First;
}

class PlainGame final : public Referee {
public:
    explicit PlainGame(const Board& board)
        : board_(board), controlScores_(board.setting(controlScoresKey) == 1) {
        const auto setUp = static_cast<SetUp>(board.setting(setUpKey).value_or(0));
        if (setUp == SetUp::Over) {
            turns_.push_back({sideToMoveOn(board), setUp, board.setting(passesKey).value_or(0)});
        } else {
            turns_.push_back({setUp == SetUp::Choice ? Side::Second : Side::First, setUp});
        }
    }

    Outcome outcome() const override {
        if (turns_.back().passes < 2) {
            return Outcome::Open;
        }
        const int margin = board_.margin(controlScores_);
        return margin == 0 ? Outcome::Draw : winFor(margin > 0 ? Side::First : Side::Second);
    }

    Side toMove() const override { return turns_.back().side; }

    Key key() const override {
        const Turn& turn = turns_.back();
        return keyOfStones(board_.stones) + static_cast<char>(turn.side) +
               static_cast<char>(turn.setUp) + static_cast<char>(turn.passes);
    }

    Line legalMoves() override {
        const SetUp setUp = turns_.back().setUp;
        if (setUp == SetUp::Choice) {
            return {swapText, passText};
        }
        Line moves;
        for (int cell = PlainBoard::first; cell < board_.end(); ++cell) {
            if (stoneFor(cell)) {
                moves.push_back(placementText(board_.cellOf(cell)));
            }
        }
        if (setUp == SetUp::Over) {
            moves.emplace_back(passText);
        }
        return moves;
    }

    bool play(std::string_view move) override {
        const Turn now = turns_.back();
        if (now.setUp == SetUp::Choice && (move == swapText || move == passText)) {
            turns_.push_back({.side = move == swapText ? Side::Second : Side::First,
                              .hasSwapped = move == swapText});
            swapIfAsked();
            return true;
        }
        if (now.setUp == SetUp::Over && move == passText) {
            turns_.push_back({opponent(now.side), SetUp::Over, now.passes + 1});
            return true;
        }
        const std::optional<int> cell = cellOfMove(board_, move);
        const std::optional<Stone> stone = cell ? stoneFor(*cell) : std::nullopt;
        if (!cell || !stone) {
            return false;
        }
        Turn next{.side = opponent(now.side), .cell = *cell, .replaced = board_.stones[*cell]};
        if (now.setUp == SetUp::RedStone) {
            next.side = Side::First;
            next.setUp = SetUp::WhiteStone;
        } else if (now.setUp == SetUp::WhiteStone) {
            next.setUp = SetUp::Choice;
        }
        turns_.push_back(next);
        board_.stones[*cell] = *stone;
        return true;
    }

    void undo() override {
        swapIfAsked();
        board_.stones[turns_.back().cell] = turns_.back().replaced;
        turns_.pop_back();
    }

private:
    struct Turn {
        Side side = Side::First;
        SetUp setUp = SetUp::Over;
        int passes = 0;
        /// What the move before did. One that places nothing "replaces" the wall by itself.
        int cell = 0;
        Stone replaced = wallStone;
        bool hasSwapped = false;
    };

    std::optional<Stone> stoneFor(int cell) const {
        const SetUp setUp = turns_.back().setUp;
        if (setUp == SetUp::Over) {
            return board_.placement(cell, colourOf(toMove()));
        }
        if (setUp == SetUp::Choice || !board_.stones[cell].empty()) {
            return std::nullopt;
        }
        return Stone(setUp == SetUp::RedStone ? Colour::Red : Colour::White, 1);
    }

    void swapIfAsked() {
        for (int cell = PlainBoard::first; turns_.back().hasSwapped && cell < board_.end();
             ++cell) {
            Stone& stone = board_.stones[cell];
            stone =
                worth(stone.colour()) == 0 ? stone : Stone(rival(stone.colour()), stone.strength());
        }
    }

    PlainBoard board_;
    bool controlScores_;
    std::vector<Turn> turns_;
};

class PlainEndgame final : public Referee {
public:
    PlainEndgame(const Board& board, Side prover, int margin)
        : board_(board), prover_(prover), needed_(margin), firstMover_(sideToMoveOn(board)) {
        if (board.setting(passesKey) == 1) {
            afterPass_ = judge(sign() * board_.margin(board.setting(controlScoresKey) == 1));
        }
        giveSettledCells();
        const int marginOfAll = board_.margin(false);
        board_ = board_.part(board_.changeable(), [this](int cell) { return board_.stones[cell]; });
        needed_ -= sign() * (marginOfAll - board_.margin(false));
        const Outcome outcome = giveSettledCells();
        history_.push_back({board_.stones, afterPass_ ? Outcome::Open : outcome});
    }

    Outcome outcome() const override { return history_.back().outcome; }

    Side toMove() const override {
        return history_.size() % 2 == 1 ? firstMover_ : opponent(firstMover_);
    }

    Key key() const override {
        return keyOfStones(board_.stones) + static_cast<char>(toMove()) + (mayPass() ? 'p' : '-');
    }

    Line legalMoves() override {
        Line moves;
        for (int cell = PlainBoard::first; cell < board_.end(); ++cell) {
            if (board_.placement(cell, colourOf(toMove()))) {
                moves.push_back(placementText(board_.cellOf(cell)));
            }
        }
        if (moves.empty()) {
            moves.emplace_back(waitText);
        }
        if (mayPass()) {
            moves.emplace_back(passText);
        }
        return moves;
    }

    bool play(std::string_view move) override {
        if (move == passText && mayPass()) {
            history_.push_back({board_.stones, afterPass_.value_or(Outcome::Open)});
            return true;
        }
        const std::optional<int> cell = cellOfMove(board_, move);
        const std::optional<Stone> stone =
            cell ? board_.placement(*cell, colourOf(toMove())) : std::nullopt;
        if (cell && stone) {
            board_.stones[*cell] = *stone;
        } else if (move != waitText || legalMoves().front() != waitText) {
            return false;
        }
        const Outcome outcome = giveSettledCells();
        history_.push_back({board_.stones, outcome});
        return true;
    }

    void undo() override {
        history_.pop_back();
        board_.stones = history_.back().stones;
    }

private:
    using Marks = PlainBoard::Marks;

    struct Moment {
        std::vector<Stone> stones;
        Outcome outcome = Outcome::Open;
    };

    int sign() const { return worth(colourOf(prover_)); }

    bool mayPass() const { return afterPass_ && history_.size() == 1; }

    Outcome judge(int margin) const {
        return winFor(margin >= needed_ ? prover_ : opponent(prover_));
    }

    /// Of the cells that a side is sure of, those that it does not hold yet can help it only if
    /// they lead to a cell in doubt. It gets the others. Returns how many it is sure of.
    int give(Colour colour, const Marks& reach, const Marks& sure) {
        Marks helps(board_.end());
        Flood<int> flood;
        for (int cell = PlainBoard::first; cell < board_.end(); ++cell) {
            if (reach[cell] != 0 && sure[cell] == 0) {
                flood.add(cell);
            }
        }
        for (const int cell : flood) {
            for (const int next : board_.neighbours(cell)) {
                if (sure[next] != 0 && board_.stones[next].colour() != colour && helps[next] == 0) {
                    helps[next] = 1;
                    flood.add(next);
                }
            }
        }
        int count = 0;
        for (int cell = PlainBoard::first; cell < board_.end(); ++cell) {
            count += sure[cell];
            if (sure[cell] != 0 && helps[cell] == 0) {
                board_.stones[cell] = {colour, fullStrength};
            }
        }
        return count;
    }

    Outcome giveSettledCells() {
        const Colour own = colourOf(prover_);
        const Marks ownReach = board_.reach(own);
        const Marks otherReach = board_.reach(rival(own));
        const Marks ownSure = board_.reach(own, otherReach);
        const Marks otherSure = board_.reach(rival(own), ownReach);
        const auto cellsIn = [](const Marks& marks) {
            return static_cast<int>(std::count(marks.begin() + PlainBoard::first, marks.end(), 1));
        };
        const Outcome atWorst = judge(give(own, ownReach, ownSure) - cellsIn(otherReach));
        const Outcome atBest = judge(cellsIn(ownReach) - give(rival(own), otherReach, otherSure));
        return atWorst == atBest ? atWorst : Outcome::Open;
    }

    PlainBoard board_;
    Side prover_;
    /// On the cells that are left in `board_`.
    int needed_;
    Side firstMover_;
    std::optional<Outcome> afterPass_;
    std::vector<Moment> history_;
};

}  // namespace

std::unique_ptr<Referee> plainReferee(const Board& board) {
    return std::make_unique<PlainGame>(board);
}

std::unique_ptr<Referee> endgameReferee(const Board& board, Side prover, int margin) {
    return std::make_unique<PlainEndgame>(board, prover, margin);
}

}  // namespace gadgetry::tumbleweed
