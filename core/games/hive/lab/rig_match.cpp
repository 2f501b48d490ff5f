#include "core/games/hive/lab/rig_match.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/hive.hpp"

namespace gadgetry::hive {

RigMatch::RigMatch(const RigTable& table, Budget& budget)
    : table_(table), budget_(budget), match_(orRefuse(game().start(table.board, Depiction::On))) {}

std::vector<RigMatch::InnerMove> RigMatch::innerMoves() const {
    std::vector<InnerMove> moves;
    for (const std::string& text : match_->legalMoves()) {
        const HiveMove move = readMove(text).value_or(HiveMove());
        if (!move.from || !move.to) {
            continue;
        }
        const ElementId from = ElementId::of(*move.from);
        const PieceKind kind = match_->board().stack(from).back().kind;
        // The rig has no Beetles, so one that stands on its chains has climbed out of the gadget.
        if (kind == beetle || !table_.outside.contains(from)) {
            moves.push_back({text, *move.from, *move.to, kind});
        }
    }
    return moves;
}

std::string RigMatch::waitingMove() const {
    const auto [one, other] = table_.spares.at(match_->toMove());
    return match_->board().stack(ElementId::of(one)).empty() ? jumpText(other, one)
                                                             : jumpText(one, other);
}

std::optional<RigMatch::InnerMove> RigMatch::moveOfWinner() {
    if (table_.winners.empty()) {
        return std::nullopt;
    }
    const Outcome victory = winFor(match_->toMove());
    for (const InnerMove& move : innerMoves()) {
        if (std::ranges::count(table_.winners, ElementId::of(move.from)) == 0) {
            continue;
        }
        orRefuse(match_->play(move.text));
        const bool wins = match_->outcome() == victory;
        match_->undo();
        if (wins) {
            return move;
        }
    }
    return std::nullopt;
}

bool RigMatch::wasFatal(const InnerMove& move) {
    if (match_->outcome() != Outcome::Open) {
        return match_->outcome() == winFor(match_->toMove());
    }
    if (moveOfWinner()) {
        return true;
    }
    for (int moves = 1; move.kind == beetle && moves <= mostPunishingMoves; ++moves) {
        if (beetlesWin(moves)) {
            return true;
        }
    }
    return false;
}

int RigMatch::fewestFreeSides(Side side) const {
    const Board& board = match_->board();
    int fewest = mostPunishingMoves + 1;
    for (const auto& [element, stack] : board.stacks()) {
        if (stack.front().kind != queen || sideOf(stack.front()) != side) {
            continue;
        }
        const auto isFree = [&, at = element.cell()](Cell step) {
            return board.stack(ElementId::of(at + step)).empty();
        };
        fewest = std::min(fewest, static_cast<int>(std::ranges::count_if(hexSteps, isFree)));
    }
    return fewest;
}

bool RigMatch::beetlesWin(int moves) {
    const Side attacker = match_->toMove();
    // The defender can wait, and a move fills one side at most.
    if (fewestFreeSides(opponent(attacker)) > moves) {
        return false;
    }
    const std::pair<Key, int> question(match_->key(), moves);
    if (const auto known = attacks_.find(question); known != attacks_.end()) {
        return known->second;
    }
    spendOrRefuse(budget_);
    const bool wins = std::ranges::any_of(innerMoves(), [&](const InnerMove& move) {
        if (move.kind != beetle) {
            return false;
        }
        orRefuse(match_->play(move.text));
        const bool works = match_->outcome() == Outcome::Open
                               ? moves > 1 && nothingSaves(moves - 1)
                               : match_->outcome() == winFor(attacker);
        match_->undo();
        return works;
    });
    attacks_[question] = wins;
    return wins;
}

bool RigMatch::nothingSaves(int moves) {
    const Outcome defeat = winFor(opponent(match_->toMove()));
    const auto loses = [&](const std::string& move) {
        orRefuse(match_->play(move));
        const bool lost =
            match_->outcome() == Outcome::Open ? beetlesWin(moves) : match_->outcome() == defeat;
        match_->undo();
        return lost;
    };
    return loses(waitingMove()) && std::ranges::all_of(innerMoves(), loses, &InnerMove::text);
}

}  // namespace gadgetry::hive
