#include "core/games/spiders/rules/rules.hpp"

#include <algorithm>
#include <set>

#include "core/base/interruption.hpp"
#include "core/base/text.hpp"
#include "core/games/spiders/rules/staging.hpp"
#include "core/games/spiders/solver/policies.hpp"
#include "core/games/spiders/solver/solver.hpp"

namespace gadgetry::spiders {

namespace {

bool fillsTheSamePlaces(const WebMove& one, const WebMove& other) {
    return std::ranges::is_permutation(one.after, other.after);
}

/// Of several threads between the same two places, only the first is offered.
void addCuts(const Web& web, const Situation& state, int most, std::vector<WebMove>& moves) {
    for (Thread thread; thread.value < web.threadCount() && most > 0; ++thread.value) {
        const auto [one, other] = web.ends(thread);
        if (web.between(one, other, state.intact) == thread) {
            moves.push_back({thread});
            --most;
        }
    }
}

}  // namespace

int deadlineOf(const Situation& situation, int distance) {
    return situation.turn() + distance - (situation.toMove == defender ? 1 : 2);
}

void listMoves(const Web& web, const Situation& state, std::vector<WebMove>& moves) {
    constexpr int mostJointMoves = 1'000'000;
    constexpr std::int64_t mostPlacesListed = 20'000'000;
    if (state.toMove == defender) {
        addCuts(web, state, web.threadCount(), moves);
        return;
    }
    const std::int64_t most =
        std::min<std::int64_t>(mostJointMoves, mostPlacesListed / countOf(state.spiders));
    std::int64_t listed = 0;
    forEachJointMove(web, state, [&](const WebMove& move) {
        interruptionPoint();
        if (++listed > most) {
            refuse(msg("spiders",
                       "The spiders have more than %1 joint moves, which is too many to list.")
                       .arg(most));
        }
        moves.push_back(move);
        return true;
    });
}

void SpidersRules::someMoves(const State& state, std::vector<Move>& moves) const {
    constexpr int mostCuts = 5'000;
    constexpr int mostJointMoves = 300;
    constexpr int mostPlacesListed = 6'000;
    constexpr int mostSetsTried = 1'000;
    if (state.toMove == defender) {
        addCuts(web_, state, mostCuts, moves);
        return;
    }
    const WebMove advance = rush(web_, state);
    moves.push_back(advance);
    forEachJointMove(
        web_, state,
        [&](const WebMove& move) {
            if (!fillsTheSamePlaces(move, advance)) {
                moves.push_back(move);
            }
            return countOf(moves) <
                   std::min(mostJointMoves, mostPlacesListed / countOf(state.spiders));
        },
        mostSetsTried);
}

SpidersRules::Undo SpidersRules::make(State& state, const Move& move) {
    Undo before = state.spiders;
    makeMove(state, move);
    return before;
}

void SpidersRules::undo(State& state, const Move& move, const Undo& before) {
    if (move.isCut()) {
        state.intact.set(move.cut.value);
    }
    state.spiders = before;
    state.toMove = opponent(state.toMove);
}

void SpidersRules::key(const State& state, Key& key) {
    appendToKey(key, static_cast<int>(state.toMove));
    for (const Place place : state.spiders) {
        appendToKey(key, place.value);
    }
    const Bits cut = ~state.intact;
    for (std::size_t thread = cut.find_first(); thread != Bits::npos;
         thread = cut.find_next(thread)) {
        appendToKey(key, static_cast<int>(thread));
    }
}

std::string SpidersRules::spelled(const State& state, std::string_view text) const {
    const Result<WebMove> move = readMove(web_, state, text);
    return move ? textOf(web_, *move) : std::string(text);
}

std::optional<WebMove> SpidersRules::legalMove(const State& state, const std::string& text) const {
    const Result<WebMove> move = readMove(web_, state, text);
    return move ? std::optional(*move) : std::nullopt;
}

Message SpidersRules::refusal(const State& state, std::string_view text) const {
    const Result<WebMove> move = readMove(web_, state, text);
    return move ? Message() : move.error().cause;
}

Message SpidersRules::label(const State& state, const Move& move) const {
    if (move.isCut()) {
        return (towers_ ? msg("spiders", "tower on %1") : msg("spiders", "cut %1"))
            .arg(places_[web_.elementOf(move.cut)]);
    }
    if (fillsTheSamePlaces(move, {.after = state.spiders})) {
        return web_.mustMove() ? msg("spiders", "swap places") : msg("spiders", "wait");
    }
    std::vector<Message> steps;
    for (std::size_t spider = 0; spider < move.after.size(); ++spider) {
        if (move.after[spider] != state.spiders[spider]) {
            steps.push_back(places_[web_.elementOf(move.after[spider])]);
        }
    }
    // Every raider marches in each round, and a list of all their places says nothing.
    constexpr int mostRaidersNamed = 3;
    if (towers_ && countOf(steps) > mostRaidersNamed) {
        return msg("spiders", "the raiders march");
    }
    return msg("spiders", "step to %1").arg(listOf(steps));
}

Message SpidersRules::status(const State& state) const {
    if (outcome(state) != Outcome::Open) {
        return {};
    }
    const int distance = countOf(shortestAttack(web_, state, web_.flies()));
    if (state.toMove == attacker) {
        return (towers_ ? msg("spiders", "Stretches to the nearest keep: %1.")
                        : msg("spiders", "Steps to the nearest fly: %1."))
            .arg(distance);
    }
    if (towers_) {
        return (distance == 1
                    ? msg("spiders", "Coin %1. A raider is next to a keep: build a tower now.")
                    : msg("spiders", "Coin %1. The nearest raider must be stopped by round %2."))
            .arg(state.turn())
            .arg(deadlineOf(state, distance));
    }
    return (distance == 1 ? msg("spiders", "Turn %1. A spider is next to a fly: cut now.")
                          : msg("spiders", "Turn %1. The nearest threat must be met by turn %2."))
        .arg(state.turn())
        .arg(deadlineOf(state, distance));
}

std::vector<ElementId> SpidersRules::clicks(const State& state, const Move& move) const {
    if (move.isCut()) {
        return {web_.elementOf(move.cut)};
    }
    std::vector<ElementId> elements;
    for (std::size_t index = 0; index < move.after.size(); ++index) {
        if (move.after[index] != state.spiders[index]) {
            elements.insert(elements.end(), {web_.elementOf(state.spiders[index]),
                                             web_.elementOf(move.after[index])});
        }
    }
    // Waiting is a step from a place to itself.
    return elements.empty() ? std::vector(2, web_.elementOf(state.spiders.front())) : elements;
}

Result<Line> SpidersRules::approach(const State& state, ElementId element) const {
    // A click on a bead of a long edge means the thread before it.
    const std::optional<Thread> thread =
        web_.threadAt(element.isInnerNode() ? element.stretch(element.step()) : element);
    if (state.toMove != defender || !thread) {
        return Error{msg("spiders", "The defender cuts threads. Click one.")};
    }
    if (!state.intact[thread->value]) {
        return Error{msg("spiders", "That thread is cut already.")};
    }
    return Line{textOf(web_, {*thread})};
}

Result<Draft> SpidersRules::draft(const State& state, const std::vector<ElementId>& clicks) const {
    return stageSteps(web_, state, clicks);
}

void SpidersRules::depict(const State& state, const Move& move, const Undo& before,
                          BoardEdit& edit) const {
    const Palette& palette = descriptor().palette;
    edit.setSetting(attackerToMove, state.toMove == attacker ? std::optional(1) : std::nullopt);
    if (move.isCut()) {
        edit.put(palette, web_.elementOf(move.cut), {snip});
        return;
    }
    std::map<Place, Place> goals;
    for (std::size_t index = 0; index < before.size(); ++index) {
        goals[before[index]] = move.after[index];
    }
    for (auto [from, to] : goals) {
        if (std::ranges::binary_search(state.spiders, from)) {
            continue;
        }
        // Of spiders that follow each other, the last is shown moving to the head of the line.
        while (goals.contains(to)) {
            to = goals.at(to);
        }
        edit.remove(web_.elementOf(from), spider);
        edit.put(palette, web_.elementOf(to), {spider});
    }
}

Verdict SpidersRules::solve(SolveOptions options, Budget& budget) const {
    return solveWeb(web_, web_.start(), options, budget);
}

}  // namespace gadgetry::spiders
