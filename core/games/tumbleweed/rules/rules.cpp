#include "core/games/tumbleweed/rules/rules.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/tumbleweed/rules/cell_names.hpp"
#include "core/search/perft.hpp"

namespace gadgetry::tumbleweed {
namespace {

constexpr int passesThatEnd = 2;

bool placesFirstStones(SetUp setUp) {
    return setUp == SetUp::RedStone || setUp == SetUp::WhiteStone;
}

TumbleweedRules::Turn turnOf(const Board& board) {
    const auto setUp = static_cast<SetUp>(board.setting(setUpKey).value_or(0));
    if (setUp != SetUp::Over) {
        return {setUp == SetUp::Choice ? Side::Second : Side::First, 0, setUp};
    }
    return {board.setting(whiteToMoveKey).value_or(0) == 1 ? Side::Second : Side::First,
            board.setting(passesKey).value_or(0)};
}

void exchangeColours(Field& field) {
    for (Spot spot; spot.value < field.size(); ++spot.value) {
        if (worth(field[spot].colour()) != 0) {
            field.put(spot, {rival(field[spot].colour()), field[spot].strength()});
        }
    }
}

class PlacementRules : public TumbleweedRules {
public:
    PlacementRules(const TumbleweedRules& rules, Budget& budget)
        : TumbleweedRules(rules), budget_(budget) {}

    /// Gives none, and spends the budget, if they might not fit in its memory.
    void moves(const State& state, std::vector<Move>& moves) const {
        constexpr int hugeField = 1'000'000;
        // A growing list is held twice while it is copied.
        constexpr std::int64_t bytesPerCell = 2 * sizeof(Move);
        if (state.field.size() < hugeField || budget_.affords(bytesPerCell * state.field.size())) {
            placements(state, moves);
        }
    }

private:
    Budget& budget_;
};

}  // namespace

std::string placementText(Cell cell) {
    return std::to_string(cell.x) + "," + std::to_string(cell.y);
}

std::optional<Cell> placementOf(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> q = integerOf(trimmed(text.substr(0, comma)));
    const std::optional<std::int64_t> r = integerOf(trimmed(text.substr(comma + 1)));
    if (!q || !r) {
        return std::nullopt;
    }
    // Far cells are all alike off the board, and must not overflow on the way to saying so.
    const auto bounded = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -largestSide, largestSide));
    };
    return Cell{bounded(*q), bounded(*r)};
}

Outcome outcomeOfMargin(int margin) {
    if (margin == 0) {
        return Outcome::Draw;
    }
    return margin > 0 ? Outcome::FirstWins : Outcome::SecondWins;
}

TumbleweedRules::TumbleweedRules(const Board& board)
    : initial_{Field(board), turnOf(board)},
      controlScores_(board.setting(controlScoresKey).value_or(0) == 1) {}

int TumbleweedRules::score(const Field& field, Colour colour) const {
    return field.count(colour) + (controlScores_ ? field.controlled(colour) : 0);
}

int TumbleweedRules::margin(const Field& field) const {
    return score(field, Colour::Red) - score(field, Colour::White);
}

Outcome TumbleweedRules::outcome(const State& state) const {
    return state.turn.passes < passesThatEnd ? Outcome::Open : outcomeOfMargin(margin(state.field));
}

void TumbleweedRules::placements(const State& state, std::vector<Move>& moves) {
    if (state.turn.setUp == SetUp::Over) {
        state.field.placements(colourOf(state.turn.side), moves);
    } else if (placesFirstStones(state.turn.setUp)) {
        for (Spot spot; spot.value < state.field.size(); ++spot.value) {
            if (state.field[spot].empty()) {
                moves.push_back(spot);
            }
        }
    }
}

void TumbleweedRules::moves(const State& state, std::vector<Move>& moves) {
    placements(state, moves);
    if (state.turn.setUp == SetUp::Choice) {
        moves.push_back(swap);
    }
    if (!placesFirstStones(state.turn.setUp)) {
        moves.push_back(pass);
    }
}

Spot TumbleweedRules::gainOrPass(const State& state) {
    std::vector<Spot> spots;
    placements(state, spots);
    if (spots.empty()) {
        return pass;
    }
    const auto gain = std::ranges::find_if(
        spots, [&](Spot spot) { return state.field[spot].colour() != colourOf(state.turn.side); });
    return gain == spots.end() ? spots.front() : *gain;
}

TumbleweedRules::Undo TumbleweedRules::make(State& state, Move move) {
    Field& field = state.field;
    const Undo undo{field[move], state.turn};
    const Side mover = state.turn.side;
    switch (state.turn.setUp) {
        case SetUp::RedStone:
            field.put(move, {Colour::Red, 1});
            state.turn = {Side::First, 0, SetUp::WhiteStone};
            break;
        case SetUp::WhiteStone:
            field.put(move, {Colour::White, 1});
            state.turn = {Side::Second, 0, SetUp::Choice};
            break;
        case SetUp::Choice:
            if (move == swap) {
                exchangeColours(field);
            }
            state.turn = {move == swap ? Side::Second : Side::First};
            break;
        case SetUp::Over:
            if (move != pass) {
                field.put(move, {colourOf(mover), field.sight(move, colourOf(mover))});
            }
            state.turn = {opponent(mover), move == pass ? state.turn.passes + 1 : 0};
            break;
    }
    return undo;
}

void TumbleweedRules::undo(State& state, Move move, const Undo& undo) {
    if (move == swap) {
        exchangeColours(state.field);
    }
    state.field.put(move, undo.replaced);
    state.turn = undo.turn;
}

