#include "core/frameworks/blocks/block_guide.hpp"

#include <deque>
#include <set>

#include "core/frameworks/plates/door_maze.hpp"
#include "core/frameworks/tiles/course.hpp"
#include "core/frameworks/tiles/walker.hpp"

namespace gadgetry::blocks {
namespace {

/// The first four are also the maze's.
constexpr std::string_view actionLetters = "lurdj";

Cell blockOf(Cell cell) {
    return {cell.x / blockExtent.width, cell.y / blockExtent.height};
}

}  // namespace

BlockGuide::BlockGuide(std::shared_ptr<const BlockStyle> style, Board maze,
                       std::unique_ptr<tiles::Physics> physics)
    : style_(std::move(style)), maze_(std::move(maze)), physics_(std::move(physics)) {}

std::optional<Cell> BlockGuide::arrivalOf(Cell from, Cell to) const {
    const Cell block = blockOf(to);
    const Cell corner = cornerOfBlock(block);
    const Stack& stack = maze_.stack(ElementId::of(block));
    const maze::Thing thing = stack.empty() ? maze::Thing::None : maze::thingOf(stack.front());
    if (!stack.empty() && !stack.front().links.empty()) {
        return style_->fires(from - corner, to - corner) ? std::optional(block) : std::nullopt;
    }
    const bool needsCentre = thing == maze::Thing::Door || thing == maze::Thing::Exit;
    return !needsCentre || to == corner + blockCentre ? std::optional(block) : std::nullopt;
}

void BlockGuide::walkTo(Reading& reading, Cell goal) const {
    const std::vector<Cell> course = tiles::shortestCourse(
        reading.standing, goal, [&](Cell cell) { return maze_.ground(cell) == maze::floor; });
    for (std::size_t step = 1; step < course.size(); ++step) {
        reading.line.emplace_back(
            1, actionLetters[indexOf(directionFrom(course[step - 1], course[step]))]);
    }
    reading.standing = goal;
}

BlockGuide::Reading BlockGuide::replay(const Line& line) const {
    Reading reading{physics_->initial(), blockOf(physics_->initial().avatar)};
    for (const std::string& text : line) {
        const Cell from = reading.state.avatar;
        physics_->make(reading.state, {static_cast<int>(actionLetters.find(text))});
        const std::optional<Cell> arrival = arrivalOf(from, reading.state.avatar);
        if (arrival && *arrival != reading.standing) {
            walkTo(reading, *arrival);
        }
    }
    return reading;
}

std::optional<Line> BlockGuide::read(const Match& target) const {
    return replay(target.line()).line;
}

Line BlockGuide::follow(Match& target, const Adviser& adviser) const {
    const Reading now = replay(target.line());
    const std::optional<Advice> advice = adviser(now.line);
    if (!advice || advice->move.empty() || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    const Cell goal =
        now.standing + stepOf(static_cast<Direction>(actionLetters.find(advice->move)));
    std::set<std::pair<ElementId, int>> seen;
    for (std::deque<std::pair<tiles::State, Line>> queue = {{now.state, {}}}; !queue.empty();
         queue.pop_front()) {
        const auto& [state, before] = queue.front();
        for (const tiles::Move move : physics_->moves(state)) {
            std::pair next(state, before);
            physics_->make(next.first, move);
            next.second.push_back(physics_->text(move));
            const Cell arrival = arrivalOf(state.avatar, next.first.avatar).value_or(now.standing);
            if (arrival == goal && next.first.pose != tiles::Walker::dead) {
                return next.second;
            }
            if (arrival == now.standing &&
                seen.emplace(ElementId::of(next.first.avatar), next.first.pose).second) {
                queue.push_back(std::move(next));
            }
        }
    }
    return {};
}

}  // namespace gadgetry::blocks
