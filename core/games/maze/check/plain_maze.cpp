#include "core/games/maze/check/plain_maze.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <sstream>

#include "core/base/flood.hpp"
#include "core/base/limits.hpp"

namespace gadgetry::maze {
namespace {

constexpr std::array<Action, 5> plainActions = {Action::Left, Action::Up, Action::Right,
                                                Action::Down, Action::Press};

class PlainWalk final : public Referee {
public:
    explicit PlainWalk(const Board& board) : maze_(board), now_(maze_.start()) {}

    Outcome outcome() const override {
        return maze_.isSolved(now_, now_.stand) ? Outcome::FirstWins : Outcome::Open;
    }

    Side toMove() const override { return Side::First; }

    Key key() const override { return now_.text(); }

    Line legalMoves() override {
        Line moves;
        for (const Action action : plainActions) {
            if (maze_.after(now_, now_.stand, action)) {
                moves.emplace_back(letterOf(action));
            }
        }
        return moves;
    }

    bool play(std::string_view move) override {
        const auto* action = std::ranges::find(plainActions, move, letterOf);
        const std::optional<PlainMaze::Stand> arrival =
            action == plainActions.end() ? std::nullopt : maze_.after(now_, now_.stand, *action);
        if (!arrival) {
            return false;
        }
        Step& step = steps_.emplace_back(Step{now_.stand, now_.tokens, now_.keys});
        if (!maze_.mayAct(*arrival, *action)) {
            now_.stand = *arrival;
            return true;
        }
        const PlainMaze::Position before =
            std::exchange(now_, maze_.arrive(now_, *arrival, *action));
        for (int mark = 0; mark < countOf(before.marks); ++mark) {
            if (before.marks[mark] != now_.marks[mark]) {
                step.changedMarks.push_back(mark);
            }
        }
        return true;
    }

    void undo() override {
        const Step& step = steps_.back();
        now_ = {step.stand, step.tokens, step.keys, std::move(now_.marks)};
        for (const int mark : step.changedMarks) {
            now_.marks[mark] = now_.marks[mark] == '1' ? '0' : '1';
        }
        steps_.pop_back();
    }

private:
    /// Whole positions would be too many to keep, since a solution can have millions of steps.
    struct Step {
        PlainMaze::Stand stand;
        int tokens = 0;
        int keys = 0;
        std::vector<int> changedMarks = {};
    };

