#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/game/commitment.hpp"
#include "core/game/file_format.hpp"
#include "core/game/game.hpp"
#include "core/game/lens.hpp"

/// What only some games can do. A game that can derives from the interface too, and callers ask
/// `Game::ability`. Where all games have a default, a function below the interface gives it.
namespace gadgetry {

/// Reads or writes other programs' files.
class FileExchange {
public:
    virtual ~FileExchange() = default;
    virtual std::vector<FileFormat> formats() const = 0;
};

std::vector<FileFormat> formatsOf(const Game& game);

/// Makes more of another game's board, of the same kind, than to clear it of pieces.
class BoardImport {
public:
    virtual ~BoardImport() = default;
    virtual Board adopt(const Board& foreign) const = 0;
};

Board withoutPieces(const Board& board);
Board adoptBoard(const Game& game, const Board& foreign);

/// Takes another game's files as they are, as Schaefer's game takes formulas.
class BorrowedFiles {
public:
    virtual ~BorrowedFiles() = default;
    virtual std::string readsFilesOf() const = 0;
};

bool readsFilesOf(const Game& game, std::string_view otherGame);

/// A move that looks good. It proves nothing.
struct Estimate {
    std::string move;
    /// How many plies the search looked ahead.
    int depth = 0;
};

/// Plays positions that it cannot solve.
class Estimation {
public:
    virtual ~Estimation() = default;
    /// Whether `estimate` plays such a board decently.
    virtual bool estimates(const Board& board) const = 0;
    /// Thinks until the budget is spent. The board must be valid, and the game open.
    virtual Estimate estimate(const Board& board, Budget& budget) const = 0;
};

bool canEstimate(const Game& game, const Board& board);

/// Has ways of looking at a position.
class Lenses {
public:
    virtual ~Lenses() = default;
    virtual std::vector<Lens> lenses() const = 0;
};

std::vector<Lens> lensesOf(const Game& game);

/// Has strategies that a restricted player can commit to.
class Policies {
public:
    virtual ~Policies() = default;
    virtual std::vector<Policy> policies() const = 0;
};

std::vector<Policy> policiesOf(const Game& game);

/// Its moves do not all cost 1.
class MoveCosts {
public:
    virtual ~MoveCosts() = default;
    virtual int costOf(std::string_view move) const = 0;
};

std::int64_t totalCost(const Game& game, const Line& moves);

/// Its players write many moves as one word.
class MoveStrings {
public:
    virtual ~MoveStrings() = default;
    /// The word alone, if it is no such string.
    virtual Line movesIn(std::string_view word) const = 0;
};

using MoveMarked = std::function<void(const std::string& move, Outcome outcome)>;

/// Settles all the moves of a position faster than by solving after each. See `markMoves`.
class MoveMarking {
public:
    virtual ~MoveMarking() = default;
    virtual void markMoves(const Board& board, Budget& budget, const MoveMarked& marked) const = 0;
};

/// Shrinks a counterexample by more than leaving out a node or an edge.
class Simplification {
public:
    virtual ~Simplification() = default;
    /// Boards that are one step simpler. They may have errors.
    virtual std::vector<Board> simplerThan(const Board& board) const = 0;
};

std::vector<Board> withOneElementLess(const Board& board);
std::vector<Board> simplerBoards(const Game& game, const Board& board);

/// A puzzle whose goal is a position, which the user can set by playing to it.
class FreePlay {
public:
    virtual ~FreePlay() = default;
    /// The setting under which no position ends the play.
    virtual std::string freePlaySetting() const = 0;
    /// Makes a position that such play has reached the board's goal.
    virtual void aimAt(BoardEdit& edit, const Board& goal) const = 0;
};

/// Follows a play, and writes its moves as the game's players do. Every move must be legal.
class Notation {
public:
    virtual ~Notation() = default;
    /// For a move that could be made now.
    virtual std::string write(const std::string& move) const = 0;
    virtual void play(const std::string& move) = 0;
    virtual void undo() = 0;
    /// The number in the name of each top piece that has one.
    virtual std::map<ElementId, int> pieceNumbers() const = 0;
};

/// Its players name their pieces.
class NamedPieces {
public:
    virtual ~NamedPieces() = default;
    /// Null if that valid position has more pieces than there are names.
    virtual std::unique_ptr<Notation> notationFrom(const Board& start) const = 0;
};

/// Has more to a position than its board, which must keep in step with what is drawn.
class MidGameDrawing {
public:
    virtual ~MidGameDrawing() = default;
    /// The edit's board shows the patch already.
    virtual void followDrawing(const Patch& drawn, BoardEdit& edit) const = 0;
};

/// Checks and plays certificates other than solutions and strategy graphs.
class ProofChecking {
public:
    virtual ~ProofChecking() = default;
    /// The other two get only such certificates.
    virtual bool understands(const Certificate& certificate) const = 0;
    /// Refuses (see `guarded`) a board that has errors.
    virtual CheckReport checkProof(const Board& board, const Certificate& certificate,
                                   Budget& budget) const = 0;

    /// Only for those that are playable.
    virtual Replier playProof(const Board& /*start*/,
                              const std::shared_ptr<const Certificate>& /*certificate*/) const {
        return {};
    }
};

/// Has a kind of certificate of its own in files.
class ProofFormat {
public:
    virtual ~ProofFormat() = default;
    /// The value of the key "kind".
    virtual std::string proofKind() const = 0;
    /// Inside `guarded`.
    virtual std::shared_ptr<const GameProof> readProof(const JsonView& object) const = 0;
};

}  // namespace gadgetry
