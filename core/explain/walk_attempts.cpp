#include "core/explain/walk_attempts.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/board/direction.hpp"
#include "core/explain/contract_words.hpp"

namespace gadgetry {
namespace {

/// Steps from an exit, over the gadget's cells that are not solid.
using ExitDistances = std::map<ElementId, int>;

class WalkAttempts {
public:
    WalkAttempts(RigPlays& plays, const RigPlays::Pause& pause)
        : plays_(plays), pause_(pause), rig_(plays.rig()) {
        if (!rig_.avatarIn(plays.graph().keyOf(RigState(0)))) {
            return;
        }
        std::ranges::copy_if(rig_.ports(), std::back_inserter(ways_), [this](const Port& port) {
            return std::ranges::any_of(allDirections, [&](Direction side) {
                return isOpenOutside(port.at.cell() + stepOf(side));
            });
        });
    }

    std::vector<std::pair<RigPath, Attempt>> find(
        const std::function<bool(const std::string&)>& isWanted) {
        std::vector<std::pair<RigPath, Attempt>> found;
        for (const Port& entry : ways_) {
            for (const Port& exit : ways_) {
                const std::string event = visitEvent(entry.name, exit.name).name;
                if (entry == exit || !isWanted(event)) {
                    continue;
                }
                if (auto attempt = tryWay(entry, exit, event)) {
                    found.push_back(std::move(*attempt));
                }
            }
        }
        return found;
    }

private:
    bool isSolid(Cell cell) const {
        return plays_.game().descriptor().palette.grounds[rig_.board().ground(cell).value].solid;
    }

    bool isInside(Cell cell) const { return rig_.inside().contains(ElementId::of(cell)); }

    bool isOpenOutside(Cell cell) const { return !isInside(cell) && !isSolid(cell); }

    Cell avatarIn(RigState state) const {
        return rig_.avatarIn(plays_.graph().keyOf(state)).value_or(Cell());
    }

    ExitDistances distancesFrom(const Port& exit) const {
        ExitDistances steps = {{exit.at, 0}};
        Flood<ElementId> flood = {exit.at};
        for (const ElementId element : flood) {
            for (const Direction side : allDirections) {
                const Cell next = element.cell() + stepOf(side);
                if (isInside(next) && !isSolid(next) &&
                    steps.try_emplace(ElementId::of(next), steps[element] + 1).second) {
                    flood.add(ElementId::of(next));
                }
            }
        }
        return steps;
    }

    /// Up to the cell just outside the port.
    std::optional<RigPath> wayTo(const Port& entry) const {
        const auto isThreshold = [&](RigState state) {
            const Cell offset = avatarIn(state) - entry.at.cell();
            return std::abs(offset.x) + std::abs(offset.y) == 1 && !isInside(avatarIn(state));
        };
        if (isThreshold(endOf(pause_.path))) {
            return RigPath();
        }
        const RigPath way = plays_.search(
            endOf(pause_.path),
            [&](const PlayGraph::Arc& arc) { return !arc.event && !isInside(avatarIn(arc.to)); },
            [&](const PlayGraph::Arc& arc) { return !arc.event && isThreshold(arc.to); }, false);
        return way.empty() ? std::nullopt : std::optional(way);
    }

    /// Empty if the avatar cannot so much as enter.
    RigPath nearestWalk(RigState from, const Port& entry, const ExitDistances& steps) const {
        const auto isFirst = [&](const PlayGraph::Arc& arc) {
            return !arc.event && avatarIn(arc.to) == entry.at.cell();
        };
        const std::span<const PlayGraph::Arc> arcs = plays_.graph().arcsFrom(from);
        const auto first = std::ranges::find_if(arcs, isFirst);
        if (first == arcs.end()) {
            return {};
        }
        RigState nearest = first->to;
        int least = steps.at(entry.at);
        const auto staysInside = [&](const PlayGraph::Arc& arc) {
            const auto left = steps.find(ElementId::of(avatarIn(arc.to)));
            if (arc.event || left == steps.end()) {
                return false;
            }
            if (left->second < least) {
                least = left->second;
                nearest = arc.to;
            }
            return true;
        };
        plays_.search(first->to, staysInside, [](const PlayGraph::Arc&) { return false; }, false);
        const RigState goal = nearest;
        const auto arrives = [goal](const PlayGraph::Arc& arc) {
            return !arc.event && arc.to == goal;
        };
        return continued({*first}, goal == first->to
                                       ? RigPath()
                                       : plays_.search(first->to, staysInside, arrives, false));
    }

