#include "core/games/spiders/reduction/web_plan.hpp"

#include <set>

#include "core/base/text.hpp"

namespace gadgetry::spiders {

WebPlan::WebPlan(const Formula& dnf) : prefix(dnf.prefix) {
    if (prefix.empty()) {
        prefix.push_back({Quantifier::Forall, Variable(0)});
    }
    std::map<Variable, int> rowOf;
    for (const Binding& binding : prefix) {
        rowOf.emplace(binding.variable, countOf(rowOf));
    }
    for (const Term& term : termsOf(dnf).value_or(Terms())) {
        std::vector<Leg>& own = legs.emplace_back();
        std::set<Literal> seen;
        for (int place = 0; place < countOf(term); ++place) {
            if (seen.insert(term[place]).second) {
                own.push_back(
                    {laneOf(rowOf.at(term[place].variable()), !term[place].positive()), place});
            }
        }
    }
    if (legs.empty()) {
        legs.push_back({{laneOf(0, true)}, {laneOf(0, false)}});
    }
}

std::vector<int> WebPlan::deadlines(WebTiming timing) const {
    std::vector<int> turns;
    for (int after = 1; after <= 2 * terms(); ++after) {
        if (after == 2 * terms() - 1 || (timing == WebTiming::PlainPaths && after % 2 == 0)) {
            turns.push_back(3 * rows() + after);
        }
    }
    return turns;
}

std::int64_t WebPlan::threadCount(WebTiming timing) const {
    std::int64_t threads = std::int64_t{4} * rows() * terms() * pieces();
    for (int row = 0; row < rows(); ++row) {
        threads +=
            3 * row + 2 * roadLength(row) + (prefix[row].quantifier == Quantifier::Exists ? 7 : 5);
    }
    for (const std::vector<Leg>& own : legs) {
        threads += countOf(own) + 1;
    }
    for (const int deadline : deadlines(timing)) {
        threads += deadline;
    }
    return threads + (timing == WebTiming::Clock ? 3 * rows() + 4 * terms() - 2 : 0);
}

std::int64_t WebPlan::elementCount() const {
    std::int64_t elements =
        std::int64_t{2} * rows() * terms() * terms() + std::int64_t{18} * rows() + 4;
    for (const std::vector<Leg>& own : legs) {
        elements += countOf(own) + 7;
    }
    return elements;
}

std::string termText(const Formula& formula, const Term& term) {
    constexpr std::size_t mostShown = 6;
    std::vector<std::string> names;
    for (std::size_t place = 0; place < std::min(term.size(), mostShown + 1); ++place) {
        names.push_back(place == mostShown ? "…" : formula.name(term[place]));
    }
    return term.empty() ? "⊤" : joined(names, " ∧ ");
}

}  // namespace gadgetry::spiders
