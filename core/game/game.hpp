#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/board/palette.hpp"
#include "core/rules/match.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry {

enum class SearchKind : std::uint8_t {
    /// A puzzle.
    ShortestPath,
    /// Two players, and no position can repeat.
    AndOr,
    /// Two players, and endless play is a draw.
    BackwardInduction
};

/// Where a game's question stands: in L, or hard for one of the other classes. Of a game that
/// comes from a rule file nothing is claimed.
enum class Hardness : std::uint8_t { InL, NL, P, NP, SigmaTwo, PiTwo, PSpace, Unstated };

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
    Hardness hardness = Hardness::PSpace;
    /// Above 0 in a game that runs on a clock. Each move then takes a tick, and "pass" only waits.
    int tickMilliseconds = 0;
    /// In real time the avatar repeats its last step until it is turned or stopped by a wall.
    bool keepsGoing = false;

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

/// Whether a match keeps its board up to date. Checkers do without, to stay small and fast.
enum class Depiction : std::uint8_t { On, Off };

/// The move that a certificate's owner makes now, in a match that began where it holds.
using Replier = std::function<std::optional<std::string>(const Match& match)>;

class Workbench;

/// What every game has. It has no state, so any thread may use it.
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

    virtual Board blank() const = 0;
    /// A small valid position that depends on the seed alone.
    virtual Board sample(std::uint64_t seed) const = 0;
    virtual std::vector<Diagnostic> validate(const Board& board) const = 0;

    /// These fail on a board that has errors.
    virtual Result<std::unique_ptr<Match>> start(const Board& board, Depiction depiction) const = 0;
    virtual Result<Verdict> solve(const Board& board, SolveOptions options,
                                  Budget& budget) const = 0;
    Result<CheckReport> check(const Board& board, const Certificate& certificate,
                              Budget& budget) const;
    Replier replier(const Board& start,
                    const std::shared_ptr<const Certificate>& certificate) const;

    /// Null unless the game also derives from that interface of abilities.hpp.
    template <class Ability>
    const Ability* ability() const {
        return dynamic_cast<const Ability*>(this);
    }

    /// Null for a game whose gadgets cannot be checked.
    virtual const Workbench* workbench() const { return nullptr; }

    Status requireValid(const Board& board) const;

protected:
    /// For `solve`: refuses an invalid board, and makes a spent budget an unknown with its reason.
    Result<Verdict> solveBy(const std::function<Verdict()>& search, const Board& board,
                            Budget& budget) const;
};

}  // namespace gadgetry
