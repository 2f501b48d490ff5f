#pragma once

#include "core/logic/formula.hpp"
#include "core/trace/chain_play.hpp"

namespace gadgetry {

/// The formula whose variables a chain's explanations speak of: its first prenex one. Null if the
/// source is no quantified formula.
const Formula* spokenFormulaOf(const Chain& chain);

/// What the source's players are to do. Where it says nothing, they play their best.
struct SourceScript {
    /// For a formula: values of its own variables. They hold while no other value has been given.
    std::vector<Literal> values = {};
    /// For any other source: its first moves.
    Line moves = {};
};

/// Plays a reduced board as the construction has it, along a script.
class ScriptedPlay {
public:
    /// The chain's last stage must have a guide. Refuses (see `guarded`) if a move is illegal.
    ScriptedPlay(const std::shared_ptr<const Chain>& chain, const Line& after, Budget& budget);

    Match& target() { return play_.target(); }

    /// Reads the target's play. False if that has left the construction.
    bool mirror() { return play_.mirror(play_.target()); }

    /// As last read: the values of the formula's own variables, in the order of its prefix.
    std::vector<Literal> values() const;
    /// Whether, as last read, the source has done all that the script says.
    bool hasDone(const SourceScript& script) const;

    /// The next moves, not yet played. None where the construction knows no way on.
    Line next(const SourceScript& script);
    /// Plays them. False if there were none, or a puzzle is going round in circles.
    bool advance(const SourceScript& script);

    /// Whether, as last read, a second game on a formula is over, from which the board was built.
    bool isDecidedOnTheWay() const;

private:
    std::optional<std::string> wishOf(const SourceScript& script, const Match& anchor) const;

    ChainPlay play_;
    const Formula* formula_;
    Budget& budget_;
    /// Only to notice a circle, so a short hash will do.
    std::set<std::size_t> positionsMet_;
};

/// The values that a board of a formula's normal form gives the variables of the formula itself.
std::vector<Literal> ownValuesOn(const Board& board, const Formula& formula);

}  // namespace gadgetry
