#include "core/games/hive/reduction/branches.hpp"

namespace gadgetry::hive::layout {

Wire addBranches(Assembly& assembly, int quantifier, Heading heading, const Stencils& stencils) {
    const Part origin = assembly.parts[quantifier];
    const auto add = [&](const Stencil& stencil, int place, Side entering) {
        const int ahead = 3 * stencilReach * place;
        const Cell offset{stepOf(heading).x * ahead, stepOf(heading).y * ahead};
        assembly.parts.push_back({&stencil, origin.at + offset, entering});
        return countOf(assembly.parts) - 1;
    };
    // Mirrored, both shift their wire away from the other branch.
    const Side leaving = origin.entering;
    const int switcher = add(stencils.get(Device::Switcher, heading, true), 1, leaving);
    const int gap = add(stencils.get(Device::Gap, heading, true), 2, opponent(leaving));
    const int turn = add(stencils.get(Device::Turn60, heading), 3, leaving);
    const int join = add(stencils.get(Device::Join, gentleTurn(heading)), 3, opponent(leaving));

    const int ifFalse = countOf(origin.stencil->ways) - 1;
    assembly.branches[quantifier] = countOf(assembly.wires);
    assembly.wires.push_back(
        {{quantifier, ifFalse - 1, switcher, 0}, {switcher, 1, gap, 0}, {gap, 1, join, 1}});
    assembly.wires.push_back({{quantifier, ifFalse, turn, 0}, {turn, 1, join, 0}});
    return {join, 2};
}

}  // namespace gadgetry::hive::layout
