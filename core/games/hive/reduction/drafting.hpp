#pragma once

#include <vector>

#include "core/games/hive/reduction/assembly.hpp"

namespace gadgetry::hive::layout {

/// Something on the way from one part to the next.
struct Waypoint {
    enum class Kind : std::uint8_t {
        Turn,
        Gap,
        Switcher,
        /// Room for a switcher, which is used if the colour or the number of moves needs one.
        Spare
    };

    Kind kind = Kind::Spare;
    Cell at;
    /// After a turn.
    Heading onward = Heading::East;
    /// For what keeps the heading: whether it shifts the wire to its other side.
    bool mirrored = false;
    /// As in Assembly.
    bool isOfClause = false;
};

/// A part's port.
struct Terminal {
    int part = 0;
    int port = 0;
};

/// Puts parts down near given places. Gadgets shift their wires sideways a little, so along each
/// straight line one part keeps its place and the others give way.
class Drafting {
public:
    Drafting(const Network& network, const Stencils& stencils);

    /// `first` is the heading at its first port.
    void place(int station, Heading first, Cell at);
    void place(int station, Heading first, Cell at, Side entering);
    /// A part that is no station. Returns its index.
    int add(Device device, Heading first, Cell at, Side entering);

    /// Its place along its lines takes precedence over that of any other part.
    void pin(int part) { precedence_[part] = 0; }

    /// The same for the part that was last put there.
    void pinAt(Cell at);

    void lay(int passage, Terminal from, const std::vector<Waypoint>& way, Terminal to);
    /// For the wires of a quantifier's branch, which are no passage. True comes first.
    void layBranch(int quantifier, Terminal from, const std::vector<Waypoint>& way, Terminal to);

    /// As far as it has got, and not yet aligned.
    const Assembly& assembly() const { return assembly_; }

    Assembly finish();

private:
    void put(int part, const Stencil& stencil, Cell at, Side entering);
    void layWires(int list, Terminal from, const std::vector<Waypoint>& way, Terminal to,
                  int moves);
    /// How many of the spare places get a switcher.
    int sparesNeeded(Terminal from, const std::vector<Waypoint>& way, Terminal to, int moves) const;
    Cell cornerAt(Terminal terminal) const;
    void alignAlong(int Cell::* axis, int Cell::* across);

    const Network& network_;
    const Stencils& stencils_;
    Assembly assembly_;
    /// For each part: where it was asked to be, and who gives way to whom. The lowest stays.
    std::vector<Cell> places_;
    std::vector<int> precedence_;
    int partsPut_ = 0;
};

/// The corners of the box round a stencil's outline.
std::pair<Cell, Cell> boxOf(const Stencil& stencil);

}  // namespace gadgetry::hive::layout