void TumbleweedRules::key(const State& state, Key& key) {
    key.reserve(key.size() + state.field.size() + 3);
    key += {static_cast<char>(state.turn.side), static_cast<char>(state.turn.passes),
            static_cast<char>(state.turn.setUp)};
    for (Spot spot; spot.value < state.field.size(); ++spot.value) {
        key += state.field[spot].byte();
    }
}

std::string TumbleweedRules::text(const State& state, Move move) {
    if (move == pass || move == swap) {
        return move == pass ? passText : swapText;
    }
    return placementText(state.field.cellOf(move));
}

std::string TumbleweedRules::spelled(const State& state, std::string_view text) {
    std::string plain = lowered(trimmed(text));
    std::optional<Cell> cell = placementOf(plain);
    if (!cell) {
        cell = cellNamed(plain, state.field.side(), Naming::Common);
    }
    return cell ? placementText(*cell) : plain;
}

std::optional<Spot> TumbleweedRules::legalMove(const State& state, std::string_view text) {
    const SetUp setUp = state.turn.setUp;
    if (text == passText && !placesFirstStones(setUp)) {
        return pass;
    }
    if (setUp == SetUp::Choice) {
        return text == swapText ? std::optional(swap) : std::nullopt;
    }
    const std::optional<Cell> cell = placementOf(text);
    if (!cell || !state.field.contains(*cell)) {
        return std::nullopt;
    }
    const Spot spot = state.field.spotOf(*cell);
    const int strength =
        setUp == SetUp::Over ? state.field.sight(spot, colourOf(state.turn.side)) : 1;
    return strength > state.field[spot].strength() ? std::optional(spot) : std::nullopt;
}

Message TumbleweedRules::refusal(const State& state, std::string_view text) {
    if (state.turn.setUp == SetUp::Choice) {
        return msg("tumbleweed",
                   "White now chooses: “swap” takes the red stone and the first "
                   "move, and “pass” leaves them to Red.");
    }
    const std::optional<Cell> cell = placementOf(text);
    if (cell && !state.field.contains(*cell)) {
        return msg("tumbleweed", "That cell is not on the board.");
    }
    if (state.turn.setUp != SetUp::Over) {
        return msg("tumbleweed", "The set-up needs a stone on an empty cell.");
    }
    if (!cell) {
        return msg("tumbleweed", "A move is a cell, such as 1,-2, or “pass”.");
    }
    const Spot spot = state.field.spotOf(*cell);
    if (state.field[spot].empty()) {
        return msg("tumbleweed", "That cell sees none of your stones.");
    }
    return msg("tumbleweed",
               "A stone must be stronger than the one that it replaces. That one has "
               "strength %1, and its cell sees %2 of yours.")
        .arg(state.field[spot].strength())
        .arg(state.field.sight(spot, colourOf(state.turn.side)));
}

Message TumbleweedRules::label(const State& state, Move move) {
    if (move == swap) {
        return msg("tumbleweed", "Swap");
    }
    if (move == pass) {
        return state.turn.setUp == SetUp::Choice ? msg("tumbleweed", "Keep the colours")
                                                 : msg("tumbleweed", "Pass");
    }
    return Message::verbatim(text(state, move));
}

std::vector<ElementId> TumbleweedRules::clicks(const State& state, Move move) {
    if (move == pass || move == swap) {
        return {};
    }
    return {ElementId::of(state.field.cellOf(move))};
}

Result<Line> TumbleweedRules::approach(const State& state, ElementId element) {
    const std::string move = placementText(element.cell());
    if (!legalMove(state, move)) {
        return Error{refusal(state, move)};
    }
    return Line{move};
}

Message TumbleweedRules::prompt(const State& state) const {
    return state.turn.setUp == SetUp::Over ? Message() : status(state);
}

Message TumbleweedRules::status(const State& state) const {
    switch (state.turn.setUp) {
        case SetUp::RedStone:
            return msg("tumbleweed", "Set-up: place Red's first stone.");
        case SetUp::WhiteStone:
            return msg("tumbleweed", "Set-up: place White's first stone. White may then swap.");
        case SetUp::Choice:
            return msg("tumbleweed",
                       "Set-up: swap to take the red stone and the first move, or "
                       "keep the colours.");
        case SetUp::Over:
            break;
    }
    return (state.turn.passes == 1
                ? msg("tumbleweed", "Red %1, White %2. Another pass ends the game.")
                : msg("tumbleweed", "Red %1, White %2."))
        .arg(score(state.field, Colour::Red))
        .arg(score(state.field, Colour::White));
}

void TumbleweedRules::depict(const State& state, Move move, const Undo& /*undo*/, BoardEdit& edit) {
    const auto show = [&](Spot spot) {
        edit.setGround(state.field.cellOf(spot), 1, groundOf(state.field[spot]));
    };
    if (move == swap) {
        for (Spot spot; spot.value < state.field.size(); ++spot.value) {
            if (worth(state.field[spot].colour()) != 0) {
                show(spot);
            }
        }
    } else if (move != pass) {
        show(move);
    }
    const auto note = [&](const char* key, int value) {
        edit.setSetting(key, value == 0 ? std::nullopt : std::optional(value));
    };
    note(whiteToMoveKey, state.turn.side == Side::Second ? 1 : 0);
    note(passesKey, state.turn.passes);
    note(setUpKey, static_cast<int>(state.turn.setUp));
}

std::optional<std::uint64_t> TumbleweedRules::perft(const State& state, int depth,
                                                    Budget& budget) const {
    const auto count = countLines(PlacementRules(*this, budget), state, depth, budget);
    return budget.reason() == StopReason::None ? count : std::nullopt;
}

}  // namespace gadgetry::tumbleweed
