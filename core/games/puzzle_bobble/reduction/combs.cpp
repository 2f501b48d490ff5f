#include "core/games/puzzle_bobble/reduction/combs.hpp"

#include <algorithm>
#include <map>

namespace gadgetry::bobble {
namespace {

std::optional<Comb> combOf(const Cnf& cnf, int clause, const std::map<Variable, int>& ranks) {
    std::map<int, Comb::Leg> legs;
    for (int place = 0; place < countOf(cnf[clause]); ++place) {
        const Literal literal = cnf[clause][place];
        const Comb::Leg leg{ranks.at(literal.variable()), place, literal.positive()};
        if (legs.try_emplace(leg.rank, leg).first->second.positive != leg.positive) {
            return std::nullopt;
        }
    }
    Comb comb{clause, {}};
    for (const auto& [rank, leg] : legs) {
        comb.legs.push_back(leg);
    }
    return legs.empty() ? std::nullopt : std::optional(comb);
}

bool liesWithin(const Comb& inner, const Comb& outer) {
    const auto spansIt = [&](const Comb::Leg& low, const Comb::Leg& high) {
        return low.rank <= inner.legs.front().rank && inner.legs.back().rank <= high.rank;
    };
    return std::ranges::adjacent_find(outer.legs, spansIt) != outer.legs.end();
}

bool wouldCross(const Comb& one, const Comb& other) {
    const bool areApart = one.legs.back().rank <= other.legs.front().rank ||
                          other.legs.back().rank <= one.legs.front().rank;
    return !areApart && !liesWithin(one, other) && !liesWithin(other, one);
}

/// Combs that would cross must be on different sides. The rest alternate, for balance.
bool chooseSides(std::vector<Comb>& combs) {
    std::vector<bool> placed(combs.size());
    for (std::size_t first = 0; first < combs.size(); ++first) {
        std::vector<std::size_t> pending;
        if (!placed[first]) {
            combs[first].onTheRight = first % 2 == 1;
            placed[first] = true;
            pending.push_back(first);
        }
        while (!pending.empty()) {
            const Comb& comb = combs[pending.back()];
            pending.pop_back();
            for (std::size_t other = 0; other < combs.size(); ++other) {
                if (&combs[other] == &comb || !wouldCross(comb, combs[other])) {
                    continue;
                }
                if (!placed[other]) {
                    combs[other].onTheRight = !comb.onTheRight;
                    placed[other] = true;
                    pending.push_back(other);
                } else if (combs[other].onTheRight == comb.onTheRight) {
                    return false;
                }
            }
        }
    }
    return true;
}

}  // namespace

std::optional<std::vector<Comb>> combsOf(const Cnf& cnf, const std::vector<Binding>& order) {
    std::map<Variable, int> ranks;
    for (const Binding& binding : order) {
        ranks.emplace(binding.variable, countOf(ranks));
    }
    std::vector<Comb> combs;
    for (int clause = 0; clause < countOf(cnf); ++clause) {
        if (std::optional<Comb> comb = combOf(cnf, clause, ranks)) {
            combs.push_back(std::move(*comb));
        }
    }
    // Of two with the same ends, only the one without a leg between can be outside.
    std::ranges::stable_sort(
        combs, {}, [](const Comb& comb) { return std::pair(comb.span(), -countOf(comb.legs)); });
    if (!chooseSides(combs)) {
        return std::nullopt;
    }
    for (auto outer = combs.begin(); outer != combs.end(); ++outer) {
        for (auto inner = combs.begin(); inner != outer; ++inner) {
            if (inner->onTheRight == outer->onTheRight && liesWithin(*inner, *outer)) {
                outer->depth = std::max(outer->depth, inner->depth + 1);
            }
        }
    }
    return combs;
}

}  // namespace gadgetry::bobble
