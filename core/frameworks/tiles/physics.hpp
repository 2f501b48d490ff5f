#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/board/edit/grid_edits.hpp"
#include "core/game/game.hpp"

/// What the puzzles on tiles share. A game supplies its Physics and a legend for its files, and
/// gets play, search, documents and a workbench in the lab.
namespace gadgetry::tiles {

/// What a cell that can change holds now. Each game gives the numbers its own meaning.
using Code = char;

/// Something that moves by itself. The variant of its piece holds all that it remembers.
struct Actor {
    Cell at;
    PieceKind kind;
    int variant = 0;

    bool operator==(const Actor&) const = default;
};

inline constexpr int mostActors = 2000;

struct State {
    Cell avatar;
    /// The variant of the avatar's piece.
    int pose = 0;
    /// A number that play uses up.
    int stock = 0;
    /// One for each cell that can change.
    std::string codes;
    /// After each move they are sorted as a page is read, so equal boards have equal states.
    std::vector<Actor> actors = {};
    /// Clocks and other numbers, each of them a setting of the board.
    std::vector<int> counters = {};
};

struct Move {
    int action = 0;
    /// For a move that is not the avatar's.
    Cell at = {};

    bool operator==(const Move&) const = default;
};

struct Undo {
    Cell avatar;
    int pose = 0;
    int stock = 0;
    std::vector<std::pair<Cell, Code>> overwritten;
    std::vector<Actor> actors = {};
    std::vector<int> counters = {};
};

void appendKey(const State& state, Key& key);
State stateOf(std::string_view key);

/// Puts the piece in its layer, beside any others of its kind.
void joinCrowd(BoardEdit& edit, const Palette& palette, ElementId element, Piece piece);

/// The verdict for a solution that was not searched for by its cost.
Verdict solvedBy(Line line, SolveOptions options, Message basis);

/// The rules of one level.
class Physics {
public:
    virtual ~Physics() = default;

    const Board& board() const { return board_; }

    const State& initial() const { return initial_; }

    bool isWall(Cell cell) const { return board_.ground(cell) == GroundKind(0); }

    bool canChange(Cell cell) const { return slotOf(cell) >= 0; }

    /// 0 for a cell that cannot change.
    Code at(const State& state, Cell cell) const {
        const int slot = slotOf(cell);
        return slot < 0 ? Code(0) : state.codes[slot];
    }

    void set(State& state, Cell cell, Code code) const { state.codes[slotOf(cell)] = code; }

    /// The cells that can change, in the order of their codes.
    const std::vector<Cell>& changingCells() const { return changing_; }

    Undo make(State& state, Move move) const;
    void undo(State& state, const Undo& undo) const;
    void depict(const State& state, const Undo& undo, BoardEdit& edit) const;

    /// A level in which no move is left is lost.
    virtual bool isSolved(const State& state) const = 0;
    virtual std::vector<Move> moves(const State& state) const = 0;

    /// Whether the avatar has lost its life.
    virtual bool isDead(const State& /*state*/) const { return false; }

    virtual std::string text(Move move) const = 0;
    virtual Message label(Move move) const = 0;
    virtual std::vector<ElementId> clicks(const State& state, Move move) const = 0;
    virtual Message refusal(const State& state, std::string_view text) const = 0;

    virtual Message status(const State& /*state*/) const { return {}; }

    virtual Result<Line> approach(const State& state, Cell cell) const;

    virtual bool drafts() const { return false; }

    virtual Result<Draft> draft(const State& /*state*/,
                                const std::vector<ElementId>& /*clicks*/) const {
        return Draft();
    }

    /// Unless a game knows better, this searches move by move.
    virtual Verdict solve(SolveOptions options, Budget& budget) const;

    /// Nothing for an illegal move.
    std::optional<Move> moveCalled(const State& state, std::string_view text) const;
    /// The same for a move that is known to be legal, which is quicker.
    Move moveSpelled(const State& state, std::string_view text) const;

protected:
    /// A move in the making.
    class Turn {
    public:
        Turn(const Physics& physics, State& changed, Undo& undo)
            : state(changed), physics_(physics), undo_(undo) {}

        Code at(Cell cell) const { return physics_.at(state, cell); }

        void set(Cell cell, Code code);

        State& state;

    private:
        const Physics& physics_;
        Undo& undo_;
    };

    /// No cell outside the box can change.
    Physics(Board board, const Palette& palette, CellBox box);

    const Palette& palette() const { return palette_; }

    /// These set up the initial state.
    void track(Cell cell, Code code);
    void trackAvatar(PieceKind kind);
    void trackStock(const std::string& setting);
    /// Every piece of that kind becomes an actor.
    void trackActors(PieceKind kind);
    /// Adds a counter. It is 0 while the setting is unset.
    void trackCounter(const std::string& setting);

    /// For a stock that follows from the cells, and so is not written on the board.
    void countInStock(int count) { initial_.stock = count; }

    virtual void apply(Turn& turn, Move move) const = 0;
    virtual void depictCell(BoardEdit& edit, Cell cell, Code code) const = 0;

    /// For `depictCell`: keeps the piece's name and wires.
    void setVariant(BoardEdit& edit, Cell cell, PieceKind kind, int variant) const;

private:
    std::size_t indexInBox(Cell cell) const {
        return static_cast<std::size_t>(cell.y - box_.corner.y) * box_.extent.width +
               (cell.x - box_.corner.x);
    }

    int slotOf(Cell cell) const { return box_.contains(cell) ? slots_[indexInBox(cell)] : -1; }

    void depictActors(const State& state, const Undo& undo, BoardEdit& edit) const;

    Board board_;
    const Palette& palette_;
    CellBox box_;
    std::vector<int> slots_;
    std::vector<Cell> changing_;
    std::optional<PieceKind> avatar_;
    std::string stockSetting_;
    std::vector<std::string> counterSettings_;
    State initial_;
};

}  // namespace gadgetry::tiles
