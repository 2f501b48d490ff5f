#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/game/commitment.hpp"
#include "core/game/lens.hpp"
#include "core/game/match.hpp"
#include "core/game/record.hpp"
#include "core/game/verdict.hpp"

namespace gadgetry {

enum class SearchKind : std::uint8_t {
    /// A puzzle.
    ShortestPath,
    /// Two players, and no position can repeat.
    AndOr,
    /// Two players, and endless play is a draw.
    BackwardInduction
};

/// Where a game's question stands: in L, or hard for one of the other classes.
enum class Hardness : std::uint8_t { InL, NL, P, NP, PSpace };

enum class Control : std::uint8_t { Left, Up, Right, Down, Act, ActLeft, ActRight };

struct SideEntry {
    /// What the command line prints when this side wins.
    std::string id;
    Message name;
    /// The verdict, as a headline.
    Message wins;
    /// The end of a play.
    Message hasWon;
};

struct Descriptor {
    std::string id;
    Message name;
    Message summary;
    /// The rules in a few sentences.
    Message rules;
    /// What Solve asks.
    Message question;
    std::string citation;
    BoardKind board = BoardKind::Grid;
    SearchKind search = SearchKind::ShortestPath;
    std::array<SideEntry, 2> sides;
    Palette palette;
    /// Moves made from the keyboard. A game that has them marks no moves on the board.
    std::map<Control, std::string> controls = {};
    /// What a solution's cost counts, in the plural. Empty if all solutions cost the same.
    Message costUnit = {};
    /// For a puzzle whose goal is a position: the setting under which no position ends the play.
    std::string freePlaySetting = {};
    /// Another game whose files this one takes as they are, as Schaefer's game takes formulas.
    std::string readsFilesOf = {};
    Hardness hardness = Hardness::PSpace;
    /// Above 0 in a game that runs on a clock. Each move then takes a tick, and "pass" only waits.
    int tickMilliseconds = 0;

    bool isPuzzle() const { return search == SearchKind::ShortestPath; }

    const SideEntry& side(Side which) const { return sides[which == Side::First ? 0 : 1]; }

    std::string resultId(Outcome outcome) const;
    Message headline(Outcome outcome) const;
};

enum class Severity : std::uint8_t { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Message text;
    std::vector<ElementId> elements = {};
};

/// A kind of file other than our own documents.
struct FileFormat {
    Message name;
    std::vector<std::string> extensions;
    /// `index` picks one position in a file of several.
    std::function<Result<Board>(std::string_view text, int index, Warnings& warnings)> read = {};
    /// Takes any board of the reading game's kind.
    std::function<Result<std::string>(const Board& board, Warnings& warnings)> write = {};
    /// In place of those two, for a format that holds moves. These refuse (see `guarded`).
    std::function<Record(std::string_view text, Reading reading, Warnings& warnings)> readRecord =
        {};
    std::function<std::string(const Record& record)> writeRecord = {};
    /// Whether pasted text is meant to be in this format.
    std::function<bool(std::string_view text)> recognises = {};
    /// Its files say their own encoding, so the reader gets their bytes. All others are UTF-8.
    bool declaresEncoding = false;
};

/// Whether a match keeps its board up to date. Checkers do without, to stay small and fast.
enum class Depiction : std::uint8_t { On, Off };

/// The move that a certificate's owner makes now, in a match that began where it holds.
using Replier = std::function<std::optional<std::string>(const Match& match)>;

using MoveMarked = std::function<void(const std::string& move, Outcome outcome)>;

/// A move that looks good. It proves nothing.
struct Estimate {
    std::string move;
    /// How many plies the search looked ahead.
    int depth = 0;
};

class Workbench;

/// A game as the application sees it. It has no state, so any thread may use it.
class Game {
public:
    virtual ~Game() = default;

    virtual const Descriptor& descriptor() const = 0;

    /// Reads a document's "position", inside `guarded`. Whatever the editor can draw must read
    /// back, so a board that reads may still have errors under `validate`.
    virtual Board read(const JsonView& position) const = 0;
    virtual void write(const Board& board, Json& position) const = 0;

    /// The part of a position that describes an element, to give a problem its line.
    virtual JsonView whereIs(const JsonView& position, ElementId /*element*/) const {
        return position;
    }

    virtual std::vector<FileFormat> formats() const { return {}; }

    virtual Board blank() const = 0;
    /// A small valid position that depends on the seed alone.
    virtual Board sample(std::uint64_t seed) const = 0;
    /// Makes another game's board, of the same kind, into one of this game.
    virtual Board adopt(const Board& foreign) const;
    virtual std::vector<Diagnostic> validate(const Board& board) const = 0;

    /// These fail on a board that has errors.
    virtual Result<std::unique_ptr<Match>> start(const Board& board, Depiction depiction) const = 0;
    virtual Result<Verdict> solve(const Board& board, SolveOptions options,
                                  Budget& budget) const = 0;
    virtual Result<CheckReport> check(const Board& board, const Certificate& certificate,
                                      Budget& budget) const;

    virtual Replier replier(const Board& start,
                            std::shared_ptr<const Certificate> certificate) const;

    /// Solves the position after each move on offer, and reports each as it is settled. The moves
    /// share the time in growing slices, so a hard one does not hold up the easy ones.
    virtual void markMoves(const Board& board, Budget& budget, const MoveMarked& marked) const;

    /// Whether `estimate` plays such a board decently.
    virtual bool estimates(const Board& /*board*/) const { return false; }

    /// Thinks until the budget is spent. The board must be valid, and the game open.
    virtual Estimate estimate(const Board& board, Budget& budget) const;

    virtual std::vector<Lens> lenses() const { return {}; }

    /// The strategies that a restricted player can commit to.
    virtual std::vector<Policy> policies() const { return {}; }

    virtual int costOf(std::string_view /*move*/) const { return 1; }

    /// Boards that are one step simpler, for shrinking a counterexample. They may have errors.
    virtual std::vector<Board> simplerThan(const Board& board) const;

    /// For a game with free play: makes a position that such play has reached the board's goal.
    virtual void aimAt(BoardEdit& /*edit*/, const Board& /*goal*/) const {}

    /// Null for a game whose gadgets cannot be checked.
    virtual const Workbench* workbench() const { return nullptr; }

    std::int64_t totalCost(const Line& moves) const;
    Status requireValid(const Board& board) const;

protected:
    /// For `solve`: refuses an invalid board, and makes a spent budget an unknown with its reason.
    Result<Verdict> solveBy(const std::function<Verdict()>& search, const Board& board,
                            Budget& budget) const;
};

}  // namespace gadgetry
