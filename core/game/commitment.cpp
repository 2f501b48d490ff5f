#include "core/game/commitment.hpp"

#include "core/game/game.hpp"

namespace gadgetry {

namespace {

class SavedStrategy final : public Commitment {
public:
    SavedStrategy(const Game& game, Side side, Replier replier, Message check)
        : game_(game), side_(side), replier_(std::move(replier)), check_(std::move(check)) {}

    Side side() const override { return side_; }

    Message disclosure() const override { return msg("engine", "It plays the saved strategy."); }

    std::string move(const Board& start, const Line& line, Budget& /*budget*/) const override {
        return answerIn(*follow(start, line));
    }

    Verdict bestReply(const Board& start, const Line& line, Budget& budget) const override {
        const std::unique_ptr<Match> match = follow(start, line);
        while (match->outcome() == Outcome::Open) {
            spendOrRefuse(budget);
            orRefuse(match->play(match->toMove() == side_ ? answerIn(*match)
                                                          : match->options().front().text));
        }
        return {.outcome = winFor(side_),
                .basis = msg("engine", "No reply beats the saved strategy. %1").arg(check_),
                .line = Line(match->line().begin() + std::ssize(line), match->line().end())};
    }

private:
    static Message leftBehind() {
        return msg("engine", "This play has left the saved strategy. Go back to the start.");
    }

    std::string answerIn(const Match& match) const {
        const std::optional<std::string> answer = replier_(match);
        if (!answer) {
            refuse(leftBehind());
        }
        return *answer;
    }

    std::unique_ptr<Match> follow(const Board& start, const Line& line) const {
        std::unique_ptr<Match> match = orRefuse(game_.start(start, Depiction::On));
        for (const std::string& move : line) {
            if (match->toMove() == side_ && answerIn(*match) != move) {
                refuse(leftBehind());
            }
            orRefuse(match->play(move));
        }
        return match;
    }

    const Game& game_;
    Side side_;
    Replier replier_;
    Message check_;
};

}  // namespace

Result<std::shared_ptr<const Commitment>> commitToSaved(const Game& game, const Board& board,
                                                        Certificate certificate, Budget& budget) {
    return guarded([&]() -> std::shared_ptr<const Commitment> {
        if (!isPlayable(certificate)) {
            refuse(msg("engine", "This proof shows who wins, but has no moves to play."));
        }
        const CheckReport report = orRefuse(game.check(board, certificate, budget));
        const Outcome claim = claimOf(certificate);
        if (report.status != CheckStatus::Accepted || claim == Outcome::Draw) {
            refuse(msg("engine", "The saved strategy is not known to win this position. %1")
                       .arg(report.reason));
        }
        return std::make_shared<SavedStrategy>(
            game, claim == Outcome::FirstWins ? Side::First : Side::Second,
            game.replier(board, std::make_shared<const Certificate>(std::move(certificate))),
            report.reason);
    });
}

}  // namespace gadgetry
