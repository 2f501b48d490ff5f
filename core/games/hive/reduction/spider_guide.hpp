#pragma once

#include "core/games/hive/reduction/assembly.hpp"
#include "core/games/hive/reduction/formula_network.hpp"

namespace gadgetry::hive::layout {

/// Reads the Spiders' walks and the jumps along the passages as moves of the Formula Game. Any
/// other move leaves the construction.
class SpiderGuide final : public Guide {
public:
    SpiderGuide(const FormulaNetwork& plan, const Assembly& assembly);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    /// One Hive move.
    struct Hop {
        Cell from;
        Cell to;
        /// Empty if it stands for none.
        std::string sourceMove = {};
        /// The hops that may follow. None once the tester or a stop is reached.
        std::vector<int> next = {};
    };

    struct Progress {
        std::vector<int> open;
        Line source = {};
    };

    /// Appends the hops along some wires, each leading to the next.
    void addHops(const Assembly& assembly, const std::vector<Wire>& wires);
    /// Returns the Spider's two walks.
    std::vector<int> addQuantifier(const Assembly& assembly, int station, Literal ifTrue,
                                   int onward);
    static bool isMadeBy(const Hop& hop, const std::string& move);
    std::optional<Progress> replay(const Line& line) const;

    std::vector<Hop> hops_;
    std::vector<int> opening_;
};

}  // namespace gadgetry::hive::layout
