#include "core/games/spiders/rules/moves.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/base/interruption.hpp"
#include "core/base/text.hpp"

namespace gadgetry::spiders {

namespace {

enum class Waiting : std::uint8_t { Freely, OnlyIfBlocked };

/// Kuhn's augmenting paths, between spiders and the places that they are to fill.
class Matching {
public:
    Matching(const Web& web, const Situation& situation, const std::vector<Place>& places,
             Waiting waiting)
        : web_(web), situation_(situation), waiting_(waiting) {
        for (const Place place : places) {
            taker_[place] = nobody;
        }
    }

    std::optional<WebMove> run() {
        for (int index = 0; index < countOf(situation_.spiders); ++index) {
            tried_.clear();
            if (!seat(index)) {
                return std::nullopt;
            }
        }
        WebMove move{.after = situation_.spiders};
        for (const auto& [place, index] : taker_) {
            move.after[index] = place;
        }
        return move;
    }

private:
    static constexpr int nobody = -1;

    bool seat(int index) {
        std::vector<Place> steps = stepsFrom(web_, situation_.intact, situation_.spiders[index]);
        const auto isFilled = [this](Place place) { return taker_.contains(place); };
        if (waiting_ == Waiting::OnlyIfBlocked && !std::ranges::all_of(steps, isFilled)) {
            steps.erase(steps.begin());
        }
        return std::ranges::any_of(steps, [&](Place place) {
            const auto wanted = taker_.find(place);
            if (wanted == taker_.end() || !tried_.insert(place).second ||
                (wanted->second != nobody && !seat(wanted->second))) {
                return false;
            }
            wanted->second = index;
            return true;
        });
    }

    const Web& web_;
    const Situation& situation_;
    Waiting waiting_;
    std::map<Place, int> taker_;
    std::set<Place> tried_;
};

/// A spider whose goal stays occupied waits.
WebMove withoutCollisions(const Situation& situation, std::vector<Place> goals) {
    for (bool changed = true; std::exchange(changed, false);) {
        std::set<Place> kept;
        for (std::size_t index = 0; index < goals.size(); ++index) {
            if (goals[index] == situation.spiders[index]) {
                kept.insert(goals[index]);
            }
        }
        for (std::size_t index = 0; index < goals.size(); ++index) {
            if (goals[index] != situation.spiders[index] && !kept.insert(goals[index]).second) {
                goals[index] = situation.spiders[index];
                changed = true;
            }
        }
    }
    return {.after = std::move(goals)};
}

/// Nobody can wait in line, so a line that ends at an idle spider swaps places in pairs, from its
/// head on. That keeps all of it filled, but perhaps for its tail, which nobody wished for.
void swapWithThoseInTheWay(const Situation& situation, std::vector<Place>& goals) {
    std::map<Place, std::size_t> wishing;
    std::vector<std::size_t> idle;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        if (goals[index] == situation.spiders[index]) {
            idle.push_back(index);
        } else {
            wishing[goals[index]] = index;
        }
    }
    while (!idle.empty()) {
        const std::size_t index = idle.back();
        idle.pop_back();
        const auto partner = wishing.find(situation.spiders[index]);
        if (partner == wishing.end()) {
            continue;
        }
        goals[index] = situation.spiders[partner->second];
        if (const auto next = wishing.find(goals[index]); next != wishing.end()) {
            goals[next->second] = situation.spiders[next->second];
            idle.push_back(next->second);
        }
    }
}

/// Each takes the free place that is nearest to a fly, and so may free one for another.
void moveTheIdle(const Web& web, const Situation& situation, std::vector<Place>& goals) {
    const std::vector<int> toFly = web.distances(web.flies(), situation.intact);
    std::set<Place> taken(goals.begin(), goals.end());
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::size_t index = 0; index < goals.size(); ++index) {
            if (goals[index] != situation.spiders[index]) {
                continue;
            }
            std::vector<Place> steps = stepsFrom(web, situation.intact, goals[index]);
            std::erase_if(steps, [&](Place place) { return taken.contains(place); });
            if (!steps.empty()) {
                taken.erase(goals[index]);
                goals[index] =
                    std::ranges::min(steps, {}, [&](Place place) { return toFly[place.value]; });
                taken.insert(goals[index]);
                changed = true;
            }
        }
    }
}

std::vector<Place> placesNamed(const Web& web, std::string_view text, char separator) {
    std::vector<Place> places;
    for (const auto part : std::views::split(text, separator)) {
        const std::string_view name(part.begin(), part.end());
        const std::optional<Place> place = web.find(web.find(name) ? name : trimmed(name));
        if (!place) {
            refuse(msg("graph", "There is no node “%1”.").arg(excerpt(trimmed(name))));
        }
        places.push_back(*place);
    }
    return places;
}

/// By spider: its steps, less waiting where the web's rule forbids that whatever the others do.
std::vector<std::vector<Place>> stepsOfEach(const Web& web, const Situation& situation) {
    std::vector<std::vector<Place>> steps(situation.spiders.size());
    std::ranges::transform(situation.spiders, steps.begin(),
                           [&](Place place) { return stepsFrom(web, situation.intact, place); });
    if (!web.mustMove()) {
        return steps;
    }
    std::map<Place, int> reachedBy;
    for (const Place place : std::views::join(steps)) {
        ++reachedBy[place];
    }
    for (std::vector<Place>& own : steps) {
        if (std::any_of(own.begin() + 1, own.end(),
                        [&](Place place) { return reachedBy[place] == 1; })) {
            own.erase(own.begin());
        }
    }
    return steps;
}

