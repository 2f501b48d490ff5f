// A game and a reduction, from the installed headers alone.

#include <iostream>

#include <nlohmann/json.hpp>

#include "core/catalog.hpp"
#include "core/game/game_adapter.hpp"
#include "core/trace/chain.hpp"
#include "core/trace/construction.hpp"

using namespace gadgetry;

namespace {

/// The players take one or two matches from a row. Who cannot, loses.
class MatchRules {
public:
    static constexpr SearchKind search = SearchKind::AndOr;

    struct State {
        int left;
        Side side;
    };

    using Move = int;
    using Undo = State;

    explicit MatchRules(const Board& board)
        : start_{countOf(board.stacks()), static_cast<Side>(board.setting("to_move").value_or(0))} {
    }

    State initial() const { return start_; }

    static Side toMove(const State& state) { return state.side; }

    static Outcome outcome(const State& state) {
        return state.left == 0 ? winFor(opponent(state.side)) : Outcome::Open;
    }

    static void moves(const State& state, std::vector<Move>& moves) {
        for (int taken = 1; taken <= std::min(2, state.left); ++taken) {
            moves.push_back(taken);
        }
    }

    static Undo make(State& state, Move taken) {
        return std::exchange(state, {state.left - taken, opponent(state.side)});
    }

    static void undo(State& state, Move /*taken*/, const Undo& before) { state = before; }

    static void key(const State& state, Key& key) {
        appendToKey(key, 2 * state.left + static_cast<int>(state.side));
    }

    static std::string text(const State& /*state*/, Move taken) { return std::to_string(taken); }

    static std::vector<ElementId> clicks(const State& state, Move taken) {
        return {ElementId::of({state.left - taken, 0})};
    }

    static Message refusal(const State& /*state*/, std::string_view /*text*/) {
        return msg("matches", "Take one match or two.");
    }

    static void depict(const State& state, Move /*taken*/, const Undo& before, BoardEdit& edit) {
        for (int x = state.left; x < before.left; ++x) {
            edit.setStack(ElementId::of({x, 0}), {});
        }
        edit.setSetting("to_move", static_cast<int>(state.side));
    }

private:
    State start_;
};

Board rowOf(int matches, int side = 0) {
    Board board;
    board.setExtent({matches, 1});
    board.setSetting("to_move", side);
    for (int x = 0; x < matches; ++x) {
        board.setStack(ElementId::of({x, 0}), {Piece()});
    }
    return board;
}

class Matches final : public GameAdapter<MatchRules> {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = [] {
            Descriptor game;
            game.id = "matches";
            game.search = MatchRules::search;
            game.sides[0].id = "first";
            game.sides[1].id = "second";
            return game;
        }();
        return described;
    }

    Board read(const JsonView& position) const override {
        return rowOf(position.at("matches").integer(0, 1000), position.at("to_move").integer(0, 1));
    }

    void write(const Board& board, Json& position) const override {
        position = {{"matches", board.stacks().size()},
                    {"to_move", board.setting("to_move").value_or(0)}};
    }

    Board blank() const override { return rowOf(7); }

    Board sample(std::uint64_t seed) const override {
        return rowOf(1 + static_cast<int>(seed % 9));
    }

    std::vector<Diagnostic> validate(const Board& /*board*/) const override { return {}; }
};

/// A node for each number of matches, and an arrow for each move.
class ToGeography final : public Reduction {
public:
    Message name() const override { return msg("matches", "Geography"); }

    std::string targetGame() const override { return "geography"; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return {3 * std::ssize(source.stacks()) + 1};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        Construction construction(BoardKind::Graph, budget);
        const int matches = countOf(source.stacks());
        for (int left = 0; left <= matches; ++left) {
            construction.open({msg("matches", "%1 left").arg(left),
                               msg("matches", "Its arrows take one match or two.")});
            construction.as(msg("matches", "A position of the row"));
            const ElementId node = construction.addNode(
                {"n" + std::to_string(left), Point{left * 90.0, left % 2 * 90.0}});
            for (int taken = 1; taken <= std::min(2, left); ++taken) {
                construction.addEdge({node, ElementId::node(left - taken), true});
            }
            if (left == matches) {
                construction.put(findGame("geography")->descriptor().palette, node, Piece());
            }
            construction.close();
        }
        auto [board, trace] = construction.finish();
        return {std::move(board), std::move(trace)};
    }
};

}  // namespace

int main() {
    const Matches game;
    const Game& geography = *findGame("geography");
    for (int matches = 1; matches <= 4; ++matches) {
        Budget budget;
        const Board graph = ToGeography().build(rowOf(matches), {}, budget).board;
        std::cout << matches << ": "
                  << game.descriptor().resultId(game.solve(rowOf(matches), {}, budget)->outcome)
                  << ", "
                  << geography.descriptor().resultId(geography.solve(graph, {}, budget)->outcome)
                  << '\n';
    }
}
