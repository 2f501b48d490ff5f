#include "core/games/puzzle_bobble/reduction/fuse_layout.hpp"

#include <algorithm>
#include <array>

namespace gadgetry::bobble {
namespace {

/// A clause's sheath rises this far above its last fuse, and no further.
constexpr int rowsPerLeg = 10;
/// The stone under the next fuse must not touch that sheath, or it would never fall.
constexpr int rowsForShield = 2;
/// The burning front is level again after so many rows.
constexpr int rowsBeforeLegs = 4;
/// For the anchor, the shield, and the next variable's bubbles.
constexpr int rowsBetweenTrunks = 7;

struct Branch {
    /// Upwards: combs that end here, innermost first; one that goes on; those that begin here,
    /// outermost first.
    std::pair<int, int> order;
    int comb;
    int leg;
};

}  // namespace

FuseLayout::FuseLayout(const Formula& formula, Fuses fuses)
    : combs(combsOf(*formula.cnf(), formula.prefix).value_or(std::vector<Comb>())) {
    std::vector<std::array<std::vector<Branch>, 2>> branches(formula.prefix.size());
    for (int index = 0; index < countOf(combs); ++index) {
        const Comb& comb = combs[index];
        legRows.emplace_back(comb.legs.size());
        for (int leg = 0; leg < countOf(comb.legs); ++leg) {
            const bool ends = leg + 1 == countOf(comb.legs);
            const std::pair order = ends ? std::pair(0, index) : std::pair(leg > 0 ? 1 : 2, -index);
            branches[comb.legs[leg].rank][comb.onTheRight ? 1 : 0].push_back({order, index, leg});
        }
        constexpr int wireAndHub = 16;
        reach = std::max(reach, fuseEnd(comb) + wireAndHub);
    }
    reach = std::max(reach, trunkRadius);
    for (auto& sides : branches) {
        Trunk trunk{height, height + rowsBeforeLegs + 1};
        for (std::vector<Branch>& side : sides) {
            std::ranges::sort(side, {}, &Branch::order);
            int row = trunk.bottom + rowsBeforeLegs;
            for (const Branch& branch : side) {
                legRows[branch.comb][branch.leg] = row;
                trunk.top = std::max(trunk.top, row + 3);
                const bool ends = branch.leg + 1 == countOf(combs[branch.comb].legs);
                row += rowsPerLeg + (ends && fuses == Fuses::Shielded ? rowsForShield : 0);
            }
        }
        trunks.push_back(trunk);
        height = trunk.top + rowsBetweenTrunks;
    }
}

}  // namespace gadgetry::bobble
