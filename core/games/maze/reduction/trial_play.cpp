#include "core/games/maze/reduction/trial_play.hpp"

#include <algorithm>

namespace gadgetry::maze {

Action actionOf(const std::string& move) {
    const auto* step = std::ranges::find(directions, move, letterOf);
    return step == directions.end() ? Action::Press : *step;
}

Action actionBetween(Cell from, Cell neighbour) {
    return *std::ranges::find(directions, neighbour - from, offsetOf);
}

std::vector<Cell> footprintsOf(Cell start, const Line& line) {
    std::vector<Cell> cells = {start};
    cells.reserve(line.size() + 1);
    for (const std::string& move : line) {
        cells.push_back(cells.back() + offsetOf(actionOf(move)));
    }
    return cells;
}

TrialPlay::TrialPlay(Match& match, Cell start)
    : match_(match),
      before_(match.line().size()),
      avatar_(footprintsOf(start, match.line()).back()) {}

TrialPlay::~TrialPlay() {
    while (match_.line().size() > before_) {
        match_.undo();
    }
}

void TrialPlay::play(Action action) {
    refused_ = refused_ || !match_.play(letterOf(action));
    avatar_ = avatar_ + offsetOf(action);
}

void TrialPlay::walkTo(Cell cell) {
    if (refused_ || cell == avatar_) {
        return;
    }
    const Result<Line> walk = match_.approach(ElementId::of(cell));
    refused_ = !walk;
    for (const std::string& move : walk ? *walk : Line()) {
        play(actionOf(move));
    }
}

Line TrialPlay::moves() const {
    if (refused_) {
        return {};
    }
    return {match_.line().begin() + static_cast<std::ptrdiff_t>(before_), match_.line().end()};
}

}  // namespace gadgetry::maze
