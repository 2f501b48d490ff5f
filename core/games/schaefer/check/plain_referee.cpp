#include "core/games/schaefer/check/plain_referee.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/schaefer/rules/rules.hpp"

namespace gadgetry::schaefer {
namespace {

class PlainTaking final : public Referee {
public:
    PlainTaking(const Board& board, bool allowsPass)
        : formula_(board.formula()),
          owners_(formula_->names.size() + 1, absent),
          side_(sideToMove(board)),
          allowsPass_(allowsPass) {
        for (const Binding& binding : formula_->prefix) {
            const Stack& taken = board.stack(ElementId::variable(binding.variable.value));
            char& owner = owners_[binding.variable.value];
            owner = nobody;
            if (!taken.empty()) {
                owner = taken.front().variant == 1 ? red : white;
            }
        }
    }

    Outcome outcome() const override {
        bool redHasAll = true;
        for (const Clause& clause : *formula_->cnf()) {
            const auto ownerOf = [this](Literal literal) { return owners_[literal.dimacs]; };
            if (std::ranges::count(clause, white, ownerOf) == std::ssize(clause)) {
                return Outcome::SecondWins;
            }
            redHasAll = redHasAll && std::ranges::count(clause, red, ownerOf) > 0;
        }
        return redHasAll ? Outcome::FirstWins : Outcome::Open;
    }

    Side toMove() const override { return side_; }

    Key key() const override { return owners_ + static_cast<char>(side_); }

    Line legalMoves() override {
        Line moves(allowsPass_ ? 1 : 0, passText);
        for (std::size_t variable = 0; variable < owners_.size(); ++variable) {
            if (owners_[variable] == nobody) {
                moves.push_back(std::to_string(variable));
            }
        }
        return moves;
    }

    bool play(std::string_view move) override {
        const std::int64_t variable = integerOf(move).value_or(0);
        if (variable > 0 && variable < std::ssize(owners_) && owners_[variable] == nobody) {
            owners_[variable] = side_ == Side::First ? red : white;
        } else if (move != passText || !allowsPass_) {
            return false;
        }
        taken_.push_back(variable);
        side_ = opponent(side_);
        return true;
    }

    void undo() override {
        owners_[taken_.back()] = taken_.back() == 0 ? absent : nobody;
        taken_.pop_back();
        side_ = opponent(side_);
    }

private:
    static constexpr char absent = ' ';
    static constexpr char nobody = '-';
    static constexpr char red = 'r';
    static constexpr char white = 'w';

    std::shared_ptr<const Formula> formula_;
    /// By variable.
    std::string owners_;
    Side side_;
    bool allowsPass_;
    /// 0 for a pass.
    std::vector<std::int64_t> taken_;
};

}  // namespace

std::unique_ptr<Referee> plainReferee(const Board& board, bool allowsPass) {
    return std::make_unique<PlainTaking>(board, allowsPass);
}

}  // namespace gadgetry::schaefer
