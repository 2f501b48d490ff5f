#pragma once

#include "core/explain/demonstration.hpp"
#include "core/trace/chain.hpp"

namespace gadgetry {

struct VariableValue {
    std::string name;
    Tint tint;
    bool value = false;

    bool operator==(const VariableValue&) const = default;
};

struct ExplanationLine {
    Message text;
    /// A line belongs to the last one before it that is less deep.
    int depth = 0;
    /// From the position explained. Those before `shownFrom` only lead up to what the line tells
    /// of.
    Line moves = {};
    int shownFrom = 0;
    /// Those moves, to draw.
    std::vector<PlayStep> steps = {};
    /// For a chapter of a solution: the values with which it passes the clauses.
    std::vector<VariableValue> values = {};
    /// The words are the source's, and no search of the board has confirmed them.
    bool isCarriedOver = false;

    /// With a note if it is carried over.
    Message labelled() const;
};

/// A verdict and its strategy in a few sentences.
struct Explanation {
    Outcome outcome = Outcome::Open;
    /// Of the verdict.
    Evidence evidence = Evidence::Search;
    /// The first gives the verdict, and the last says what it all rests on.
    std::vector<ExplanationLine> lines = {};
};

inline constexpr int mostExplanationLines = 12;

/// What there is to explain.
struct SolvedPosition {
    const Game* game = nullptr;
    /// The position, and the moves that have led to it from the drawing.
    Board board;
    Line after = {};
    /// What a search of that position has found. Open if there was none, or it ran out.
    Verdict verdict = {};
    std::shared_ptr<const Certificate> certificate = {};
    /// Set if the drawing is as a reduction built it.
    std::shared_ptr<const Chain> chain = {};
};

/// In the source's terms where there is a source whose answer carries over, and else in the game's.
/// Refuses (see `guarded`) when the budget is spent.
Explanation explainPosition(const SolvedPosition& position, Budget& budget);

/// The lines that have moves, each as a play of the position that they explain.
std::vector<Demonstration> playsOf(const Explanation& explanation, const Game& game,
                                   const Board& board);

/// Searches first, for a position that has no verdict yet. A board whose source can speak for it
/// gets a few seconds of that, at most a third of `seconds`, and is then explained by its source
/// alone.
Explanation searchAndExplain(SolvedPosition position, std::optional<double> seconds,
                             Budget& budget);

}  // namespace gadgetry
