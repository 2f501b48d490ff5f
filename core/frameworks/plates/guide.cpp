#include "core/frameworks/plates/guide.hpp"

namespace gadgetry::plates {
namespace {

bool isOpenDoor(const Board& board, Cell cell) {
    const Piece* door = board.piece(ElementId::of(cell), maze::kindOf(maze::Thing::Door));
    return door != nullptr && door->variant == maze::changed;
}

Cell avatarOf(const Board& board) {
    return board.find(maze::kindOf(maze::Thing::Start)).value_or(ElementId()).cell();
}

}  // namespace

std::optional<Line> PlatesGuide::read(const Match& target) const {
    Line assignment;
    const int assigned = signAt(avatarOf(target.board())).assigned;
    for (int index = 0; index < assigned; ++index) {
        const Witness& witness = variables_[index];
        if (!witness.openIfTrue) {
            return std::nullopt;
        }
        assignment.push_back(std::to_string(
            Literal::of(witness.variable, isOpenDoor(target.board(), *witness.openIfTrue)).dimacs));
    }
    return assignment;
}

Line PlatesGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Line> assignment = read(target);
    const std::optional<Advice> advice = assignment ? adviser(*assignment) : std::nullopt;
    if (!advice || advice->outcome == Outcome::SecondWins) {
        return {};
    }

    Cell cell = avatarOf(target.board());
    const int assigned = signAt(cell).assigned;
    maze::Action action = signAt(cell).onward;
    if (const auto found = forks_.find(ElementId::of(cell)); found != forks_.end()) {
        const Fork& fork = found->second;
        const bool first =
            fork.door ? isOpenDoor(target.board(), *fork.door) : !advice->move.starts_with('-');
        action = first ? fork.first : fork.second;
    }
    Line walk;
    while (target.play(maze::letterOf(action))) {
        walk.emplace_back(maze::letterOf(action));
        cell = cell + maze::offsetOf(action);
        if (forks_.contains(ElementId::of(cell)) || signAt(cell).assigned != assigned) {
            break;
        }
        action = signAt(cell).onward;
    }
    for (std::size_t step = 0; step < walk.size(); ++step) {
        target.undo();
    }
    return walk;
}

}  // namespace gadgetry::plates
