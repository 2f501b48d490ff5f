#include <unordered_map>

#include "core/game/proving.hpp"
#include "core/games/tumbleweed/check/plain_referee.hpp"
#include "core/games/tumbleweed/solver/certification.hpp"
#include "core/games/tumbleweed/solver/endgame.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// Plays the checker's game, and asks the search for the prover's moves in the real position.
class EndgameWriter {
public:
    EndgameWriter(const Board& board, Endgame& endgame, Side prover, int margin, Budget& budget)
        : endgame_(endgame),
          referee_(endgameReferee(board, prover, margin)),
          field_(board),
          redsMargin_(prover == Side::First ? margin : 1 - margin),
          budget_(budget),
          strategy_{prover, {}} {}

    Strategy write() {
        nodeOfPosition();
        return std::move(strategy_);
    }

private:
    std::string choose(const Line& legal) {
        if (legal.back() == passText) {
            referee_->play(passText);
            const bool wins = referee_->outcome() == winFor(strategy_.side);
            referee_->undo();
            if (wins) {
                return passText;
            }
        }
        const std::optional<Spot> spot =
            endgame_.keepingMove(field_, colourOf(strategy_.side), redsMargin_);
        const std::string move = spot ? placementText(field_.cellOf(*spot)) : "";
        // Where the checker has given that cell away already, any move is as good.
        return std::ranges::count(legal, move) > 0 ? move : legal.front();
    }

    /// It recurses no deeper than the search did.
    StrategyNode nodeOfPosition() {
        constexpr std::int64_t mostBranches = 1'500'000;
        const bool isOpen = referee_->outcome() == Outcome::Open;
        const auto [entry, isNew] =
            nodes_.try_emplace(isOpen ? referee_->key() : Key(), countOf(strategy_.nodes));
        const StrategyNode node = entry->second;
        if (!isNew) {
            return node;
        }
        strategy_.nodes.emplace_back();
        spendOrRefuse(budget_, 0);
        const Colour mover = colourOf(referee_->toMove());
        Line moves = isOpen ? referee_->legalMoves() : Line();
        if (isOpen && referee_->toMove() == strategy_.side) {
            moves = {choose(moves)};
        }
        branches_ += countOf(moves);
        if (branches_ > mostBranches) {
            refuseLargeCertificate(mostBranches);
        }
        for (const std::string& move : moves) {
            const std::optional<Cell> cell = placementOf(move);
            const Spot spot = cell ? field_.spotOf(*cell) : TumbleweedRules::pass;
            const Stone before = field_[spot];
            field_.put(spot, cell ? Stone(mover, field_.sight(spot, mover)) : before);
            referee_->play(move);
            const StrategyNode next = nodeOfPosition();
            strategy_.nodes[node.value].push_back({move, next});
            referee_->undo();
            field_.put(spot, before);
        }
        return node;
    }

    Endgame& endgame_;
    std::unique_ptr<Referee> referee_;
    Field field_;
    /// Red must reach it, or White keep Red below it.
    int redsMargin_;
    Budget& budget_;
    Strategy strategy_;
    std::unordered_map<Key, StrategyNode> nodes_;
    std::int64_t branches_ = 0;
};

}  // namespace

StrategyProof writeEndgameStrategies(const Board& board, const Contest& contest, Outcome outcome,
                                     Budget& budget) {
    Endgame endgame(contest, budget);
    StrategyProof proof{outcome, {}};
    for (const Side side : {Side::First, Side::Second}) {
        if (outcome != winFor(opponent(side))) {
            const int margin = outcome == Outcome::Draw ? 0 : 1;
            proof.strategies.push_back(EndgameWriter(board, endgame, side, margin, budget).write());
        }
    }
    return proof;
}

}  // namespace gadgetry::tumbleweed
