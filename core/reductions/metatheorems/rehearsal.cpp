#include "core/reductions/metatheorems/rehearsal.hpp"

#include <algorithm>

namespace gadgetry::meta {

maze::Action actionOf(const std::string& move) {
    const auto* step = std::ranges::find(maze::directions, move, maze::letterOf);
    return step == maze::directions.end() ? maze::Action::Press : *step;
}

maze::Action actionBetween(Cell from, Cell neighbour) {
    return *std::ranges::find(maze::directions, neighbour - from, maze::offsetOf);
}

std::vector<Cell> footprintsOf(Cell start, const Line& line) {
    std::vector<Cell> cells = {start};
    cells.reserve(line.size() + 1);
    for (const std::string& move : line) {
        cells.push_back(cells.back() + maze::offsetOf(actionOf(move)));
    }
    return cells;
}

Rehearsal::Rehearsal(Match& match, Cell start)
    : match_(match),
      before_(match.line().size()),
      avatar_(footprintsOf(start, match.line()).back()) {}

Rehearsal::~Rehearsal() {
    while (match_.line().size() > before_) {
        match_.undo();
    }
}

void Rehearsal::play(maze::Action action) {
    refused_ = refused_ || !match_.play(maze::letterOf(action));
    avatar_ = avatar_ + maze::offsetOf(action);
}

void Rehearsal::walkTo(Cell cell) {
    if (refused_ || cell == avatar_) {
        return;
    }
    const Result<Line> walk = match_.approach(ElementId::of(cell));
    refused_ = !walk;
    for (const std::string& move : walk ? *walk : Line()) {
        play(actionOf(move));
    }
}

Line Rehearsal::moves() const {
    if (refused_) {
        return {};
    }
    return {match_.line().begin() + static_cast<std::ptrdiff_t>(before_), match_.line().end()};
}

}  // namespace gadgetry::meta
