#include "core/games/hive/rules/rules.hpp"

#include <algorithm>

#include "core/games/hive/format/position.hpp"
#include "core/games/hive/rules/referee.hpp"
#include "core/games/hive/rules/rules.hpp"
#include "core/games/hive/solver/prover.hpp"
#include "core/search/perft.hpp"

namespace gadgetry::hive {

namespace {

/// How far the Hive may grow before the table moves to a new window.
constexpr int roomToPlay = 8;

/// Undoing a move may need room as well as making one.
void makeRoomFor(HiveRules::State& state, std::optional<Cell> cell) {
    const Spot spot = cell ? state.table.spotOf(*cell) : nowhere;
    if (cell && (spot == nowhere || state.table.isCramped(spot))) {
        state.table = state.table.recentred(roomToPlay);
        state.generator = {};
    }
}

ElementId originOf(const HiveMove& move) {
    return move.from ? ElementId::of(*move.from)
                     : ElementId::hand(move.placed.kind.value, move.placed.variant);
}

Message whyNotHeld(const HiveRules::State& state, ElementId element) {
    if (element.kind == ElementKind::Cell) {
        const Spot spot = state.table.spotOf(element.cell());
        const bool empty = spot == nowhere || state.table[spot].height == 0;
        return empty ? msg("hive", "First click a piece, on the table or in the hand.")
                     : whyStuck(state.table, state.generator, spot).value_or(Message());
    }
    const Piece piece{PieceKind(element.index), element.part};
    const bool placeable = sideOf(piece) == state.table.toMove() &&
                           (MoveGenerator::placeableBugs(state.table) >> piece.kind.value & 1) != 0;
    return placeable
               ? msg("hive", "No hex is free for a new piece.")
               : whyIllegal(state.table, state.generator, {{}, Cell(), piece}).value_or(Message());
}

}  // namespace

HiveRules::HiveRules(const Board& board)
    : initial_{Table(board, roomToPlay)}, repetitionDraws_(board.setting(repetitionDraws) == 1) {
    if (repetitionDraws_) {
        initial_.visits = visitsIn(board);
    }
}

Outcome HiveRules::outcome(const State& state) const {
    const auto visits =
        repetitionDraws_ ? state.visits.find(state.table.digest().text()) : state.visits.end();
    return visits != state.visits.end() && visits->second >= 2 ? Outcome::Draw
                                                               : state.table.outcome();
}

void HiveRules::moves(const State& state, std::vector<Move>& moves) {
    std::vector<Play> plays;
    state.generator.list(state.table, plays);
    std::ranges::sort(plays, {},
                      [](const Play& play) { return std::tuple(play.from, play.placed, play.to); });
    std::ranges::transform(plays, std::back_inserter(moves),
                           [&](const Play& play) { return moveOf(state.table, play); });
}

HiveRules::Undo HiveRules::make(State& state, const Move& move) const {
    makeRoomFor(state, move.to);
    Undo undo;
    if (repetitionDraws_) {
        ++state.visits[undo.left = state.table.digest().text()];
    }
    if (const Spot stunned = state.table.make(playOf(state.table, move)); stunned != nowhere) {
        undo.stunned = state.table.cellOf(stunned);
    }
    return undo;
}

void HiveRules::undo(State& state, const Move& move, const Undo& undo) {
    makeRoomFor(state, move.from);
    state.table.undo(playOf(state.table, move),
                     undo.stunned ? state.table.spotOf(*undo.stunned) : nowhere);
    if (!undo.left.empty() && --state.visits[undo.left] == 0) {
        state.visits.erase(undo.left);
    }
}

void HiveRules::key(const State& state, Key& key) {
    key += state.table.digest().text();
    for (const auto& [digest, count] : state.visits) {
        key += digest;
        appendToKey(key, count);
    }
}

std::optional<std::uint64_t> HiveRules::perft(const State& state, int depth, Budget& budget) const {
    constexpr int deepestInOneWindow = 64;
    return repetitionDraws_ || depth > deepestInOneWindow ? countLines(*this, state, depth, budget)
                                                          : countPlays(state.table, depth, budget);
}

std::string HiveRules::spelled(std::string_view text) {
    const std::optional<HiveMove> move = readMove(text);
    return move ? textOf(*move) : std::string(text);
}

std::optional<HiveMove> HiveRules::legalMove(const State& state, const std::string& text) {
    std::optional<HiveMove> move = readMove(text);
    return move && !whyIllegal(state.table, state.generator, *move) ? move : std::nullopt;
}

Message HiveRules::refusal(const State& state, std::string_view text) {
    const std::optional<HiveMove> move = readMove(text);
    return move ? whyIllegal(state.table, state.generator, *move).value_or(Message())
                : msg("hive",
                      "A move is written 0,1>2,0 for a piece on the table, wA@0,1 for one from the "
                      "hand, or pass.");
}

Message HiveRules::label(const State& state, const Move& move) {
    if (!move.to) {
        return msg("hive", "Pass");
    }
    const PieceKind bug =
        move.from ? state.table[state.table.spotOf(*move.from)].top.bug() : move.placed.kind;
    const Message& name = descriptor().palette[bug].name;
    return move.from
               ? msg("hive", "%1 %2 → %3").arg(name).arg(textOf(*move.from)).arg(textOf(*move.to))
               : msg("hive", "new %1 %2").arg(name).arg(textOf(*move.to));
}

Message HiveRules::status(const State& state) {
    const bool due = !MoveGenerator::mayMove(state.table, toMove(state)) &&
                     state.table.piecesOnTable(toMove(state)) >= 3;
    return due ? msg("hive", "The Queen must be placed now.") : Message();
}

std::vector<ElementId> HiveRules::clicks(const State& /*state*/, const Move& move) {
    return move.to ? std::vector{originOf(move), ElementId::of(*move.to)}
                   : std::vector<ElementId>();
}

Result<Draft> HiveRules::draft(const State& state, const std::vector<ElementId>& clicks) {
    std::vector<Move> all;
    moves(state, all);
    if (!all.front().to) {
        return Draft{.prompt = msg("hive", "This side has no move, and must pass."),
                     .buttons = {{"pass", label(state, all.front()), {}}}};
    }
    const auto goalOf = [](const Move& move) { return ElementId::of(move.to.value_or(Cell())); };
    Draft draft;
    if (clicks.size() == 2) {
        const auto made = std::ranges::find_if(all, [&](const Move& move) {
            return originOf(move) == clicks[0] && goalOf(move) == clicks[1];
        });
        if (made != all.end()) {
            return Draft{.move = textOf(*made)};
        }
    }
    // A second click on the piece puts it down again, and one on another piece takes that instead.
    if (clicks.size() == 1 || (clicks.size() == 2 && clicks[0] != clicks[1])) {
        if (std::ranges::count(all, clicks.back(), originOf) == 0) {
            if (clicks.size() == 1 || clicks[1].kind != ElementKind::Cell) {
                return Error{whyNotHeld(state, clicks.back())};
            }
            Move wanted = *std::ranges::find(all, clicks[0], originOf);
            wanted.to = clicks[1].cell();
            return Error{refusal(state, textOf(wanted))};
        }
        draft = {.clicks = {clicks.back()},
                 .held = clicks.back(),
                 .prompt = msg(
                     "hive", "Click one of the marked hexes, or the piece again to put it back.")};
    }
    for (const Move& move : all) {
        if (!draft.held || originOf(move) == draft.held) {
            draft.next.push_back({draft.held ? goalOf(move) : originOf(move), textOf(move)});
        }
    }
    return draft;
}

void HiveRules::depict(const State& state, const Move& move, const Undo& undo, BoardEdit& edit) {
    Piece piece = move.placed;
    if (move.from) {
        Stack rest = edit.board().stack(ElementId::of(*move.from));
        piece = rest.back();
        rest.pop_back();
        edit.setStack(ElementId::of(*move.from), std::move(rest));
    } else if (move.to) {
        const int left = state.table.inHand(sideOf(piece), piece.kind);
        edit.setSetting(handKey(piece), left > 0 ? std::optional(left) : std::nullopt);
    }
    if (move.to) {
        Stack stack = edit.board().stack(ElementId::of(*move.to));
        stack.push_back(piece);
        edit.setStack(ElementId::of(*move.to), std::move(stack));
    }
    edit.setSetting(blackToMove, toMove(state) == black ? std::optional(1) : std::nullopt);
    setLastMoved(edit, state.table.stunned() == nowhere ? std::nullopt : move.to);
    if (!undo.left.empty()) {
        edit.setSetting(visitsKey(undo.left), state.visits.at(undo.left));
    }
}

Verdict HiveRules::solve(SolveOptions options, Budget& budget) const {
    if (const Outcome over = outcome(initial_); over != Outcome::Open) {
        return {.outcome = over,
                .basis = msg("hive", "The game is over."),
                .certificate = StrategyProof{over, {{black, {{}}}, {white, {{}}}}}};
    }
    return proveWin(initial_.table, initial_.visits, options, budget);
}

}  // namespace gadgetry::hive
