#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/game/abilities.hpp"
#include "core/trace/trace.hpp"
#include "core/trace/variation.hpp"

namespace gadgetry {

/// The source's best move in some position, and who wins there.
struct Advice {
    std::string move;
    Outcome outcome = Outcome::Open;
};

/// Asks about the source position after these moves. Nothing comes back if it cannot be told.
using Adviser = std::function<std::optional<Advice>(const Line& sourceLine)>;

/// Where a play stands in the proof's protocol.
struct Commentary {
    Message text;
    /// Where the last move threatens to go on, and the replies that save.
    std::vector<ElementId> threats = {};
    std::vector<ElementId> replies = {};
};

/// Translates play between a reduction's source and its target.
class Guide {
public:
    virtual ~Guide() = default;

    /// The source moves that the target's play stands for; nothing once it has left the
    /// construction.
    virtual std::optional<Line> read(const Match& target) const = 0;

    /// The next target moves that do what the adviser says; none if there is no such way on.
    /// The match is left as it was.
    virtual Line follow(Match& target, const Adviser& adviser) const = 0;

    /// Whether the source's move number `ply`, from 0, has a counterpart in the target.
    virtual bool translates(int /*ply*/) const { return true; }

    /// Whether `follow` also knows what to do once play has left the construction.
    virtual bool punishes() const { return false; }

    virtual std::optional<Commentary> comment(const Match& /*target*/) const {
        return std::nullopt;
    }

    /// For a reduction to a game with a restricted player: that side, and the strategy that the
    /// proof has it commit to. Finding it solves the source, and refuses (see `guarded`) if the
    /// budget runs out.
    virtual std::optional<Side> restrictedSide() const { return std::nullopt; }

    virtual std::shared_ptr<const Commitment> shortStrategy(Budget& /*budget*/) const {
        return nullptr;
    }
};

/// Some of the first player's turns in a row, and the gadget that owns them.
struct TurnSpan {
    Message label;
    Message help;
    int turns = 1;
    Tint tint = {};
    bool free = false;
};

/// Regions of a board that count only by their size.
struct Weight {
    std::string label;
    /// What they are for, in a few words.
    Message meaning;
    /// How many there are, and the cells of each.
    int count = 1;
    std::int64_t cells = 0;
};

struct Stage {
    Board board;
    Trace trace;
    /// Absent between two formulas, which share their variables instead.
    std::shared_ptr<const Guide> guide = {};
    /// From the first turn on, where the construction hands out the turns.
    std::vector<TurnSpan> ruler = {};
    /// What must be said of the result wherever it is shown.
    Message notice = {};
    /// Why the source's answer says nothing about this board, if a parameter has broken the proof.
    Message flaw = {};
    /// Where play happens, if the rest of the board is only weights.
    std::optional<Area> subject = {};
    std::vector<Weight> weights = {};
    /// How to read the wires of its schematic. Later stages that say nothing keep it.
    Message key = {};
};

/// What a reduction would build, known before it does.
struct Size {
    /// Cells, nodes and edges, or literals.
    std::int64_t elements = 0;
    Message description = {};
    /// Large enough that the user should be asked first.
    bool large = false;
};

/// For a reduction that builds a graph. Refuses (see `guarded`) past the limits.
Size graphSize(std::int64_t nodes, std::int64_t edges);

/// A pure function from one game's boards to another's, which keeps the winner.
class Reduction {
public:
    virtual ~Reduction() = default;

    /// What its result is called.
    virtual Message name() const = 0;
    virtual std::string targetGame() const = 0;

    /// False if the source already has the form that this would give it.
    virtual bool needed(const Board& /*source*/) const { return true; }

    /// What can be varied: numbers, and the gadgets of its kit, which is null if it has none.
    virtual std::vector<SettingEntry> parameters() const { return {}; }

    virtual const Kit* kit() const { return nullptr; }

    /// These three refuse past a limit, so call them inside `guarded`.
    /// Why a valid board is still none that this can start from.
    virtual std::optional<Diagnostic> objection(const Board& /*source*/, Budget& /*budget*/) const {
        return std::nullopt;
    }

    /// An upper bound.
    virtual Size measure(const Board& source, const Variation& variation, Budget& budget) const = 0;
    virtual Stage build(const Board& source, const Variation& variation, Budget& budget) const = 0;
};

}  // namespace gadgetry
