#include "core/games/maze/lab/walk_model.hpp"

#include <algorithm>
#include <deque>

#include "core/board/direction.hpp"
#include "core/board/edit/grid_edits.hpp"

namespace gadgetry::maze {

namespace {

using completion::Filling;
using completion::ModelState;

Thing thingIn(const Filling& filling) {
    return filling.stack.empty() ? Thing::None : thingOf(filling.stack.front());
}

bool startsPassable(const Filling& filling) {
    return isGate(filling) &&
           (filling.stack.front().variant == changed) == (thingIn(filling) == Thing::Door);
}

class WalkModeller {
public:
    WalkModeller(completion::Encoding& encoding, completion::PlayModel& model, int freeGates)
        : encoding_(encoding),
          model_(model),
          board_(encoding.space().fixed()),
          ports_(encoding.space().task().gadget.design.ports) {
        numberGates(freeGates);
    }

    void run() {
        const auto firstWay =
            std::ranges::find_if(ports_, [this](const Port& port) { return !isSignal(port); });
        for (int bits = 0; bits < 1 << countOf(gates_); ++bits) {
            model_.addMove(ModelState(0), stateOf({Doing::Outside, firstWay->group, {}, bits}),
                           startsAs(bits));
        }
        while (!pending_.empty()) {
            spendOrRefuse(encoding_.budget(), 0);
            const Situation now = pending_.front();
            pending_.pop_front();
            if (now.doing == Doing::Outside) {
                addMovesOutside(now);
            } else if (now.doing == Doing::Standing) {
                addSteps(now);
            } else {
                addEffects(now);
            }
        }
    }

private:
    enum class Doing : std::uint8_t { Outside, Arriving, Pressing, Standing };

    struct Situation {
        Doing doing;
        /// The port by which the avatar came in or, outside, the group of the one by which it left.
        int way;
        ElementId at;
        /// The gates that are passable.
        int bits;

        auto operator<=>(const Situation&) const = default;
    };

    /// For each cell that a gate could be on, the literal which says that it is.
    using Gate = std::map<ElementId, Literal>;

    /// The fixed gates come first, and the others follow row by row.
    void numberGates(int freeGates) {
        for (const auto& [element, stack] : board_.stacks()) {
            if (isGate({floor, stack})) {
                gates_.push_back({{element, encoding_.constant(true)}});
            }
        }
        const int fixed = countOf(gates_);
        gates_.resize(fixed + freeGates);
        std::vector<Literal> earlier;
        for (const completion::Slot& slot : encoding_.space().slots()) {
            if (slot.kind != completion::SlotKind::Place) {
                continue;
            }
            const std::vector<Literal> atLeast = encoding_.count(earlier, freeGates);
            earlier.push_back(encoding_.where(slot.at, isGate));
            for (int gate = 0; gate < freeGates; ++gate) {
                gates_[fixed + gate][slot.at] =
                    encoding_.allOf({earlier.back(), atLeast[gate], !atLeast[gate + 1]});
            }
        }
    }

    bool isSignal(const Port& port) const {
        return board_.piece(port.at, kindOf(Thing::Door)) != nullptr;
    }

    static bool has(int bits, int gate) { return (bits >> gate & 1) != 0; }

    Literal isAt(int gate, ElementId at) const {
        const auto found = gates_[gate].find(at);
        return found == gates_[gate].end() ? encoding_.constant(false) : found->second;
    }

    Literal holds(ElementId at, Thing thing) {
        return encoding_.where(at, [thing](const Filling& one) { return thingIn(one) == thing; });
    }

    Literal startsAs(int bits) {
        std::vector<Literal> all;
        for (int gate = 0; gate < countOf(gates_); ++gate) {
            std::vector<Literal> ways;
            for (const auto& [at, there] : gates_[gate]) {
                ways.push_back(encoding_.allOf({there, encoding_.where(at, startsPassable)}));
            }
            all.push_back(has(bits, gate) ? encoding_.anyOf(ways) : !encoding_.anyOf(ways));
        }
        return encoding_.allOf(all);
    }

    /// The cell is floor, and no one-way cell that points elsewhere.
    Literal admits(ElementId at, Direction direction) {
        return encoding_.where(at, [direction](const Filling& filling) {
            return filling.ground == floor &&
                   (thingIn(filling) != Thing::OneWay ||
                    filling.stack.front().variant == static_cast<int>(direction));
        });
    }

    Literal canEnter(ElementId at, Direction direction, int bits) {
        std::vector<Literal> all = {admits(at, direction)};
        for (int gate = 0; gate < countOf(gates_); ++gate) {
            if (!has(bits, gate)) {
                all.push_back(!isAt(gate, at));
            }
        }
        return encoding_.allOf(all);
    }

