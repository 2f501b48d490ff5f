#include "core/frameworks/tiles/walker.hpp"

#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/frameworks/tiles/walk_space.hpp"

namespace gadgetry::tiles {
namespace {

/// Heads for a cell through whatever lies on the way, and backs out of dead ends.
class Beeline {
public:
    Beeline(const Walker& walker, State state, Cell goal)
        : walker_(walker), state_(std::move(state)), goal_(goal) {}

    std::optional<Line> find() {
        constexpr int mostSteps = 50'000;
        std::vector<Undo> made;
        Line line;
        seen_.emplace(ElementId::of(state_.avatar), state_.pose);
        for (int step = 0; step < mostSteps; ++step) {
            if (state_.avatar == goal_ || walker_.isSolved(state_)) {
                return line;
            }
            if (const std::optional<Move> move = nearestUnseen()) {
                made.push_back(walker_.make(state_, *move));
                line.push_back(walker_.text(*move));
                seen_.emplace(ElementId::of(state_.avatar), state_.pose);
            } else if (made.empty()) {
                break;
            } else {
                walker_.undo(state_, made.back());
                made.pop_back();
                line.pop_back();
            }
        }
        return std::nullopt;
    }

private:
    std::optional<Move> nearestUnseen() {
        std::optional<Move> best;
        int nearest = std::numeric_limits<int>::max();
        for (const Move move : walker_.moves(state_)) {
            const Undo undo = walker_.make(state_, move);
            const Cell left = goal_ - state_.avatar;
            const int distance = std::abs(left.x) + std::abs(left.y);
            if (state_.pose != Walker::dead && distance < nearest &&
                !seen_.contains({ElementId::of(state_.avatar), state_.pose})) {
                nearest = distance;
                best = move;
            }
            walker_.undo(state_, undo);
        }
        return best;
    }

    const Walker& walker_;
    State state_;
    Cell goal_;
    std::set<std::pair<ElementId, int>> seen_;
};

}  // namespace

Walker::Walker(const Board& board, const Palette& palette, PieceKind avatar,
               std::string_view letters)
    : Physics(board, palette, {{}, board.extent()}), letters_(letters) {
    trackAvatar(avatar);
}

Message Walker::wallInTheWay() {
    return msg("tiles", "A wall is in the way.");
}

std::vector<Move> Walker::moves(const State& state) const {
    std::vector<Move> allowed;
    for (Move move; move.action < countOf(letters_) && state.pose != dead; ++move.action) {
        if (obstacle(state, move).empty()) {
            allowed.push_back(move);
        }
    }
    return allowed;
}

std::string Walker::text(Move move) const {
    return {letters_[move.action]};
}

Message Walker::label(Move move) const {
    const std::array names = {msg("maze", "Left"), msg("maze", "Up"), msg("maze", "Right"),
                              msg("maze", "Down")};
    return names[move.action];
}

std::vector<ElementId> Walker::clicks(const State& state, Move move) const {
    State after = state;
    make(after, move);
    return {ElementId::of(after.avatar)};
}

Message Walker::refusal(const State& state, std::string_view text) const {
    const std::size_t action = text.size() == 1 ? letters_.find(text) : std::string_view::npos;
    if (action == std::string_view::npos) {
        return msg("tiles", "“%1” is no move. The moves are the letters %2.")
            .arg(excerpt(text))
            .arg(letters_);
    }
    return obstacle(state, {static_cast<int>(action)});
}

Result<Line> Walker::approach(const State& state, Cell cell) const {
    if (isWall(cell)) {
        return Error{wallInTheWay()};
    }
    if (Result<Line> step = Physics::approach(state, cell)) {
        return step;
    }
    Budget unlimited;
    std::optional<Line> walk = WalkSpace(*this, unlimited).quietWalk(state, cell);
    if (!walk) {
        walk = Beeline(*this, state, cell).find();
    }
    if (!walk || walk->empty()) {
        return Error{msg(
            "tiles",
            "No way there was found from here. Something may have to be moved or opened first.")};
    }
    return std::move(*walk);
}

Verdict Walker::solve(SolveOptions options, Budget& budget) const {
    WalkSpace space(*this, budget);
    return findShortestPath(space, options, budget);
}

std::map<Control, std::string> walkerControls(std::string_view letters) {
    std::map<Control, std::string> controls;
    for (int action = 0; action < countOf(letters); ++action) {
        controls[static_cast<Control>(action)] = {letters[action]};
    }
    return controls;
}

}  // namespace gadgetry::tiles
