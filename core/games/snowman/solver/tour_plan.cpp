#include "core/games/snowman/solver/tour_plan.hpp"

#include <algorithm>
#include <deque>

#include "core/board/direction.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/games/snowman/snowman.hpp"
#include "core/lab/completion/play_model.hpp"

namespace gadgetry::snowman {

namespace {

using completion::Encoding;
using completion::Filling;
using completion::ModelState;
using completion::PlayModel;
using Tour = std::vector<const Machine::Transition*>;

constexpr int longestTour = 24;
constexpr int sweepsOfWalk = 3;
/// The one event of a plan.
constexpr const char* nextMoment = "next";

/// The tour with a shortest continuation after which `isGoal` holds.
std::optional<Tour> continuedTour(const Machine& contract, const Tour& tour,
                                  const std::function<bool(const Tour&)>& isGoal) {
    std::set<const Machine::Transition*> seen;
    for (std::deque<Tour> queue = {tour}; !queue.empty(); queue.pop_front()) {
        const Tour& sofar = queue.front();
        if (isGoal(sofar)) {
            return sofar;
        }
        for (const Machine::Transition& transition : contract.transitions) {
            if (transition.from == (sofar.empty() ? MachineState(0) : sofar.back()->to) &&
                !transition.optional && seen.insert(&transition).second) {
                queue.emplace_back(sofar).push_back(&transition);
            }
        }
    }
    return std::nullopt;
}

bool pointsInAfter(const Port& port, const Tour& tour) {
    bool in = port.start == Pointing::In;
    for (const Machine::Transition* transition : tour) {
        in = transition->event == "+" + port.name || (in && transition->event != "-" + port.name);
    }
    return in;
}

/// Through every duty that it can get to, and on to the ports' targets.
std::optional<Tour> tourOf(const Machine& contract, const std::vector<Port>& ports) {
    const auto endsAnew = [](std::size_t known) {
        return [known](const Tour& tour) {
            return tour.size() > known && std::ranges::count(tour, tour.back()) == 1;
        };
    };
    Tour tour;
    while (const std::optional<Tour> longer =
               continuedTour(contract, tour, endsAnew(tour.size()))) {
        tour = *longer;
        if (countOf(tour) > longestTour) {
            return std::nullopt;
        }
    }
    return continuedTour(contract, tour, [&](const Tour& whole) {
        return std::ranges::all_of(ports, [&](const Port& port) {
            return port.target != (pointsInAfter(port, whole) ? Pointing::Out : Pointing::In);
        });
    });
}

/// Where the balls lie at one time, and so where one can walk.
class Snapshot {
public:
    explicit Snapshot(Encoding& encoding)
        : encoding_(&encoding), sizes_(Physics::of(encoding.space().fixed()).sizes) {
        for (const Cell cell : boxCells({{}, encoding.space().fixed().extent()})) {
            const ElementId at = ElementId::of(cell);
            for (int size = 1; size <= sizes_ && isOpen(at) != encoding.constant(false); ++size) {
                balls_[at].push_back(holdsBall(encoding, at, size));
            }
        }
    }

    /// For each cell that may be open, a literal for each size.
    std::map<ElementId, std::vector<Literal>>& balls() { return balls_; }

    Literal isFree(ElementId at) const {
        return encoding_->allOf({isOpen(at), !encoding_->anyOf(balls_.at(at))});
    }

    /// Adds a state for each cell, and the steps between them.
    std::map<ElementId, ModelState> addWalks(PlayModel& model) const {
        std::map<ElementId, ModelState> states;
        for (const auto& [at, pile] : balls_) {
            states[at] = model.addState();
        }
        for (const auto& [at, state] : states) {
            for (const Direction direction : allDirections) {
                const auto next = states.find(ElementId::of(at.cell() + stepOf(direction)));
                if (next != states.end()) {
                    model.addMove(state, next->second, isFree(next->first));
                }
            }
        }
        return states;
    }

    Literal isOpen(ElementId at) const {
        return encoding_->where(at, [](const Filling& filling) { return filling.ground != wall; });
    }

private:
    Encoding* encoding_;
    int sizes_;
    std::map<ElementId, std::vector<Literal>> balls_;
};

class TourPlanner {
public:
    TourPlanner(Encoding& encoding, const Machine& contract, int pushes)
        : encoding_(encoding),
          contract_(contract),
          ports_(encoding.space().task().gadget.design.ports),
          pushes_(pushes),
          model_(encoding),
          snapshot_(encoding) {}

