#include "core/check/position_list.hpp"

#include <algorithm>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "core/check/number_text.hpp"

namespace gadgetry {
namespace {

/// For each position that is listed, or that a move from a listed one leads to: whether it is
/// listed.
using MetPositions = std::unordered_map<Key, bool>;

bool isOpenPuzzle(const Referee& referee) {
    const Outcome outcome = referee.outcome();
    if (outcome == Outcome::FirstWins) {
        refuse(msg("check", "Play from a listed position solves the puzzle."));
    }
    return outcome == Outcome::Open;
}

void noteListed(Referee& referee, MetPositions& met) {
    if (!isOpenPuzzle(referee) || std::exchange(met[referee.key()], true)) {
        return;
    }
    for (const std::string& move : referee.legalMoves()) {
        referee.play(move);
        if (isOpenPuzzle(referee)) {
            met.try_emplace(referee.key(), false);
        }
        referee.undo();
    }
}

}  // namespace

PositionList::PositionList(const JsonView& object)
    : moves_(object.at("moves").names()), walk_(readNumberText(object.at("walk"), 1)) {
    int depth = 0;
    for (const int step : walk_) {
        depth += step == back ? -1 : 1;
        if (step < back || step >= countOf(moves_) || depth < 0) {
            object.at("walk").reject(msg("file", "The walk names a move that there is not."));
        }
    }
}

void PositionList::write(Json& object) const {
    object["kind"] = kind;
    object["moves"] = moves_;
    object["walk"] = numberText(walk_);
}

Message PositionList::check(Referee& referee, Budget& budget) const {
    MetPositions met;
    noteListed(referee, met);
    for (const int step : walk_) {
        spendOrRefuse(budget);
        if (step == back) {
            referee.undo();
        } else if (referee.outcome() == Outcome::Open && referee.play(moves_[step])) {
            noteListed(referee, met);
        } else {
            refuse(msg("check", "The way to a listed position has an illegal move."));
        }
    }
    if (!std::ranges::all_of(met, &MetPositions::value_type::second)) {
        refuse(msg("check", "A move leads to a position that is not listed."));
    }
    return msg("check",
               "The proof lists positions (%1) that no move leads out of, and none is solved.")
        .arg(countOf(met));
}

}  // namespace gadgetry