    PlainMaze maze_;
    PlainMaze::Position now_;
    std::deque<Step> steps_;
};

}  // namespace

std::string PlainMaze::Position::text() const {
    std::string text;
    for (const int number : {stand.cell, static_cast<int>(stand.axis), tokens, keys}) {
        text += std::to_string(number);
        text += ' ';
    }
    return text + marks;
}

PlainMaze::PlainMaze(const Board& board)
    : extent_(board.extent()),
      tiles_{{.isWall = true}, {}},
      mostTokens_(board.setting(setting::tokenCapacity)),
      mostKeys_(board.setting(setting::keyCapacity)) {
    for (int cell = 0; cell < extent_.cells(); ++cell) {
        tileAt_.push_back(board.ground(cellOf(cell)) == wall ? 0 : 1);
    }
    start_.tokens = board.setting(setting::tokens).value_or(0);
    start_.keys = board.setting(setting::keys).value_or(0);
    std::map<std::string, int> doorMarks;
    std::vector<std::pair<int, Link>> links;
    for (const auto& [element, stack] : board.stacks()) {
        const int cell = element.cell().y * extent_.width + element.cell().x;
        for (const Piece& piece : stack) {
            if (thingOf(piece) == Thing::Door) {
                doorMarks[piece.name] = countOf(markCells_);
            }
            addThing(cell, piece);
            for (const Link& link : piece.links) {
                links.emplace_back(tileAt_[cell], link);
            }
        }
    }
    for (const auto& [tile, link] : links) {
        tiles_[tile].effects.emplace_back(doorMarks.at(link.target),
                                          link.kind == opens ? '1' : '0');
    }
    if (tileAt(start_.stand.cell).thing != Thing::Crossover) {
        start_.stand.axis = Axis::None;
    }
}

void PlainMaze::addThing(int cell, const Piece& piece) {
    const Thing thing = thingOf(piece);
    if (thing == Thing::Start) {
        start_.stand = {cell, static_cast<Axis>(piece.variant)};
        return;
    }
    if (thing == Thing::Exit) {
        exit_ = cell;
        return;
    }
    tileAt_[cell] = countOf(tiles_);
    Tile& tile = tiles_.emplace_back(Tile{false, thing, static_cast<Action>(piece.variant)});
    constexpr std::array changing = {Thing::Door, Thing::Item, Thing::Token,
                                     Thing::Key,  Thing::Lock, Thing::SingleUse};
    if (std::ranges::count(changing, thing) > 0) {
        tile.mark = countOf(markCells_);
        markCells_.push_back(cell);
        start_.marks += piece.variant == changed ? '1' : '0';
    }
    if (thing == Thing::Item) {
        itemMarks_.push_back(tile.mark);
    }
}

std::optional<PlainMaze::Position> PlainMaze::read(const std::string& text) const {
    Position position;
    int axis = 0;
    std::istringstream words(text);
    words >> position.stand.cell >> axis >> position.tokens >> position.keys >> position.marks;
    const auto isWithin = [](int number, std::int64_t end) { return number >= 0 && number < end; };
    const std::int64_t mostCarried = limits::carried + limits::boardCells;
    if (!isWithin(position.stand.cell, cellCount()) || !isWithin(axis, 3) ||
        !isWithin(position.tokens, mostCarried) || !isWithin(position.keys, mostCarried) ||
        position.marks.size() != markCells_.size() ||
        position.marks.find_first_not_of("01") != std::string::npos) {
        return std::nullopt;
    }
    position.stand.axis = static_cast<Axis>(axis);
    return position.text() == text ? std::optional(position) : std::nullopt;
}

bool PlainMaze::isSolved(const Position& position, Stand stand) const {
    return exit_.value_or(stand.cell) == stand.cell &&
           std::ranges::all_of(itemMarks_, [&](int mark) { return position.marks[mark] == '1'; });
}

std::optional<int> PlainMaze::floorBeside(int cell, Action direction) const {
    const Cell beside = cellOf(cell) + offsetOf(direction);
    const int number = beside.y * extent_.width + beside.x;
    return extent_.contains(beside) && !tileAt(number).isWall ? std::optional(number)
                                                              : std::nullopt;
}

std::optional<PlainMaze::Stand> PlainMaze::after(const Position& position, Stand stand,
                                                 Action action) const {
    const Tile& here = tileAt(stand.cell);
    if (action == Action::Press) {
        return here.thing == Thing::Button ? std::optional(stand) : std::nullopt;
    }
    const std::optional<int> cell = floorBeside(stand.cell, action);
    if (!cell) {
        return std::nullopt;
    }
    const Tile& there = tileAt(*cell);
    const Axis axis = offsetOf(action).y == 0 ? Axis::Horizontal : Axis::Vertical;
    const bool isMarked = there.mark >= 0 && position.marks[there.mark] == '1';
    const bool isBarred = (stand.axis != Axis::None && stand.axis != axis) ||
                          (here.thing == Thing::OneWay && here.direction != action) ||
                          (there.thing == Thing::OneWay && there.direction != action) ||
                          (there.thing == Thing::Door && !isMarked) ||
                          (there.thing == Thing::SingleUse && isMarked) ||
                          (there.thing == Thing::Toll && position.tokens == 0) ||
                          (there.thing == Thing::Lock && !isMarked && position.keys == 0);
    if (isBarred) {
        return std::nullopt;
    }
    return Stand{*cell, there.thing == Thing::Crossover ? axis : Axis::None};
}

bool PlainMaze::mayAct(Stand arrival, Action action) const {
    const Thing thing = tileAt(arrival.cell).thing;
    return thing != Thing::None && thing != Thing::Door &&
           (thing != Thing::Button || action == Action::Press);
}

PlainMaze::Position PlainMaze::arrive(Position position, Stand arrival, Action action) const {
    position.stand = arrival;
    if (!mayAct(arrival, action)) {
        return position;
    }
    const Tile& tile = tileAt(arrival.cell);
    for (const auto& [mark, value] : tile.effects) {
        position.marks[mark] = value;
    }
    position.tokens -= tile.thing == Thing::Toll ? 1 : 0;
    const bool handsAreFull =
        (tile.thing == Thing::Token && mostTokens_ && position.tokens >= *mostTokens_) ||
        (tile.thing == Thing::Key && mostKeys_ && position.keys >= *mostKeys_);
    if (tile.mark >= 0 && position.marks[tile.mark] == '0' && !handsAreFull) {
        position.marks[tile.mark] = '1';
        position.tokens += tile.thing == Thing::Token ? 1 : 0;
        position.keys += tile.thing == Thing::Key ? 1 : 0;
        position.keys -= tile.thing == Thing::Lock ? 1 : 0;
    }
    return position;
}

bool PlainMaze::isCutOff(const Position& position) const {
    std::vector<bool> isReached(tileAt_.size());
    std::vector<bool> isTouched(markCells_.size());
    std::string marks = position.marks;
    Flood<int> flood;
    const auto touch = [&](int cell) {
        const Tile& tile = tileAt(cell);
        if (tile.mark >= 0) {
            isTouched[tile.mark] = true;
        }
        const bool isShut = (tile.thing == Thing::Door && marks[tile.mark] == '0') ||
                            (tile.thing == Thing::SingleUse && marks[tile.mark] == '1');
        if (!isShut && !isReached[cell]) {
            isReached[cell] = true;
            flood.add(cell);
        }
    };
    isReached[position.stand.cell] = true;
    flood.add(position.stand.cell);
    for (const int cell : flood) {
        for (const auto& [mark, value] : tileAt(cell).effects) {
            marks[mark] = std::max(marks[mark], value);
            if (isTouched[mark]) {
                touch(markCells_[mark]);
            }
        }
        for (const Action direction : directions) {
            if (const std::optional<int> beside = floorBeside(cell, direction)) {
                touch(*beside);
            }
        }
    }
    return (exit_ && !isReached[*exit_]) || std::ranges::any_of(itemMarks_, [&](int mark) {
               return marks[mark] == '0' && !isReached[markCells_[mark]];
           });
}

std::unique_ptr<Referee> plainReferee(const Board& board) {
    return std::make_unique<PlainWalk>(board);
}

}  // namespace gadgetry::maze