    Literal plan(const Tour& tour) {
        beginMoment();
        model_.addMove(ModelState(0), field_, encoding_.constant(true));
        for (const Machine::Transition* transition : tour) {
            const auto port = std::ranges::find_if(ports_, [&](const Port& one) {
                return transition->event == "+" + one.name || transition->event == "-" + one.name;
            });
            if (port == ports_.end()) {
                done_.push_back(transition);
                continue;
            }
            addPushes();
            const ModelState from = transition->event[0] == '+' ? stateAt(port->at) : field_;
            done_.push_back(transition);
            beginMoment();
            model_.addMove(from, field_, encoding_.constant(true), nextMoment);
        }
        // The snowman of an edge that points out is built from the gadget's side.
        for (const Port& port : ports_) {
            if (!pointsInAfter(port, done_)) {
                addPushes();
                const ModelState from = stateAt(port.at);
                beginMoment();
                model_.addMove(from, stateAt(port.at), encoding_.constant(true), nextMoment);
            }
        }
        addPushes();
        for (const auto& [at, pile] : snapshot_.balls()) {
            demands_.push_back(encoding_.anyOf({encoding_.allOf(pile), !encoding_.anyOf(pile)}));
        }
        model_.addMove(field_, field_, encoding_.constant(true), nextMoment);
        demands_.push_back(model_.seek(EventNames(moments_, nextMoment), sweepsOfWalk).found);
        return encoding_.allOf(demands_);
    }

private:
    ModelState stateAt(ElementId at) {
        return cells_.contains(at) ? cells_.at(at) : model_.addState();
    }

    bool isOnBorder(ElementId at) const {
        return outwardFrom(at.cell(), encoding_.space().fixed().extent()).has_value();
    }

    /// Joins the gaps in the border, and the ports that point in, to the field.
    void addField(PlayModel& model, const std::map<ElementId, ModelState>& cells, ModelState field,
                  const Port* closed) const {
        for (const auto& [at, state] : cells) {
            const auto port = std::ranges::find(ports_, at, &Port::at);
            if (isOnBorder(at) &&
                (port == ports_.end() || (&*port != closed && pointsInAfter(*port, done_)))) {
                model.addMove(field, state, snapshot_.isFree(at));
                model.addMove(state, field, encoding_.constant(true));
            }
        }
    }

    void beginMoment() {
        spendOrRefuse(encoding_.budget(), 0);
        ++moments_;
        field_ = model_.addState();
        cells_ = snapshot_.addWalks(model_);
        addField(model_, cells_, field_, nullptr);
        const MachineState state = done_.empty() ? MachineState(0) : done_.back()->to;
        for (const Port& port : ports_) {
            const bool mayClose = std::ranges::any_of(contract_.transitions, [&](const auto& one) {
                return one.from == state && (one.event.empty() || one.event == "-" + port.name);
            });
            if (!mayClose && pointsInAfter(port, done_) && cells_.contains(port.at)) {
                PlayModel cheat(encoding_);
                const std::map<ElementId, ModelState> cells = snapshot_.addWalks(cheat);
                addField(cheat, cells, ModelState(0), &port);
                cheat.addMove(cells.at(port.at), cheat.addState(), encoding_.constant(true),
                              "back");
                demands_.push_back(!cheat.whenPlayable({"back"}));
            }
        }
    }

    void addPushes() {
        for (int push = 0; push < pushes_; ++push) {
            addPush();
        }
    }

    /// A lone ball rolls onto grass, or onto larger balls.
    Literal newPush(ElementId from, ElementId to) {
        const Literal push = encoding_.fresh();
        const std::vector<Literal>& source = snapshot_.balls().at(from);
        encoding_.require({!push, encoding_.anyOf(source)});
        encoding_.require({!push, encoding_.where(to, [](const Filling& filling) {
                               return filling.ground == grass;
                           })});
        for (std::size_t size = 0; size < source.size(); ++size) {
            for (std::size_t other = 0; other <= size; ++other) {
                encoding_.require({!push, !source[size], !snapshot_.balls().at(to)[other]});
                if (other < size) {
                    encoding_.require({!push, !source[size], !source[other]});
                }
            }
        }
        return push;
    }