    Literal isWired(ElementId source, int gate, LinkKind effect) {
        const auto [entry, added] = wired_.try_emplace({source, gate, effect});
        if (added) {
            std::vector<Literal> ways;
            for (const auto& [at, there] : gates_[gate]) {
                ways.push_back(encoding_.allOf({there, encoding_.wired(source, at, effect)}));
            }
            entry->second = encoding_.anyOf(ways);
        }
        return entry->second;
    }

    ModelState stateOf(const Situation& situation) {
        const auto [entry, added] = states_.try_emplace(situation);
        if (added) {
            entry->second = model_.addState();
            pending_.push_back(situation);
        }
        return entry->second;
    }

    void addMove(const Situation& from, const Situation& to, Literal guard,
                 const std::string& event = {}) {
        if (guard != encoding_.constant(false)) {
            model_.addMove(stateOf(from), stateOf(to), guard, event);
        }
    }

    Direction outwardOf(const Port& port) const {
        return outwardFrom(port.at.cell(), board_.extent()).value_or(Direction::Left);
    }

    void addMovesOutside(const Situation& now) {
        for (int index = 0; index < countOf(ports_); ++index) {
            const Port& port = ports_[index];
            if (!isSignal(port) && port.group == now.way) {
                addMove(now, {Doing::Arriving, index, port.at, now.bits},
                        canEnter(port.at, opposite(outwardOf(port)), now.bits));
            }
            for (int gate = 0; isSignal(port) && gate < countOf(gates_); ++gate) {
                addMove(now, {Doing::Outside, now.way, {}, now.bits ^ 1 << gate},
                        isAt(gate, port.at), (has(now.bits, gate) ? "-" : "+") + port.name);
            }
        }
    }

    void addSteps(const Situation& now) {
        for (const Direction direction : allDirections) {
            const ElementId next = ElementId::of(now.at.cell() + stepOf(direction));
            addMove(
                now, {Doing::Arriving, now.way, next, now.bits},
                encoding_.allOf({admits(now.at, direction), canEnter(next, direction, now.bits)}));
        }
        addMove(now, {Doing::Pressing, now.way, now.at, now.bits}, holds(now.at, Thing::Button));
        const Port& entry = ports_[now.way];
        for (const Port& port : ports_) {
            if (port.at == now.at && !isSignal(port)) {
                addMove(now, {Doing::Outside, port.group, {}, now.bits},
                        admits(now.at, outwardOf(port)), visitEvent(entry.name, port.name).name);
            }
        }
    }

    void addEffects(const Situation& now) {
        const bool arrives = now.doing == Doing::Arriving;
        const Literal acts = holds(now.at, arrives ? Thing::Plate : Thing::Button);
        std::vector<Literal> flips;
        for (int gate = 0; gate < countOf(gates_); ++gate) {
            const LinkKind effect = has(now.bits, gate) ? closes : opens;
            flips.push_back(encoding_.anyOf(
                {encoding_.allOf({acts, isWired(now.at, gate, effect)}),
                 encoding_.allOf({isAt(gate, now.at), holds(now.at, Thing::SingleUse)})}));
        }
        for (int flipped = 0; flipped < 1 << countOf(gates_); ++flipped) {
            std::vector<Literal> all = flips;
            for (int gate = 0; gate < countOf(gates_); ++gate) {
                all[gate] = has(flipped, gate) ? flips[gate] : !flips[gate];
            }
            addMove(now, {Doing::Standing, now.way, now.at, now.bits ^ flipped},
                    encoding_.allOf(all));
        }
    }

    completion::Encoding& encoding_;
    completion::PlayModel& model_;
    const Board& board_;
    const std::vector<Port>& ports_;
    std::vector<Gate> gates_;
    std::map<std::tuple<ElementId, int, LinkKind>, Literal> wired_;
    std::map<Situation, ModelState> states_;
    /// Breadth first, so that walks tend to follow the order of the states.
    std::deque<Situation> pending_;
};

}  // namespace

bool isGate(const Filling& filling) {
    return thingIn(filling) == Thing::Door || thingIn(filling) == Thing::SingleUse;
}

bool isModelled(const Filling& filling) {
    constexpr std::array known = {Thing::None,   Thing::Door,      Thing::Plate,
                                  Thing::Button, Thing::SingleUse, Thing::OneWay};
    return filling.stack.size() <= 1 && std::ranges::count(known, thingIn(filling)) > 0;
}

std::unique_ptr<completion::PlayModel> modelWalks(completion::Encoding& encoding, int freeGates) {
    auto model = std::make_unique<completion::PlayModel>(encoding);
    WalkModeller(encoding, *model, freeGates).run();
    return model;
}

}  // namespace gadgetry::maze
