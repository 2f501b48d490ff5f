#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/games/tumbleweed/rules/field.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::tumbleweed {

inline constexpr const char* passText = "pass";
inline constexpr const char* swapText = "swap";

/// "q,r".
std::string placementText(Cell cell);
std::optional<Cell> placementOf(std::string_view text);

/// In the set-up Red, as the host, places both first stones. White then passes to keep its colour,
/// or swaps: the stones change colours and White moves first, which is the same as changing seats.
class TumbleweedRules {
public:
    static constexpr SearchKind search = SearchKind::AndOr;
    static constexpr std::array hooks = {Hook::Label,    Hook::Status,  Hook::Prompt,
                                         Hook::Approach, Hook::Spelled, Hook::LegalMove,
                                         Hook::Perft,    Hook::Solve};

    struct Turn {
        Side side = Side::First;
        int passes = 0;
        SetUp setUp = SetUp::Over;
    };

    struct State {
        Field field;
        Turn turn;
    };

    /// Two spots in the wall round the board stand for the moves that place nothing.
    using Move = Spot;
    static constexpr Move pass = Spot(0);
    static constexpr Move swap = Spot(1);

    struct Undo {
        Stone replaced;
        Turn turn;
    };

    explicit TumbleweedRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& state) { return state.turn.side; }

    int score(const Field& field, Colour colour) const;
    /// Red's score less White's.
    int margin(const Field& field) const;
    Outcome outcome(const State& state) const;

    static void placements(const State& state, std::vector<Move>& moves);
    static void moves(const State& state, std::vector<Move>& moves);
    /// For a side whose choice changes nothing: a new cell if it can get one, and a pass only if it
    /// has no placement.
    static Move gainOrPass(const State& state);
    static Undo make(State& state, Move move);
    static void undo(State& state, Move move, const Undo& undo);
    static void key(const State& state, Key& key);
    static std::string text(const State& state, Move move);

    /// Also takes the cell names of the game's sites, such as H8.
    static std::string spelled(const State& state, std::string_view text);
    static std::optional<Move> legalMove(const State& state, std::string_view text);
    static Message refusal(const State& state, std::string_view text);
    static Message label(const State& state, Move move);
    static std::vector<ElementId> clicks(const State& state, Move move);
    static Result<Line> approach(const State& state, ElementId element);
    Message status(const State& state) const;
    /// What to do now, where the rules of ordinary play do not say it.
    Message prompt(const State& state) const;
    static void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit);

    /// Counts placements only, as other Tumbleweed programs do.
    std::optional<std::uint64_t> perft(const State& state, int depth, Budget& budget) const;
    Verdict solve(SolveOptions options, Budget& budget) const;

private:
    State initial_;
    bool controlScores_;
};

Outcome outcomeOfMargin(int margin);

}  // namespace gadgetry::tumbleweed
