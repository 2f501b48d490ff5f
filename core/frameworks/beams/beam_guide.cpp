#include "core/frameworks/beams/beam_guide.hpp"

#include <deque>
#include <set>

namespace gadgetry::beams {

BeamGuide::BeamGuide(std::unique_ptr<tiles::Physics> physics,
                     std::map<ElementId, std::string> nodeAt, std::string goal)
    : physics_(std::move(physics)),
      optics_(physics_->board()),
      nodeAt_(std::move(nodeAt)),
      goal_(std::move(goal)) {}

BeamGuide::Reach BeamGuide::reachIn(const tiles::State& state) const {
    Reach reach;
    const std::string* current = nullptr;
    for (const optics::Ray& arrival :
         optics_.beam([&](Cell cell) { return physics_->at(state, cell); })) {
        const auto node = nodeAt_.find(ElementId::of(arrival.at));
        if (node == nodeAt_.end()) {
            continue;
        }
        if (current != nullptr && *current != node->second) {
            if (reach.atGoal) {
                break;
            }
            reach.path.push_back(node->second);
        }
        current = &node->second;
        reach.end = arrival.at;
        reach.atGoal = *current == goal_;
    }
    return reach;
}

std::optional<Line> BeamGuide::read(const Match& target) const {
    return reachIn(tiles::stateOf(target.key())).path;
}

Line BeamGuide::follow(Match& target, const Adviser& adviser) const {
    const tiles::State now = tiles::stateOf(target.key());
    const Reach reached = reachIn(now);
    Line wanted = reached.path;
    if (!reached.atGoal) {
        const std::optional<Advice> advice = adviser(reached.path);
        if (!advice || advice->outcome == Outcome::SecondWins) {
            return {};
        }
        wanted.push_back(advice->move);
    }
    // Only the end of the beam is worked on, which keeps this search small.
    std::set<std::string> seen = {now.codes};
    for (std::deque<std::pair<tiles::State, Line>> queue = {{now, {}}}; !queue.empty();
         queue.pop_front()) {
        const auto& [state, before] = queue.front();
        const Cell end = reachIn(state).end;
        for (const tiles::Move move : physics_->moves(state)) {
            if (move.at != end) {
                continue;
            }
            std::pair next(state, before);
            physics_->make(next.first, move);
            next.second.push_back(physics_->text(move));
            const Reach after = reachIn(next.first);
            if (reached.atGoal ? physics_->isSolved(next.first) : after.path == wanted) {
                return next.second;
            }
            if (after.path == reached.path && after.end != end &&
                seen.insert(next.first.codes).second) {
                queue.push_back(std::move(next));
            }
        }
    }
    return {};
}

}  // namespace gadgetry::beams
