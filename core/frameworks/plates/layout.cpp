#include "core/frameworks/plates/layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/frameworks/plates/stamp.hpp"

namespace gadgetry::plates {
namespace {

constexpr int turnColumns = 2;

/// As many as let the maze be shown largest. One band reads best, so it may be a little smaller.
double bandsFor(double columns) {
    constexpr double screenAspect = 2.2;
    constexpr double bonusOfOneBand = 1.25;
    const auto heightNeeded = [columns](double bands) {
        return std::max(columns / bands / screenAspect, bands * foldPitch - 3);
    };
    double bands = 2;
    while (heightNeeded(bands + 1) < heightNeeded(bands)) {
        ++bands;
    }
    return heightNeeded(1) <= bonusOfOneBand * heightNeeded(bands) ? 1 : bands;
}

}  // namespace

const char* roleOf(Quantifier quantifier) {
    return quantifier == Quantifier::Exists ? "exists" : "forall";
}

PlatesLayout::PlatesLayout(const Formula& formula, const Kit& kit)
    : occurrences_(formula.names.size() + 1), literals_(formula.cnf()->size()) {
    const Cnf& cnf = *formula.cnf();
    std::map<Literal, int> seen;
    for (int clause = 0; clause < countOf(cnf); ++clause) {
        for (int place = 0; place < countOf(cnf[clause]); ++place) {
            const Literal literal = cnf[clause][place];
            literals_[clause].push_back({clause, place, literal, ++seen[literal]});
            occurrences_[literal.variable().value].push_back(literals_[clause].back());
        }
    }
    std::vector<int> widths;
    widths.reserve(formula.prefix.size() + cnf.size() + 1);
    for (const Binding& binding : formula.prefix) {
        const Gadget& gadget = kit.gadgetOf(roleOf(binding.quantifier));
        widths.push_back(SlotStamp(gadget, occurrences(binding.variable), false).width());
    }
    widths.insert(widths.end(), cnf.size(), kit.gadgetOf("clause").board.extent().width - 1);
    widths.push_back(turnColumns);
    fold(widths);
}

void PlatesLayout::fold(const std::vector<int>& widths) {
    const double total = std::accumulate(widths.begin(), widths.end(), 0.0);
    const double bands = bandsFor(total);
    const double goal = std::max(total / bands, static_cast<double>(std::ranges::max(widths)));
    Slot next;
    for (const int width : widths) {
        if (next.offset + width / 2.0 > goal && next.band + 1 < bands) {
            next = {next.band + 1, 0, 0};
        }
        next.width = width;
        slots_.push_back(next);
        next.offset += width;
        bandWidth_ = std::max(bandWidth_, next.offset);
    }
    // A bend needs two lanes with a wall between them and one outside.
    margin_ = next.band == 0 ? 2 : 4;
}

Extent PlatesLayout::extent() const {
    const int bands = slots_.back().band + 1;
    return {margin_ + bandWidth_ + (bands == 1 ? 1 : margin_),
            (bands - 1) * foldPitch + bandPitch + 1};
}

Cell PlatesLayout::cellOf(const Slot& slot, Cell local) const {
    return {margin_ + slot.offset + local.x, slot.band * foldPitch + local.y};
}

}  // namespace gadgetry::plates
