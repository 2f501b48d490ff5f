#include "core/explain/uses.hpp"

#include <algorithm>

#include "core/explain/contract_words.hpp"

namespace gadgetry {
namespace {

/// An event's name, with what the contract has the indicators show after it.
using EventKind = std::pair<std::string, Readings>;

class UseFinder {
public:
    explicit UseFinder(RigPlays& plays) : plays_(plays), graph_(plays.graph()) {}

    std::vector<Use> find(const std::vector<PlayCaption>& captions) {
        for (const PlayCaption& caption : captions) {
            if (const std::optional<RigPath> path = pathWith(caption.events)) {
                add(*path, Demonstration::Kind::Use, caption.title, caption.text);
            }
        }
        for (const Demonstration::Kind kind :
             {Demonstration::Kind::Use, Demonstration::Kind::Allowed}) {
            for (const RigPath& path : pathsToTheRest(kind)) {
                add(path, kind, titleOf(path), {});
            }
        }
        if (uses_.empty()) {
            add({}, Demonstration::Kind::Use, msg("explain", "At rest"),
                msg("explain", "Its contract has no event: the gadget's job is to stay as it is."));
        }
        return std::move(uses_);
    }

private:
    std::optional<RigPath> pathWith(const std::vector<WantedEvent>& events) const {
        struct Visit {
            PlayGraph::Arc arc;
            std::size_t done = 0;
            int before = -1;
        };

        std::vector<Visit> visits = {{}};
        std::set<std::pair<RigState, std::size_t>> seen = {{}};
        for (int index = 0; index < countOf(visits); ++index) {
            spendOrRefuse(plays_.budget(), 0);
            const std::size_t done = visits[index].done;
            if (done == events.size()) {
                RigPath path;
                for (int at = index; at > 0; at = visits[at].before) {
                    path.push_back(visits[at].arc);
                }
                std::ranges::reverse(path);
                return path;
            }
            for (const PlayGraph::Arc& arc : graph_.arcsFrom(visits[index].arc.to)) {
                const bool fits = !arc.event || events[done].isMetBy(graph_[*arc.event]);
                const std::size_t next = arc.event ? done + 1 : done;
                if (fits && graph_.canFinishAtRest(arc.to) && seen.emplace(arc.to, next).second) {
                    visits.push_back({arc, next, index});
                }
            }
        }
        return std::nullopt;
    }

    std::vector<EventId> eventsOf(const RigPath& path) const {
        std::vector<EventId> events;
        for (const PlayGraph::Arc& arc : path) {
            if (arc.event) {
                events.push_back(*arc.event);
            }
        }
        return events;
    }

    /// The kind of the demanded transition that an event takes, or else only its name.
    std::pair<EventKind, bool> kindOf(RigPlays::Standing before, EventId event) const {
        const Machine& contract = plays_.contract();
        for (const int duty : plays_.tracker().dutiesIn(before)) {
            const Machine::Transition& transition = contract.transitions[duty];
            if (contract.matches(transition, graph_[event])) {
                return {{transition.event, contract.states[transition.to.value].shows}, true};
            }
        }
        return {{graph_[event].name, {}}, false};
    }

    void noteShown(const RigPath& path) {
        RigPlays::Standing standing;
        for (const EventId event : eventsOf(path)) {
            if (const auto [kind, isDemanded] = kindOf(standing, event); isDemanded) {
                demandsShown_.insert(kind);
            }
            namesShown_.insert(graph_[event].name);
            standing = plays_.tracker().afterOrErased(standing, event).value_or(standing);
        }
    }

    /// A play that another goes on from is left out.
    std::vector<RigPath> pathsToTheRest(Demonstration::Kind wanted) {
        std::vector<RigPath> paths;
        for (const RigPlays::Pause& pause : plays_.pauses()) {
            const std::vector<EventId> events = eventsOf(pause.path);
            if (events.empty()) {
                continue;
            }
            const auto [kind, isDemanded] = kindOf(pause.before, events.back());
            const bool isNew = wanted == Demonstration::Kind::Use
                                   ? isDemanded && !demandsShown_.contains(kind)
                                   : !namesShown_.contains(kind.first);
            if (!isNew) {
                continue;
            }
            noteShown(pause.path);
            std::erase_if(paths, [&](const RigPath& shorter) {
                const std::vector<EventId> start = eventsOf(shorter);
                return std::ranges::mismatch(start, events).in1 == start.end();
            });
            paths.push_back(pause.path);
        }
        return paths;
    }

    Message titleOf(const RigPath& path) const {
        std::vector<Message> names;
        for (const EventId event : eventsOf(path)) {
            names.push_back(eventTitle(graph_[event].name, plays_.game()));
        }
        return listOf(names);
    }

    void add(const RigPath& path, Demonstration::Kind kind, const Message& title,
             const Message& caption) {
        noteShown(path);
        Demonstration shown = plays_.show(path);
        shown.kind = kind;
        shown.title = title;
        shown.caption = caption;
        uses_.push_back({path, std::move(shown)});
    }

    RigPlays& plays_;
    const PlayGraph& graph_;
    std::set<EventKind> demandsShown_;
    std::set<std::string> namesShown_;
    std::vector<Use> uses_;
};

}  // namespace

std::vector<Use> findUses(RigPlays& plays, const std::vector<PlayCaption>& captions) {
    return UseFinder(plays).find(captions);
}

}  // namespace gadgetry
