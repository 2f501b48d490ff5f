#include "core/games/mindbender/rules/physics.hpp"

#include <algorithm>
#include <utility>

namespace gadgetry::mindbender {
namespace {

using optics::Ray;

/// The axes along which a beam has passed polarisers, and so the ways that those must stand.
using Commitments = std::map<ElementId, int>;

/// Breadth first over beams. No beam needs a mirror twice, since the first visit could send it the
/// way of the second. So a mirror is only worth reaching again with other commitments.
class BeamSearch {
public:
    explicit BeamSearch(const Level& level) : optics_(level.optics()) {
        for (const Cell goal : level.goals()) {
            plans_[ElementId::of(goal)];
        }
        unlit_ = countOf(plans_);
    }

    bool lightsEveryGoal(Budget& budget) {
        follow(none, optics_.sourceRay().value_or(Ray()), {});
        for (int index = 0; index < countOf(stops_) && unlit_ > 0 && budget.spend(); ++index) {
            for (int heading = 0; heading < optics::headings; ++heading) {
                follow(index, {stops_[index].mirror, heading}, stops_[index].commitments);
            }
        }
        return unlit_ == 0;
    }

    optics::Plan planFor(Cell goal) const {
        return plans_.at(ElementId::of(goal)).value_or(optics::Plan());
    }

private:
    static constexpr int none = -1;

    struct Stop {
        Cell mirror;
        Commitments commitments;
        /// The stop before, and how the beam left it.
        int previous;
        Ray leaving;
    };

    void follow(int from, Ray leaving, Commitments commitments) {
        for (const Ray& arrival : optics_.flight(leaving)) {
            const ElementId element = ElementId::of(arrival.at);
            const int axis = arrival.heading % optics::axes;
            if (optics_.holds(arrival.at, optics::polariserPiece) &&
                commitments.try_emplace(element, axis).first->second != axis) {
                return;
            }
            if (const auto plan = plans_.find(element); plan != plans_.end() && !plan->second) {
                plan->second = optics::Plan{arrival.at, 0, aimsUpTo(from, leaving)};
                --unlit_;
            }
            if (optics_.holds(arrival.at, optics::mirrorPiece) &&
                !isOutdone(element, commitments)) {
                stopsAt_[element].push_back(countOf(stops_));
                stops_.push_back({arrival.at, commitments, from, leaving});
            }
        }
    }

    bool isOutdone(ElementId mirror, const Commitments& commitments) {
        return std::ranges::any_of(stopsAt_[mirror], [&](int known) {
            return std::ranges::includes(commitments, stops_[known].commitments);
        });
    }

    std::vector<Ray> aimsUpTo(int stop, Ray leaving) const {
        std::vector<Ray> aims;
        for (; stop != none; stop = stops_[stop].previous) {
            aims.push_back(std::exchange(leaving, stops_[stop].leaving));
        }
        std::ranges::reverse(aims);
        return aims;
    }

    const optics::Optics& optics_;
    std::vector<Stop> stops_;
    std::map<ElementId, std::vector<int>> stopsAt_;
    std::map<ElementId, std::optional<optics::Plan>> plans_;
    int unlit_;
};

}  // namespace

std::optional<std::vector<optics::Plan>> Level::findPlans(Budget& budget) const {
    BeamSearch search(*this);
    if (!search.lightsEveryGoal(budget)) {
        return std::nullopt;
    }
    std::vector<optics::Plan> plans;
    for (const Cell goal : goals()) {
        plans.push_back(search.planFor(goal));
    }
    return plans;
}

Message Level::basis(bool solvable) const {
    return solvable ? msg("engine", "The search found a solution.")
                    : msg("mindbender",
                          "The search followed every beam that the mirrors and polarisers allow. "
                          "Some kettle or the exit is lit by none.");
}

}  // namespace gadgetry::mindbender
