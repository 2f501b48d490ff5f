#include "tests/support/test_games.hpp"

#include <nlohmann/json.hpp>

#include "core/base/random.hpp"
#include "core/catalog.hpp"
#include "core/game/game_adapter.hpp"

namespace gadgetry::test {
namespace {

/// Both games are tokens on cells and a counter, so they share a state and a file format.
struct TokenState {
    std::array<Cell, 2> tokens;
    int clock = 0;
};

class TokenRules {
public:
    using State = TokenState;
    using Move = Cell;
    using Undo = TokenState;

    explicit TokenRules(Board board) : board_(std::move(board)) {}

    State initial() const {
        const auto cellOf = [&](int kind) {
            return board_.find(PieceKind(kind)).value_or(ElementId()).cell();
        };
        return {{cellOf(0), cellOf(1)}, board_.setting("clock").value_or(0)};
    }

    static void undo(State& state, Move /*move*/, const Undo& before) { state = before; }

    static void key(const State& state, Key& key) {
        for (const int value : {state.tokens[0].x, state.tokens[0].y, state.tokens[1].x,
                                state.tokens[1].y, state.clock}) {
            appendToKey(key, value);
        }
    }

    static State restore(std::string_view key) {
        return {
            {Cell{takeFromKey(key), takeFromKey(key)}, Cell{takeFromKey(key), takeFromKey(key)}},
            takeFromKey(key)};
    }

    static std::string text(const State& /*state*/, Move move) {
        return std::to_string(move.x) + "," + std::to_string(move.y);
    }

    static std::vector<ElementId> clicks(const State& /*state*/, Move move) {
        return {ElementId::of(move)};
    }

    static Message refusal(const State& /*state*/, std::string_view /*text*/) {
        return Message::verbatim("No.");
    }

    static void depict(const State& state, Move /*move*/, const Undo& before, BoardEdit& edit) {
        for (int kind = 0; kind < 2; ++kind) {
            edit.remove(ElementId::of(before.tokens[kind]), PieceKind(kind));
        }
        for (int kind = 0; kind < 2; ++kind) {
            Stack stack = edit.board().stack(ElementId::of(state.tokens[kind]));
            stack.push_back({PieceKind(kind)});
            edit.setStack(ElementId::of(state.tokens[kind]), stack);
        }
        edit.setSetting("clock", state.clock);
    }

protected:
    int groundAt(Cell cell) const { return board_.ground(cell).value; }

private:
    Board board_;
};

template <SearchKind Kind>
class ChaseRules : public TokenRules {
public:
    static constexpr SearchKind search = Kind;
    static constexpr int lastMove = 7;

    using TokenRules::TokenRules;

    static Side toMove(const State& state) {
        return state.clock % 2 == 0 ? Side::First : Side::Second;
    }

    Outcome outcome(const State& state) const {
        std::vector<Move> legal;
        moves(state, legal);
        if (state.tokens[0] == state.tokens[1] || legal.empty()) {
            return winFor(opponent(toMove(state)));
        }
        return state.clock == lastMove ? Outcome::Draw : Outcome::Open;
    }

    void moves(const State& state, std::vector<Move>& moves) const {
        for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}) {
            if (groundAt(state.tokens[state.clock % 2] + step) != 0) {
                moves.push_back(state.tokens[state.clock % 2] + step);
            }
        }
    }

    static Undo make(State& state, Move move) {
        const State before = state;
        state.tokens[state.clock % 2] = move;
        state.clock = Kind == SearchKind::AndOr ? state.clock + 1 : 1 - state.clock;
        return before;
    }
};

class GateRules : public TokenRules {
public:
    static constexpr SearchKind search = SearchKind::ShortestPath;
    static constexpr int period = 3;

    using TokenRules::TokenRules;

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const {
        if (groundAt(state.tokens[0]) == state.clock + 1) {
            return Outcome::SecondWins;
        }
        return state.tokens[0] == state.tokens[1] ? Outcome::FirstWins : Outcome::Open;
    }

    void moves(const State& state, std::vector<Move>& moves) const {
        for (const Cell step : {Cell{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (groundAt(state.tokens[0] + step) != 0) {
                moves.push_back(state.tokens[0] + step);
            }
        }
    }

    static Undo make(State& state, Move move) {
        return std::exchange(state, {{move, state.tokens[1]}, (state.clock + 1) % period});
    }
};

template <class R>
class TokenGame final : public GameAdapter<R> {
public:
    TokenGame(const std::string& id, BoardKind kind) {
        descriptor_.id = id;
        descriptor_.board = kind;
        descriptor_.search = R::search;
    }

    const Descriptor& descriptor() const override { return descriptor_; }

    std::vector<Diagnostic> validate(const Board& /*board*/) const override { return {}; }

    Board blank() const override { return sample(0); }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        std::vector<int> ground(std::size_t{width} * height);
        for (int& kind : ground) {
            kind = random.below(4);
        }
        ground.front() = ground.back() = 2;
        return boardWith(ground, {{Cell{0, 0}, Cell{width - 1, height - 1}}, 0});
    }

    Board read(const JsonView& position) const override {
        std::vector<int> numbers;
        for (const JsonView& number : position.at("numbers").list()) {
            numbers.push_back(number.integer(0, 99));
        }
        return boardWith(
            {numbers.begin() + 5, numbers.end()},
            {{Cell{numbers[0], numbers[1]}, Cell{numbers[2], numbers[3]}}, numbers[4]});
    }

    void write(const Board& board, Json& position) const override {
        const TokenState state = R(board).initial();
        std::vector<int> numbers = {state.tokens[0].x, state.tokens[0].y, state.tokens[1].x,
                                    state.tokens[1].y, state.clock};
        for (int y = 0; y < height; ++y) {
            numbers.insert(numbers.end(), board.groundRow(y).begin(), board.groundRow(y).end());
        }
        position["numbers"] = numbers;
    }

private:
    static constexpr int width = 4;
    static constexpr int height = 3;

    Board boardWith(const std::vector<int>& ground, const TokenState& state) const {
        Board board(descriptor_.board);
        board.setExtent({width, height});
        for (int index = 0; index < countOf(ground); ++index) {
            board.setGround({index % width, index / width}, 1, GroundKind(ground[index]));
        }
        BoardEdit edit(board);
        TokenRules::depict(state, {}, state, edit);
        return board;
    }

    Descriptor descriptor_;
};

}  // namespace

const Game& chase() {
    static const TokenGame<ChaseRules<SearchKind::BackwardInduction>> game("chase",
                                                                           BoardKind::Grid);
    return game;
}

const Game& timedChase() {
    static const TokenGame<ChaseRules<SearchKind::AndOr>> game("timed_chase", BoardKind::Grid);
    return game;
}

const Game& gates() {
    static const TokenGame<GateRules> game("gates", BoardKind::Grid);
    return game;
}

std::vector<const Game*> everyGame() {
    std::vector<const Game*> all = games();
    all.insert(all.end(), {&chase(), &timedChase(), &gates()});
    return all;
}

}  // namespace gadgetry::test
