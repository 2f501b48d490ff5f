#include "core/games/snowman/check/plain_level.hpp"

#include <algorithm>
#include <deque>

#include "core/games/snowman/snowman.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::snowman {
namespace {

class PlainPlayer final : public Referee {
public:
    explicit PlainPlayer(const Board& board)
        : level_(board), layout_(level_.start()), player_(level_.player()) {}

    Outcome outcome() const override {
        return level_.isFinished(layout_) ? Outcome::FirstWins : Outcome::Open;
    }

    Side toMove() const override { return Side::First; }

    Key key() const override { return std::to_string(player_) + ' ' + layout_.key(); }

    Line legalMoves() override {
        Line moves;
        for (const char letter : letters) {
            if (play({&letter, 1})) {
                moves.emplace_back(1, letter);
                undo();
            }
        }
        return moves;
    }

    bool play(std::string_view move) override {
        const std::size_t letter = move.size() == 1 ? letters.find(move) : std::string_view::npos;
        if (letter == std::string_view::npos) {
            return false;
        }
        const Direction direction = allDirections[letter % allDirections.size()];
        const int ahead = level_.beside(player_, direction);
        const bool pushes = letter >= allDirections.size();
        if (level_.isWall(ahead) || pushes != (layout_.heightAt(ahead) > 0)) {
            return false;
        }
        Step step{player_};
        if (pushes) {
            const PlainLevel::Layout before = layout_;
            if (!level_.push(layout_, ahead, direction)) {
                return false;
            }
            std::ranges::set_symmetric_difference(before.balls, layout_.balls,
                                                  std::back_inserter(step.balls));
            std::ranges::set_difference(layout_.clearedOfSnow, before.clearedOfSnow,
                                        std::back_inserter(step.cleared));
        }
        steps_.push_back(std::move(step));
        player_ = layout_.heightAt(ahead) == 0 ? ahead : player_;
        return true;
    }

    void undo() override {
        const Step& step = steps_.back();
        player_ = step.player;
        std::ranges::set_symmetric_difference(std::exchange(layout_.balls, {}), step.balls,
                                              std::back_inserter(layout_.balls));
        for (const int cell : step.cleared) {
            std::erase(layout_.clearedOfSnow, cell);
        }
        steps_.pop_back();
    }

private:
    static constexpr std::string_view letters = "lurdLURD";

    /// Where the player was, and what a push has changed.
    struct Step {
        int player = 0;
        std::vector<PlainLevel::PlainBall> balls = {};
        std::vector<int> cleared = {};
    };

    PlainLevel level_;
    PlainLevel::Layout layout_;
    int player_;
    std::deque<Step> steps_;
};

}  // namespace

int PlainLevel::Layout::heightAt(int cell) const {
    return countOf(std::ranges::equal_range(balls, cell, {}, &PlainBall::cell));
}

Key PlainLevel::Layout::key() const {
    Key key;
    for (const PlainBall& ball : balls) {
        appendToKey(key, ball.cell);
        key += static_cast<char>(ball.size);
    }
    for (const int cell : clearedOfSnow) {
        appendToKey(key, cell);
    }
    return key;
}

PlainLevel::PlainLevel(const Board& board)
    : extent_(board.extent()),
      width_(extent_.width + 2),
      sizes_(Physics::of(board).sizes),
      isMixed_(Physics::of(board).mixed) {
    for (int cell = 0; cell < width_ * (extent_.height + 2); ++cell) {
        ground_.push_back(extent_.contains(cellOf(cell)) ? board.ground(cellOf(cell)) : wall);
    }
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            if (piece.kind == playerPiece) {
                player_ = numberOf(element.cell());
            } else {
                start_.balls.push_back({numberOf(element.cell()), piece.variant + 1});
            }
        }
    }
    std::ranges::sort(start_.balls);
}

int PlainLevel::numberOf(Cell cell) const {
    return extent_.contains(cell) ? (cell.y + 1) * width_ + cell.x + 1 : 0;
}

bool PlainLevel::isWall(int cell) const {
    return ground_[cell] == wall;
}

bool PlainLevel::hadSnow(int cell) const {
    return ground_[cell] == snow;
}

bool PlainLevel::push(Layout& layout, int cell, Direction direction) const {
    const int target = beside(cell, direction);
    const auto stack = std::ranges::equal_range(layout.balls, cell, {}, &PlainBall::cell);
    const auto below = std::ranges::equal_range(layout.balls, target, {}, &PlainBall::cell);
    const bool isFrozen = countOf(stack) == sizes_;
    if (stack.empty() || isFrozen || isWall(target)) {
        return false;
    }
    PlainBall& ball = stack.front();
    if (!below.empty() && (stack.size() > 1 || below.front().size <= ball.size)) {
        return false;
    }
    const auto cleared = std::ranges::lower_bound(layout.clearedOfSnow, target);
    const bool isBare = cleared != layout.clearedOfSnow.end() && *cleared == target;
    if (below.empty() && hadSnow(target) && !isBare) {
        layout.clearedOfSnow.insert(cleared, target);
        ball.size = std::min(ball.size + 1, sizes_);
    }
    ball.cell = target;
    std::ranges::sort(layout.balls);
    return true;
}

/// Each stack must count 1, 2, … from its top, and be high enough.
bool PlainLevel::isFinished(const Layout& layout) const {
    int height = 0;
    for (std::size_t index = 0; index < layout.balls.size(); ++index) {
        const PlainBall& ball = layout.balls[index];
        const bool isBottom =
            index + 1 == layout.balls.size() || layout.balls[index + 1].cell != ball.cell;
        ++height;
        if (ball.size != height || (isBottom && height < (isMixed_ ? 2 : sizes_))) {
            return false;
        }
        height = isBottom ? 0 : height;
    }
    return true;
}

std::unique_ptr<Referee> plainReferee(const Board& board) {
    return std::make_unique<PlainPlayer>(board);
}

}  // namespace gadgetry::snowman
