#include "core/games/spiders/rules/staging.hpp"

#include <algorithm>
#include <set>

#include "core/games/spiders/solver/policies.hpp"

namespace gadgetry::spiders {

namespace {

class Staging {
public:
    Staging(const Web& web, const Situation& situation)
        : web_(web), situation_(situation), goals_(situation.spiders) {}

    void click(ElementId element) {
        const Place place = placeMeantBy(element);
        const auto standing = std::ranges::find(situation_.spiders, place);
        if (held_ && canStep(*held_, place)) {
            goals_[*held_] = place;
            held_.reset();
        } else if (standing != situation_.spiders.end()) {
            held_ = standing - situation_.spiders.begin();
            return;
        } else {
            goals_[onlySpiderFor(place)] = place;
            held_.reset();
        }
        stepped_ = true;
    }

    Draft draft(const std::vector<ElementId>& clicks) const {
        Draft draft{.clicks = clicks};
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            if (goals_[index] != situation_.spiders[index]) {
                draft.steps.emplace_back(web_.elementOf(situation_.spiders[index]),
                                         web_.elementOf(goals_[index]));
            }
        }
        const bool alone = goals_.size() == 1;
        const Place origin = situation_.spiders[held_.value_or(0)];
        for (const Place place : held_ || alone ? stepsOffered(origin) : situation_.spiders) {
            draft.next.push_back(
                {web_.elementOf(place), alone ? textOf(web_, {.after = {place}}) : ""});
        }
        if (held_) {
            draft.held = web_.elementOf(origin);
        }
        if (alone && stepped_) {
            draft.move = textOf(web_, {.after = goals_});
            return draft;
        }
        offerButtons(draft);
        return draft;
    }

private:
    /// Among several spiders, a click on its own place takes a staged step back.
    std::vector<Place> stepsOffered(Place origin) const {
        std::vector<Place> steps = stepsFrom(web_, situation_.intact, origin);
        if (web_.mustMove() && goals_.size() == 1) {
            steps.erase(steps.begin());
        }
        return steps;
    }

    bool canStep(std::size_t index, Place place) const {
        return place == situation_.spiders[index] ||
               web_.between(situation_.spiders[index], place, situation_.intact);
    }

    /// A click along an edge means the step that way, however far from the spider it is.
    Place placeMeantBy(ElementId element) const {
        if (const std::optional<Place> place = web_.placeAt(element)) {
            return *place;
        }
        std::optional<std::pair<int, Place>> nearest;
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            for (const Web::Arc& arc : web_.arcs(situation_.spiders[index])) {
                const ElementId along = web_.elementOf(arc.thread);
                const std::pair step(std::abs(along.part - element.part), arc.to);
                if (along.whole() == element.whole() && held_.value_or(index) == index) {
                    nearest = std::min(step, nearest.value_or(step));
                }
            }
        }
        if (!nearest) {
            refuse(msg("spiders", "A spider moves along one intact thread at most."));
        }
        return nearest->second;
    }

    std::size_t onlySpiderFor(Place place) const {
        std::vector<std::size_t> able;
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            if (canStep(index, place)) {
                able.push_back(index);
            }
        }
        if (able.empty()) {
            refuse(msg("spiders", "A spider moves along one intact thread at most."));
        }
        if (able.size() > 1) {
            refuse(msg("spiders", "Several spiders can step there. Click one of them first."));
        }
        return able.front();
    }

    Message idleLabel() const {
        return web_.mustMove() ? msg("spiders", "Swap places") : msg("spiders", "Wait");
    }

    void offerToMoveTheRest(Draft& draft) const {
        draft.prompt =
            msg("spiders", "%1 Click a spider and then its next node.").arg(mustMoveRule());
        if (draft.steps.empty()) {
            draft.buttons.push_back(
                {textOf(web_, rush(web_, situation_)), msg("spiders", "All advance"), {}});
        } else {
            draft.buttons.push_back({textOf(web_, madeLegal(web_, situation_, goals_)),
                                     msg("spiders", "The others advance"),
                                     {}});
        }
    }

    void offerButtons(Draft& draft) const {
        if (std::set(goals_.begin(), goals_.end()).size() < goals_.size()) {
            draft.prompt =
                msg("spiders", "Two spiders cannot share a node. Send one of them elsewhere.");
            return;
        }
        if (!jointMoveTo(web_, situation_, goals_)) {
            offerToMoveTheRest(draft);
            return;
        }
        draft.prompt =
            held_ && !web_.mustMove()
                ? msg("spiders",
                      "Click where this spider should go, or click it again to let it wait.")
                : msg("spiders",
                      "Click a spider and then its next node. Stage as many steps as you like, "
                      "and confirm them.");
        if (goals_.size() == 1) {
            draft.prompt = msg("spiders", "Click the node that the spider should step to.");
        }
        if (draft.steps.empty() && goals_.size() > 1) {
            draft.buttons.push_back(
                {textOf(web_, rush(web_, situation_)), msg("spiders", "All advance"), {}});
        }
        draft.buttons.push_back({textOf(web_, {.after = goals_}),
                                 draft.steps.empty() ? idleLabel() : msg("spiders", "Confirm"),
                                 {}});
    }

    const Web& web_;
    const Situation& situation_;
    std::vector<Place> goals_;
    std::optional<std::size_t> held_;
    bool stepped_ = false;
};

}  // namespace

Result<Draft> stageSteps(const Web& web, const Situation& situation,
                         const std::vector<ElementId>& clicks) {
    return guarded([&] {
        Staging staging(web, situation);
        for (const ElementId element : clicks) {
            staging.click(element);
        }
        return staging.draft(clicks);
    });
}

}  // namespace gadgetry::spiders