    /// One push, or none.
    void addPush() {
        const auto before = snapshot_.balls();
        std::vector<std::tuple<ElementId, ElementId, Literal>> pushes;
        std::vector<Literal> all;
        auto after = before;
        for (const auto& [at, pile] : before) {
            for (const Direction direction : allDirections) {
                const ElementId stand = ElementId::of(at.cell() - stepOf(direction));
                const ElementId to = ElementId::of(at.cell() + stepOf(direction));
                if (!before.contains(stand) || !before.contains(to) || isOnBorder(to) ||
                    encoding_.anyOf(pile) == encoding_.constant(false)) {
                    continue;
                }
                const Literal push = all.emplace_back(newPush(at, to));
                pushes.emplace_back(stand, at, push);
                for (std::size_t size = 0; size < pile.size(); ++size) {
                    after[at][size] = encoding_.allOf({after[at][size], !push});
                    after[to][size] =
                        encoding_.anyOf({after[to][size], encoding_.allOf({push, pile[size]})});
                }
            }
        }
        encoding_.requireAtMostOne(all);
        const std::map<ElementId, ModelState> earlier = cells_;
        const ModelState earlierField = field_;
        snapshot_.balls() = after;
        beginMoment();
        for (const auto& [stand, at, push] : pushes) {
            model_.addMove(earlier.at(stand), cells_.at(at), push, nextMoment);
        }
        const Literal rests = !encoding_.anyOf(all);
        model_.addMove(earlierField, field_, rests, nextMoment);
        for (const auto& [at, state] : earlier) {
            model_.addMove(state, cells_.at(at), rests, nextMoment);
        }
    }

    Encoding& encoding_;
    const Machine& contract_;
    const std::vector<Port>& ports_;
    int pushes_;
    PlayModel model_;
    std::vector<Literal> demands_;
    /// The plan so far, and its last moment.
    Tour done_;
    std::size_t moments_ = 0;
    Snapshot snapshot_;
    std::map<ElementId, ModelState> cells_;
    ModelState field_;
};

}  // namespace

Literal holdsBall(Encoding& encoding, ElementId cell, int size) {
    return encoding.where(cell, [size](const Filling& filling) {
        return (pileOf(filling.stack) & pileOf(size)) != 0;
    });
}

Literal planTour(Encoding& encoding, const Machine& contract, int pushes) {
    const std::optional<Tour> tour = tourOf(contract, encoding.space().task().gadget.design.ports);
    return tour ? TourPlanner(encoding, contract, pushes).plan(*tour) : encoding.constant(false);
}

Literal planKeptBalls(Encoding& encoding) {
    const Extent extent = encoding.space().fixed().extent();
    Snapshot snapshot(encoding);
    PlayModel model(encoding);
    std::map<ElementId, ModelState> states;
    for (const auto& [at, pile] : snapshot.balls()) {
        states[at] = model.addState();
        model.addMove(ModelState(0), states[at], encoding.anyOf(pile));
    }
    for (const auto& [at, state] : states) {
        for (const Direction direction : allDirections) {
            const ElementId stand = ElementId::of(at.cell() - stepOf(direction));
            const ElementId to = ElementId::of(at.cell() + stepOf(direction));
            if (states.contains(to)) {
                model.addMove(state, states.at(to),
                              encoding.allOf({snapshot.isOpen(stand), snapshot.isOpen(to)}),
                              outwardFrom(to.cell(), extent) ? "out" : "");
            }
        }
    }
    return !model.whenPlayable({"out"});
}

Literal planLinkedGaps(Encoding& encoding) {
    const completion::DesignSpace& space = encoding.space();
    PlayModel model(encoding);
    EventNames visits;
    for (const auto& [at, state] : Snapshot(encoding).addWalks(model)) {
        if (outwardFrom(at.cell(), space.fixed().extent()) && !space.placeAt(at) &&
            std::ranges::count(space.task().gadget.design.ports, at, &Port::at) == 0) {
            visits.push_back(std::to_string(visits.size()));
            model.addMove(visits.size() == 1 ? ModelState(0) : state, state,
                          encoding.constant(true), visits.back());
        }
    }
    return visits.empty() ? encoding.constant(true) : model.seek(visits, sweepsOfWalk).found;
}

}  // namespace gadgetry::snowman