    /// What comes of a step that the check does not count.
    bool judgeStep(const RigPath& path, Direction side, Attempt& attempt) {
        constexpr std::array keys = {Control::Left, Control::Up, Control::Right, Control::Down};
        const Descriptor& game = plays_.game().descriptor();
        const Cell from = avatarIn(endOf(path));
        const Cell to = from + stepOf(side);
        const auto leadsThere = [&](const PlayGraph::Arc& arc) { return avatarIn(arc.to) == to; };
        if (std::ranges::any_of(plays_.graph().arcsFrom(endOf(path)), leadsThere)) {
            return false;
        }
        Match& match = plays_.matchAfter(path);
        const auto key = game.controls.find(keys[static_cast<std::size_t>(side)]);
        const bool canStep = key != game.controls.end() && match.outcome() == Outcome::Open;
        const Status made = canStep ? match.play(key->second) : Status(Done{});
        const bool isLost = match.outcome() == Outcome::SecondWins;
        if (canStep && made &&
            (isLost || std::ranges::any_of(plays_.graph().droppedFrom(endOf(path)), leadsThere))) {
            attempt.moves = {key->second};
            attempt.rule = isLost ? game.side(Side::Second).hasWon : plays_.words().deadEnd;
            return true;
        }
        attempt.refused = {ElementId::of(from), ElementId::of(to)};
        attempt.rule = made ? msg("explain",
                                  "That is as far as it goes. Of all the plays explored, none gets "
                                  "nearer to the exit.")
                            : made.error().cause;
        return true;
    }

    std::optional<std::pair<RigPath, Attempt>> tryWay(const Port& entry, const Port& exit,
                                                      const std::string& event) {
        const ExitDistances steps = distancesFrom(exit);
        const std::optional<RigPath> approach =
            steps.contains(entry.at) ? wayTo(entry) : std::nullopt;
        if (!approach) {
            return std::nullopt;
        }
        RigPath path = continued(pause_.path, *approach);
        const RigPath walk = nearestWalk(endOf(path), entry, steps);
        path = continued(path, walk);
        const Cell from = avatarIn(endOf(path));
        for (const Direction side : allDirections) {
            const Cell to = from + stepOf(side);
            const auto left = steps.find(ElementId::of(to));
            const bool isOnward =
                walk.empty() ? to == entry.at.cell()
                             : left != steps.end() && left->second < steps.at(ElementId::of(from));
            Attempt attempt{.event = event, .title = attemptTitle(event, plays_.game())};
            if (isOnward && judgeStep(path, side, attempt)) {
                return std::pair(path, attempt);
            }
        }
        return std::nullopt;
    }

    RigPlays& plays_;
    const RigPlays::Pause& pause_;
    Rig& rig_;
    std::vector<Port> ways_;
};

}  // namespace

std::vector<std::pair<RigPath, Attempt>> findWalkAttempts(RigPlays& plays,
                                                          const RigPlays::Pause& pause,
                                                          const std::set<std::string>& known) {
    return WalkAttempts(plays, pause).find([&](const std::string& event) {
        return !known.contains(event) && !plays.allows(pause.standing, event);
    });
}

std::optional<std::pair<RigPath, Attempt>> findWalkAttempt(RigPlays& plays,
                                                           const RigPlays::Pause& pause,
                                                           const std::string& event) {
    const auto found =
        WalkAttempts(plays, pause).find([&](const std::string& other) { return other == event; });
    return found.empty() ? std::nullopt : std::optional(found.front());
}

}  // namespace gadgetry