WebMove readCut(const Web& web, const Situation& situation, std::string_view text) {
    if (std::ranges::count(text, '-') != 1) {
        refuse(
            msg("spiders",
                "It is the defender's turn. A cut names the two ends of a thread, such as a-b."));
    }
    const std::vector<Place> ends = placesNamed(web, text, '-');
    const std::optional<Thread> thread = web.between(ends.front(), ends.back(), situation.intact);
    if (!thread) {
        refuse(msg("spiders", "No thread is left between “%1” and “%2”.")
                   .arg(web.name(ends.front()))
                   .arg(web.name(ends.back())));
    }
    return {*thread};
}

WebMove readSteps(const Web& web, const Situation& situation, std::string_view text) {
    const Message form = msg("spiders",
                             "It is the attacker's turn. A move lists where all the spiders stand "
                             "afterwards, such as a,c. Spiders: %1.")
                             .arg(countOf(situation.spiders));
    if (text.find('-') != std::string_view::npos) {
        refuse(form);
    }
    const std::vector<Place> places = placesNamed(web, text, ',');
    if (places.size() != situation.spiders.size()) {
        refuse(form);
    }
    if (std::set(places.begin(), places.end()).size() < places.size()) {
        refuse(msg("spiders", "Two spiders cannot share a node."));
    }
    std::optional<WebMove> move = jointMoveTo(web, situation, places);
    if (!move) {
        refuse(Matching(web, situation, places, Waiting::Freely).run()
                   ? mustMoveRule()
                   : msg("spiders", "A spider moves along one intact thread at most."));
    }
    return std::move(*move);
}

}  // namespace

void makeMove(Situation& situation, const WebMove& move) {
    if (move.isCut()) {
        situation.intact.reset(move.cut.value);
    } else {
        situation.spiders = move.after;
        std::ranges::sort(situation.spiders);
    }
    situation.toMove = opponent(situation.toMove);
}

std::vector<Place> stepsFrom(const Web& web, const Bits& intact, Place place) {
    std::vector<Place> steps = {place};
    for (const Web::Arc& arc : web.arcs(place)) {
        if (intact[arc.thread.value] && arc.to != place) {
            steps.push_back(arc.to);
        }
    }
    std::sort(steps.begin() + 1, steps.end());
    steps.erase(std::unique(steps.begin() + 1, steps.end()), steps.end());
    return steps;
}

void forEachJointMove(const Web& web, const Situation& situation,
                      const std::function<bool(const WebMove&)>& visit, std::int64_t mostTried) {
    const int count = countOf(situation.spiders);
    const std::vector<std::vector<Place>> steps = stepsOfEach(web, situation);
    // Another spider for each place may keep the rule where this seating does not.
    const auto offer = [&](const WebMove& seating) {
        if (!web.mustMove()) {
            return visit(seating);
        }
        interruptionPoint();
        const std::optional<WebMove> legal = jointMoveTo(web, situation, seating.after);
        return !legal || visit(*legal);
    };

    // In a crowd most ways to seat the first spiders fill the same places, and lead on alike.
    std::set<std::vector<Place>> seen;
    WebMove move;
    std::vector<std::size_t> next = {0};
    while (!next.empty()) {
        const std::size_t index = next.size() - 1;
        move.after.resize(index);
        if (next.back() == steps[index].size()) {
            next.pop_back();
            continue;
        }
        const Place place = steps[index][next.back()++];
        if (std::ranges::count(move.after, place) > 0) {
            continue;
        }
        move.after.push_back(place);
        std::vector<Place> filled = move.after;
        std::ranges::sort(filled);
        if (!seen.insert(std::move(filled)).second) {
            continue;
        }
        if (countOf(move.after) < count) {
            next.push_back(0);
        } else if (!offer(move) || --mostTried == 0) {
            return;
        }
    }
}

std::optional<WebMove> jointMoveTo(const Web& web, const Situation& situation,
                                   const std::vector<Place>& places) {
    return Matching(web, situation, places,
                    web.mustMove() ? Waiting::OnlyIfBlocked : Waiting::Freely)
        .run();
}

WebMove madeLegal(const Web& web, const Situation& situation, std::vector<Place> goals) {
    if (!web.mustMove()) {
        return withoutCollisions(situation, std::move(goals));
    }
    swapWithThoseInTheWay(situation, goals);
    moveTheIdle(web, situation, goals);
    return {.after = std::move(goals)};
}

Message mustMoveRule() {
    return msg("spiders",
               "Here every spider must move, unless no thread leads from it to a free node.");
}

std::string textOf(const Web& web, const WebMove& move) {
    const std::vector<Place> places =
        move.isCut() ? std::vector{web.ends(move.cut).first, web.ends(move.cut).second}
                     : move.after;
    std::vector<std::string> names(places.size());
    std::ranges::transform(places, names.begin(), [&](Place place) { return web.name(place); });
    std::ranges::sort(names);
    return joined(names, move.isCut() ? "-" : ",");
}

Result<WebMove> readMove(const Web& web, const Situation& situation, std::string_view text) {
    return guarded([&] {
        return situation.toMove == defender ? readCut(web, situation, text)
                                            : readSteps(web, situation, text);
    });
}

}  // namespace gadgetry::spiders
