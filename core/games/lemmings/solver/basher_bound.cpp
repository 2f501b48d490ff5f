#include "core/games/lemmings/solver/basher_bound.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/flood.hpp"

namespace gadgetry::lemmings {
namespace {

using StretchId = Id<struct StretchTag>;
using PoseId = Id<struct PoseTag>;
using Landmark = std::set<StretchId>;

/// Where lemmings could ever go if each cell of earth were there or gone as they liked, and no fall
/// killed them. A pose is a cell and a heading.
class PoseGraph {
public:
    struct Step {
        PoseId other;
        /// The stretch that must have been bashed.
        std::optional<StretchId> through = {};
    };

    struct Pose {
        Cell cell;
        int heading = 1;
        bool isStart = false;
        std::vector<Step> onward = {};
        std::vector<Step> back = {};
    };

    explicit PoseGraph(const LemmingsPhysics& physics) : physics_(physics) {
        const tiles::State& start = physics.initial();
        const bool someWait = physics.lemmingsLeft(start) > countOf(start.actors);
        for (const auto& [element, stack] : physics.board().stacks()) {
            if (physics.hasEarth(start, element.cell())) {
                addEarth(element.cell());
            } else if (someWait && physics.board().piece(element, trapdoorPiece) != nullptr) {
                starts.push_back(poseAt(element.cell(), 1));
            }
        }
        for (const tiles::Actor& lemming : start.actors) {
            starts.push_back(poseAt(lemming.at, Lemming::of(lemming.variant).heading));
        }
        for (const PoseId pose : starts) {
            poses[pose.value].isStart = true;
        }
        for (PoseId pose; pose.value < countOf(poses); ++pose.value) {
            interruptionPoint();
            addSteps(pose);
        }
    }

    bool isAtExit(PoseId pose) const {
        return physics_.board().piece(ElementId::of(poses[pose.value].cell), exitPiece) != nullptr;
    }

    std::vector<Pose> poses;
    std::vector<PoseId> starts;
    std::vector<std::vector<Cell>> stretches;
    /// By stretch: the poses from which it can be bashed.
    std::map<StretchId, std::vector<PoseId>> facing;

private:
    std::optional<StretchId> stretchAt(Cell cell) const {
        const auto found = stretchAt_.find(ElementId::of(cell));
        return found == stretchAt_.end() ? std::nullopt : std::optional(found->second);
    }

    void addEarth(Cell cell) {
        if (!stretchAt(cell - Cell{1, 0})) {
            stretches.emplace_back();
        }
        stretches.back().push_back(cell);
        stretchAt_.emplace(ElementId::of(cell), countOf(stretches) - 1);
    }

    PoseId poseAt(Cell cell, int heading) {
        const auto [entry, isNew] = numbers_.try_emplace({cell.x, cell.y, heading}, countOf(poses));
        if (isNew) {
            poses.push_back({cell, heading});
        }
        return entry->second;
    }

    void link(PoseId from, Cell cell, int heading, std::optional<StretchId> through) {
        const PoseId to = poseAt(cell, heading);
        poses[from.value].onward.push_back({to, through});
        poses[to.value].back.push_back({from, through});
    }

    void addSteps(PoseId pose) {
        const Cell cell = poses[pose.value].cell;
        const int heading = poses[pose.value].heading;
        const GroundKind ground = physics_.board().ground(cell);
        if (const Cell below = cell + Cell{0, 1}; ground == air && !physics_.isWall(below)) {
            link(pose, below, heading, stretchAt(below));
            if (!stretchAt(below)) {
                return;
            }
        }
        const Cell ahead = cell + Cell{heading, 0};
        if (const std::optional<StretchId> faced = stretchAt(ahead)) {
            facing[*faced].push_back(pose);
            link(pose, ahead, heading, faced);
        }
        const bool climbs = ground == (heading > 0 ? rampToRight : rampToLeft);
        const Cell next = climbs ? ahead - Cell{0, 1} : ahead;
        if (physics_.isWall(next) || stretchAt(next)) {
            link(pose, cell, -heading, std::nullopt);
        }
        if (!physics_.isWall(next)) {
            link(pose, next, heading, stretchAt(next));
        }
    }

