#include "core/explain/cheats.hpp"

#include <algorithm>

#include "core/explain/contract_words.hpp"
#include "core/explain/walk_attempts.hpp"

namespace gadgetry {
namespace {

using Arc = PlayGraph::Arc;

/// Of a contract's standings, the nearest are tried from.
constexpr std::size_t mostStandings = 24;
constexpr std::size_t mostCheats = 8;

bool isSilent(const Arc& arc) {
    return !arc.event;
}

class CheatFinder {
public:
    explicit CheatFinder(RigPlays& plays) : plays_(plays), graph_(plays.graph()) {}

    std::vector<Demonstration> find(const std::vector<Use>& uses,
                                    const std::vector<PlayCaption>& captions) {
        const bool isPuzzle = plays_.game().descriptor().isPuzzle();
        for (const Use& use : isPuzzle ? std::vector<Use>() : uses) {
            tryAlong(use.path);
        }
        std::set<RigPlays::Standing> tried;
        for (const RigPlays::Pause& pause : plays_.pauses()) {
            if (tried.size() == mostStandings || !tried.insert(pause.standing).second) {
                continue;
            }
            tryGamesOwn(pause.path, pause.standing);
            if (isPuzzle) {
                tryDeadEnds(pause);
                for (const auto& [path, attempt] : findWalkAttempts(plays_, pause, events_)) {
                    keep(path, attempt);
                }
            }
        }
        if (graph_.eventCount() == 0 && !graph_.arcsFrom(RigState(0)).empty()) {
            // With nothing to do, the other side has had no turn yet.
            tryGamesOwn({graph_.arcsFrom(RigState(0)).front()}, {});
        }
        return shown(captions);
    }

private:
    struct Try {
        RigPath path;
        Attempt attempt;
    };

    void keep(const RigPath& path, const Attempt& attempt) {
        const bool isNew = attempt.event.empty() ? titles_.insert(attempt.title.english()).second
                                                 : events_.insert(attempt.event).second;
        if (isNew) {
            tries_.push_back({path, attempt});
        }
    }

    void tryGamesOwn(const RigPath& path, std::optional<RigPlays::Standing> standing) {
        for (const Attempt& attempt :
             plays_.rig().attemptsIn(graph_.keyOf(endOf(path)), plays_.matchAfter(path))) {
            if (attempt.event.empty() || (standing && !plays_.allows(*standing, attempt.event))) {
                keep(path, attempt);
            }
        }
    }

    void tryAlong(const RigPath& use) {
        RigPath path;
        for (const Arc& arc : use) {
            if (statesTried_.insert(endOf(path)).second) {
                tryGamesOwn(path, std::nullopt);
            }
            tryLosingMoves(path);
            path.push_back(arc);
        }
    }

    /// Of the moves that lose needlessly, the one that takes longest to punish.
    void tryLosingMoves(const RigPath& path) {
        const std::vector<Arc> losing = graph_.droppedFrom(endOf(path));
        const std::optional<Side> side = losing.empty() ? std::nullopt : losing.front().by;
        if (!side || !sidesTried_.insert(*side).second) {
            return;
        }
        const auto isLoss = [&](const Event& event) { return event.winner == opponent(*side); };
        const std::vector<bool> lost = graph_.forcing(opponent(*side), isLoss);
        const auto staysLost = [&](const Arc& arc) { return !arc.event && lost[arc.to.value]; };
        const auto ends = [&](const Arc& arc) { return arc.event && isLoss(graph_[*arc.event]); };
        RigPath longest;
        for (const Arc& arc : losing) {
            const RigPath rest =
                arc.event ? RigPath() : plays_.search(arc.to, staysLost, ends, false);
            if (rest.size() >= longest.size()) {
                longest = continued({arc}, rest);
            }
        }
        const Message& name = plays_.game().descriptor().side(*side).name;
        keep(continued(path, longest),
             {.title = msg("explain", "%1 tries another move").arg(name),
              .rule =
                  msg("explain", "So %1 must not stray. Moves that lose like this one: %2 of %3.")
                      .arg(name)
                      .arg(countOf(losing))
                      .arg(countOf(losing) + countOf(graph_.arcsFrom(endOf(path))))});
    }

    /// The gadget has passed, so a forbidden event that the rules allow is one that ruins the
    /// level.
    void tryDeadEnds(const RigPlays::Pause& pause) {
        const auto isForbidden = [&](const Arc& arc) {
            return arc.event && !events_.contains(graph_[*arc.event].name) &&
                   !plays_.tracker().afterOrErased(pause.standing, *arc.event);
        };
        while (true) {
            const RigPath way = plays_.search(endOf(pause.path), isSilent, isForbidden, true);
            const std::optional<EventId> event = way.empty() ? std::nullopt : way.back().event;
            if (!event) {
                return;
            }
            keep(continued(pause.path, way),
                 {.event = graph_[*event].name,
                  .title = attemptTitle(graph_[*event].name, plays_.game()),
                  .rule = plays_.words().deadEnd});
        }
    }

    /// An event that the contract allows at other times tempts most, and then one's way back.
    int temptationOf(const Attempt& attempt) const {
        const std::vector<Machine::Transition>& transitions = plays_.contract().transitions;
        const auto occurs = [&](const std::string& event) {
            return std::ranges::count(transitions, event, &Machine::Transition::event) > 0;
        };
        const std::size_t arrow = attempt.event.find('>');
        if (attempt.event.empty() || occurs(attempt.event)) {
            return 2;
        }
        return arrow != std::string::npos && occurs(attempt.event.substr(arrow + 1) + ">" +
                                                    attempt.event.substr(0, arrow))
                   ? 1
                   : 0;
    }

    std::vector<Demonstration> shown(const std::vector<PlayCaption>& captions) {
        const auto captionOf = [&](const Try& one) {
            return std::ranges::find_if(captions, [&](const PlayCaption& caption) {
                return caption.events.front().name == one.attempt.event;
            });
        };
        std::ranges::stable_sort(tries_, {}, [&](const Try& one) {
            // Among equals, one that meets the gadget at work.
            return std::tuple(captionOf(one), -temptationOf(one.attempt),
                              one.attempt.event.empty() && one.path.empty());
        });
        // Beside cheats that were thought worth a caption, a way that nobody would try is noise.
        std::erase_if(tries_, [&](const Try& one) {
            return !captions.empty() && captionOf(one) == captions.end() &&
                   temptationOf(one.attempt) == 0;
        });
        std::vector<Demonstration> cheats;
        for (const Try& one : std::span(tries_).first(std::min(tries_.size(), mostCheats))) {
            const Attempt& attempt = one.attempt;
            const auto caption = captionOf(one);
            Demonstration cheat = plays_.show(one.path, attempt);
            cheat.kind = Demonstration::Kind::Cheat;
            cheat.title = caption == captions.end() ? attempt.title : caption->title;
            cheat.caption = caption == captions.end() ? Message() : caption->text;
            cheats.push_back(std::move(cheat));
        }
        return cheats;
    }

    RigPlays& plays_;
    const PlayGraph& graph_;
    std::vector<Try> tries_;
    std::set<std::string> events_;
    std::set<std::string> titles_;
    std::set<RigState> statesTried_;
    std::set<Side> sidesTried_;
};

}  // namespace

std::vector<Demonstration> findCheats(RigPlays& plays, const std::vector<Use>& uses,
                                      const std::vector<PlayCaption>& captions) {
    return CheatFinder(plays).find(uses, captions);
}

}  // namespace gadgetry
