#include "core/search/composition.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/check/coarsening_check.hpp"
#include "core/check/region_check.hpp"
#include "core/search/coarsening.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

/// Each role has one step, so an event leads to one state.
Automata randomAutomata(int seed) {
    constexpr int states = 3;
    Random random(seed);
    Automata automata;
    for (int part = random.between(2, 6); part > 0; --part) {
        automata.parts.push_back({{random.oneIn(2), random.oneIn(2), true}});
    }
    for (int event = 6 * countOf(automata.parts); event > 0; --event) {
        std::set<int> parts;
        for (int role = random.between(1, 3); role > 0; --role) {
            parts.insert(random.below(countOf(automata.parts)));
        }
        automata.events.emplace_back();
        for (const int part : parts) {
            automata.events.back().push_back(
                {RegionId(part),
                 {{LocalState(random.below(states)), LocalState(random.below(states))}}});
        }
    }
    return automata;
}

using WholeState = std::vector<LocalState>;

std::optional<WholeState> afterEvent(WholeState state, const std::vector<Automata::Role>& event) {
    for (const Automata::Role& role : event) {
        if (std::exchange(state[role.part.value], role.steps[0].second) != role.steps[0].first) {
            return std::nullopt;
        }
    }
    return state;
}

bool isWholeGoal(const Automata& automata, const WholeState& state) {
    return std::ranges::equal(
        automata.parts, state,
        [](const Automata::Part& part, LocalState own) { return part.isGoal[own.value]; });
}

bool isNaivelySolvable(const Automata& automata) {
    std::vector<WholeState> found = {WholeState(automata.parts.size())};
    std::set<WholeState> met = {found[0]};
    for (std::size_t next = 0; next < found.size(); ++next) {
        if (isWholeGoal(automata, found[next])) {
            return true;
        }
        for (const auto& event : automata.events) {
            if (const auto after = afterEvent(found[next], event);
                after && met.insert(*after).second) {
                found.push_back(*after);
            }
        }
    }
    return false;
}

Composition composed(const Automata& automata) {
    Budget unlimited;
    std::optional<Composition> whole = Composition::of(automata, unlimited);
    if (!whole) {
        throw std::runtime_error("the regions grew too large");
    }
    return std::move(*whole);
}

bool passesRegionCheck(const Automata& automata, const RegionProof& proof) {
    Budget unlimited;
    return static_cast<bool>(guarded([&] {
        checkRegions(automata, proof, unlimited);
        return Done{};
    }));
}

TEST(Composition, AgreesWithANaiveSearchAndItsAnswersCheck) {
    Budget unlimited;
    int solvable = 0;
    for (int seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Automata automata = randomAutomata(seed);
        const Composition whole = composed(automata);
        ASSERT_EQ(whole.isSolvable(), isNaivelySolvable(automata));
        if (!whole.isSolvable()) {
            ASSERT_TRUE(passesRegionCheck(automata, whole.proof()));
            continue;
        }
        WholeState state(automata.parts.size());
        for (const JointEventId event : whole.solution(unlimited)) {
            state = afterEvent(state, automata.events[event.value]).value_or(WholeState());
            ASSERT_FALSE(state.empty());
        }
        ASSERT_TRUE(isWholeGoal(automata, state));
        ++solvable;
    }
    EXPECT_THAT(solvable, testing::AllOf(testing::Gt(80), testing::Lt(320)));
}

TEST(RegionChecker, RejectsAProofOnceOneMoreEventSolvesThePuzzle) {
    int tried = 0;
    for (int seed = 0; seed < 400; ++seed) {
        Automata automata = randomAutomata(seed);
        const Composition whole = composed(automata);
        if (whole.isSolvable()) {
            continue;
        }
        Random random(seed);
        automata.events.push_back(
            {{RegionId(random.below(countOf(automata.parts))), {{LocalState(0), LocalState(2)}}}});
        if (isNaivelySolvable(automata)) {
            ASSERT_FALSE(passesRegionCheck(automata, whole.proof())) << "seed " << seed;
            ++tried;
        }
    }
    EXPECT_GT(tried, 30);
}

TEST(Coarsening, NeverMakesASolvablePuzzleUnsolvable) {
    Budget unlimited;
    int refuted = 0;
    for (int seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const Automata automata = randomAutomata(seed);
        Coarsening coarsening;
        for (int part = 0; part < countOf(automata.parts); ++part) {
            coarsening.groups.push_back(
                {RegionId(part), RegionId((part + 1) % countOf(automata.parts))});
            coarsening.coarse.push_back(
                {LocalState(0), LocalState(random.below(2)), LocalState(random.below(3))});
        }
        const Composition whole =
            composed(coarsened(automata, coarsening, unlimited).value_or(Automata()));
        const Automata plain = plainlyCoarsened(automata, coarsening, unlimited);
        ASSERT_EQ(composed(plain).isSolvable(), whole.isSolvable());
        if (!whole.isSolvable()) {
            ASSERT_FALSE(isNaivelySolvable(automata));
            ASSERT_TRUE(passesRegionCheck(plain, whole.proof()));
            ++refuted;
        }
    }
    EXPECT_GT(refuted, 50);
}

}  // namespace
}  // namespace gadgetry::test