    const LemmingsPhysics& physics_;
    std::map<ElementId, StretchId> stretchAt_;
    std::map<std::array<int, 3>, PoseId> numbers_;
};

/// The stretches that bar the steps from all that can be reached without bashing. Nothing if a pose
/// that `isFree` accepts is among that.
template <class IsFree>
std::optional<Landmark> barsRound(const PoseGraph& graph, const std::vector<PoseId>& first,
                                  std::vector<PoseGraph::Step> PoseGraph::Pose::* steps,
                                  const IsFree& isFree) {
    Landmark bars;
    std::set<PoseId> met(first.begin(), first.end());
    Flood<PoseId> flood(first);
    for (const PoseId pose : flood) {
        if (isFree(pose)) {
            return std::nullopt;
        }
        for (const PoseGraph::Step& step : graph.poses[pose.value].*steps) {
            if (step.through) {
                bars.insert(*step.through);
            } else if (met.insert(step.other).second) {
                flood.add(step.other);
            }
        }
    }
    return bars;
}

/// A lemming that cannot walk to an exit needs a stretch round it bashed. And before the first
/// stretch of a landmark is bashed, somebody must get there.
std::vector<Landmark> landmarksOf(PoseGraph& graph) {
    Flood<Landmark> landmarks;
    Landmark taken;
    const auto offer = [&](const Landmark& landmark) {
        const auto isTaken = [&](StretchId stretch) { return taken.contains(stretch); };
        if (!landmark.empty() && std::ranges::none_of(landmark, isTaken)) {
            taken.insert(landmark.begin(), landmark.end());
            landmarks.add(landmark);
        }
    };
    for (const PoseId start : graph.starts) {
        offer(barsRound(graph, {start}, &PoseGraph::Pose::onward, [&](PoseId pose) {
                  return graph.isAtExit(pose);
              }).value_or(Landmark()));
    }
    for (const Landmark& landmark : landmarks) {
        std::vector<PoseId> facing;
        for (const StretchId stretch : landmark) {
            std::ranges::copy(graph.facing[stretch], std::back_inserter(facing));
        }
        Landmark before = barsRound(graph, facing, &PoseGraph::Pose::back, [&](PoseId pose) {
                              return graph.poses[pose.value].isStart;
                          }).value_or(Landmark());
        std::erase_if(before, [&](StretchId stretch) { return landmark.contains(stretch); });
        offer(before);
    }
    return landmarks.take();
}

}  // namespace

BasherBound::BasherBound(const LemmingsPhysics& physics) : physics_(physics) {
    // Each lemming takes a pass over the level.
    constexpr int mostLemmings = 200;
    const tiles::State& start = physics.initial();
    const bool someoneBashes = std::ranges::any_of(start.actors, [](const tiles::Actor& lemming) {
        return Lemming::of(lemming.variant).doing == Lemming::Doing::Bashing;
    });
    if (someoneBashes || physics.board().setting(spareSetting) > 0 ||
        physics.lemmingsLeft(start) > mostLemmings) {
        return;
    }
    PoseGraph graph(physics);
    for (const Landmark& landmark : landmarksOf(graph)) {
        landmarks_.emplace_back();
        for (const StretchId stretch : landmark) {
            std::ranges::copy(graph.stretches[stretch.value],
                              std::back_inserter(landmarks_.back()));
        }
    }
}

int BasherBound::of(const tiles::State& state) const {
    return static_cast<int>(std::ranges::count_if(landmarks_, [&](const std::vector<Cell>& cells) {
        return std::ranges::all_of(cells,
                                   [&](Cell cell) { return physics_.hasEarth(state, cell); });
    }));
}

}  // namespace gadgetry::lemmings
