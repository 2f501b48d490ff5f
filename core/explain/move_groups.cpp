#include "core/explain/move_groups.hpp"

namespace gadgetry {

SortedMoves sortMoves(Match& match, Budget& budget) {
    SortedMoves sorted;
    const Side mover = match.toMove();
    for (MoveOption& option : match.options()) {
        spendOrRefuse(budget, 0);
        orRefuse(match.play(option.text));
        const Outcome outcome = match.outcome();
        match.undo();
        if (outcome == winFor(opponent(mover))) {
            sorted.fatal.push_back(std::move(option));
        } else {
            sorted.open.insert(outcome == winFor(mover) ? sorted.open.begin() : sorted.open.end(),
                               std::move(option));
        }
    }
    return sorted;
}

}  // namespace gadgetry
