#include "core/frameworks/tiles/clocked.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/frameworks/tiles/course.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::tiles {
namespace {

/// A level in which each move is one tick, with some goal.
class TickSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    struct Aim {
        std::function<bool(const State&)> isReached;
        std::function<bool(const State&, Move)> allows;
        /// Fills in what is known of the way on.
        std::function<void(const State&, Successor&)> rate;
    };

    TickSpace(const Clocked& physics, const State& start, const Aim& aim)
        : physics_(physics), start_(start), aim_(aim) {}

    Key start() const {
        Key key;
        appendKey(start_, key);
        return key;
    }

    bool solved(const Key& key) const { return aim_.isReached(stateOf(key)); }

    void expand(const Key& key, const SuccessorVisitor& visit) const {
        forEachTick(key, [&](Move, const Successor& next) { visit(next); });
    }

    Line connect(const Key& from, const Key& to) const {
        Line line;
        forEachTick(from, [&](Move move, const Successor& next) {
            if (next.key == to && line.empty()) {
                line = {physics_.text(move)};
            }
        });
        return line;
    }

private:
    void forEachTick(const Key& key,
                     const std::function<void(Move, const Successor&)>& visit) const {
        State state = stateOf(key);
        Key next;
        for (const Move move : physics_.moves(state)) {
            const Undo undo = physics_.make(state, move);
            if (!physics_.isDead(state) && aim_.allows(state, move)) {
                next.clear();
                appendKey(state, next);
                Successor successor{next};
                aim_.rate(state, successor);
                visit(move, successor);
            }
            physics_.undo(state, undo);
        }
    }

    const Clocked& physics_;
    const State& start_;
    const Aim& aim_;
};

}  // namespace

Clocked::Clocked(const Board& board, const Palette& palette, PieceKind avatar,
                 std::vector<Action> moreActions)
    : Physics(board, palette, {{}, board.extent()}),
      actions_{{"l", msg("maze", "Left")},
               {"u", msg("maze", "Up")},
               {"r", msg("maze", "Right")},
               {"d", msg("maze", "Down")},
               {"pass", msg("tiles", "Wait")}} {
    std::ranges::move(moreActions, std::back_inserter(actions_));
    trackAvatar(avatar);
}

std::vector<Move> Clocked::moves(const State& state) const {
    std::vector<Move> allowed;
    for (Move move; move.action < countOf(actions_) && !isDead(state); ++move.action) {
        if (obstacle(state, move).empty()) {
            allowed.push_back(move);
        }
    }
    return allowed;
}

std::string Clocked::text(Move move) const {
    return actions_[move.action].text;
}

Message Clocked::label(Move move) const {
    return actions_[move.action].label;
}

std::vector<ElementId> Clocked::clicks(const State& state, Move move) const {
    return {ElementId::of(state.avatar + (isStep(move) ? stepOf(directionOf(move)) : Cell()))};
}

Message Clocked::refusal(const State& state, std::string_view text) const {
    const auto action = std::ranges::find(actions_, text, &Action::text);
    if (action != actions_.end()) {
        return obstacle(state, {static_cast<int>(action - actions_.begin())});
    }
    std::vector<std::string> texts(actions_.size());
    std::ranges::transform(actions_, texts.begin(), &Action::text);
    return msg("tiles", "“%1” is no move. The moves are %2.")
        .arg(excerpt(text))
        .arg(joined(texts, ", "));
}

Result<Line> Clocked::approach(const State& state, Cell cell) const {
    for (const Move move : moves(state)) {
        if (clicks(state, move) == std::vector{ElementId::of(cell)}) {
            return Line{text(move)};
        }
    }
    if (isWall(cell)) {
        return Error{wallInTheWay()};
    }
    // A click must be answered at once, however large the states of the level are.
    constexpr std::int64_t mostBytesTried = 6'000'000;
    Key key;
    appendKey(state, key);
    Budget brief({.nodes = mostBytesTried / (std::ssize(key) + 200)});
    std::optional<Line> way = wayTo(state, cell, [](const State&) { return true; }, brief);
    if (!way) {
        return Error{noSafeWay()};
    }
    return std::move(*way);
}

Message Clocked::noSafeWay() {
    return msg("tiles", "No safe way there was found from here. Try a nearer cell.");
}

std::optional<Line> Clocked::wayTo(const State& state, Cell cell,
                                   const std::function<bool(const State&)>& allows,
                                   Budget& budget) const {
    const Extent extent = board().extent();
    const std::vector<int> steps =
        stepsTo(cell, extent, [this](Cell other) { return !isWall(other); });
    const TickSpace::Aim aim{
        [&](const State& now) { return now.avatar == cell || isSolved(now); },
        [&](const State& now, Move move) { return move.action <= pass.action && allows(now); },
        [&](const State& now, Successor& next) {
            next.bound = steps[indexIn(extent, now.avatar)];
        }};
    TickSpace space(*this, state, aim);
    Verdict found = findShortestPath(space, {.certificate = false}, budget);
    return found.outcome == Outcome::FirstWins ? std::optional(std::move(found.line))
                                               : std::nullopt;
}

Line Clocked::playOn(State& state, const Line& line) const {
    Line played;
    for (const std::string& text : line) {
        const std::optional<Move> move = isSolved(state) ? std::nullopt : moveCalled(state, text);
        if (!move) {
            break;
        }
        make(state, *move);
        played.push_back(text);
    }
    return played;
}

Verdict Clocked::solve(SolveOptions options, Budget& budget) const {
    const TickSpace::Aim aim{
        [this](const State& now) { return isSolved(now); },
        [this](const State& now, Move) { return isSolved(now) || !isHopeless(now); },
        [this](const State& now, Successor& next) { next.estimate = tasksLeft(now); }};
    TickSpace space(*this, initial(), aim);
    return findShortestPath(space, options, budget);
}

Line stepsAlong(const std::vector<Cell>& course) {
    Line line;
    for (std::size_t step = 1; step < course.size(); ++step) {
        line.emplace_back(1, "lurd"[indexOf(directionFrom(course[step - 1], course[step]))]);
    }
    return line;
}

std::map<Control, std::string> clockedControls() {
    return {{Control::Left, "l"},
            {Control::Up, "u"},
            {Control::Right, "r"},
            {Control::Down, "d"},
            {Control::Act, "pass"}};
}

}  // namespace gadgetry::tiles
