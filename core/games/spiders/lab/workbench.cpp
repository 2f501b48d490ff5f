#include "core/games/spiders/lab/workbench.hpp"

#include <algorithm>

#include "core/board/edit/pieces.hpp"
#include "core/games/spiders/format/position.hpp"
#include "core/games/spiders/rules/rules.hpp"
#include "core/games/spiders/solver/solver.hpp"

namespace gadgetry::spiders {

namespace {

bool isLoose(const Web& web, ElementId node) {
    const std::vector<int> distance =
        web.distances({web.placeAt(node).value_or(Place())}, web.start().intact);
    const auto isJoined = [&](Place place) { return distance[place.value] < unreachable; };
    return std::ranges::none_of(web.flies(), isJoined) &&
           std::ranges::none_of(web.start().spiders, isJoined);
}

bool isWayIn(const Gadget& gadget, const Port& port) {
    return gadget.board.piece(port.at, spider) != nullptr;
}

/// A fly far behind each way out keeps the game open, as the rest of a web would.
Board withFliesBeyond(const Gadget& gadget) {
    constexpr int farAway = 20;
    const Web web(gadget.board);
    Board board = gadget.board;
    BoardEdit edit(board);
    NamePool names;
    for (const auto& [id, node] : board.nodes()) {
        names.reserve(node.name);
    }
    for (const Port& port : gadget.design.ports) {
        if (isWayIn(gadget, port) || isLoose(web, port.at)) {
            continue;
        }
        const Point beyond = board.nodes().at(port.at).position.value_or(Point()) + Point{190, 0};
        const ElementId far = edit.addNode({names.like("far"), beyond});
        edit.addEdge({port.at, far, false, farAway});
        edit.put(descriptor().palette, far, {fly});
    }
    edit.setSetting(attackerToMove, std::nullopt);
    return board;
}

/// Both sides play inside the gadget until a spider leaves it on time, or can no longer do so.
class WebRig final : public Rig {
public:
    WebRig(const Gadget& gadget, Budget& budget)
        : board_(withFliesBeyond(gadget)),
          web_(board_),
          solver_(web_),
          budget_(budget),
          inside_(web_.threadCount()),
          spare_(web_.threadCount()) {
        placePorts(gadget);
        inside_.set(0, threadsOf(gadget.board), true);
        for (const Port& port : gadget.design.ports) {
            const Place place = web_.placeAt(port.at).value_or(Place());
            if (isWayIn(gadget, port)) {
                wayIn_ = port.name;
            } else if (!isLoose(web_, port.at)) {
                waysOut_[place] = port.name;
            } else {
                for (const Web::Arc& arc : web_.arcs(place)) {
                    spare_.set(arc.thread.value);
                }
            }
        }
        due_ = stepsToLeave(web_.start());
    }

    const Board& board() const override { return board_; }

    Key start() override { return remember({web_.start(), 0, false}); }

    void expand(const Key& key, const RigVisitor& visit) override {
        const Stand stand = stands_.at(key);
        for (const WebMove& move : stand.over ? std::vector<WebMove>() : movesIn(stand.situation)) {
            Stand next{stand.situation, stand.moves + (move.isCut() ? 0 : 1), false};
            makeMove(next.situation, move);
            const std::optional<Event> event = eventIn(next);
            next.over = event.has_value();
            visit({remember(next), event ? &*event : nullptr, stand.situation.toMove});
        }
    }

    std::vector<Line> realise(const std::vector<Key>& path) override {
        std::vector<Line> steps;
        for (std::size_t step = 1; step < path.size(); ++step) {
            const Situation& before = stands_.at(path[step - 1]).situation;
            const Situation& after = stands_.at(path[step]).situation;
            const Bits cut = before.intact - after.intact;
            steps.push_back(
                {textOf(web_, cut.any() ? WebMove{Thread(static_cast<int>(cut.find_first()))}
                                        : WebMove{.after = after.spiders})});
        }
        return steps;
    }

private:
    struct Stand {
        Situation situation;
        /// The attacker's, so far.
        int moves;
        bool over;
    };

    Key remember(const Stand& stand) {
        Key key;
        SpidersRules::key(stand.situation, key);
        stands_.try_emplace(key, stand);
        return key;
    }

    std::vector<WebMove> movesIn(const Situation& situation) const {
        std::vector<WebMove> moves;
        if (situation.toMove == attacker) {
            forEachJointMove(web_, situation, [&](const WebMove& move) {
                spendOrRefuse(budget_, 0);
                moves.push_back(move);
                return true;
            });
            return moves;
        }
        for (Thread thread; thread.value < web_.threadCount(); ++thread.value) {
            if (inside_[thread.value] && situation.intact[thread.value]) {
                moves.push_back({thread});
            }
        }
        return moves;
    }

    int stepsToLeave(const Situation& situation) const {
        const std::vector<int> distance = web_.distances(situation.spiders, situation.intact);
        int steps = unreachable;
        for (const auto& [place, name] : waysOut_) {
            steps = std::min(steps, distance[place.value]);
        }
        return steps;
    }

    std::optional<Event> eventIn(const Stand& stand) {
        const Situation& now = stand.situation;
        const auto winBy = [&](Side side) {
            return Event{.name = wayIn_ + (side == defender ? ">first" : ">second"),
                         .tempo = stand.moves,
                         .winner = side};
        };
        if (const Outcome outcome = web_.outcome(now); outcome != Outcome::Open) {
            return winBy(outcome == winFor(defender) ? defender : attacker);
        }
        for (const Place place : now.spiders) {
            if (waysOut_.contains(place)) {
                return Event{.name = wayIn_ + ">" + waysOut_.at(place), .tempo = stand.moves};
            }
        }
        const bool late = !waysOut_.empty() && stand.moves + stepsToLeave(now) > due_;
        if (!late && (spare_ & web_.start().intact).is_subset_of(now.intact)) {
            return std::nullopt;
        }
        // What is left is the fight for the gadget's own flies.
        return winBy(solver_.winner({now.intact & inside_, now.spiders, now.toMove}, budget_));
    }

    Board board_;
    Web web_;
    WebSolver solver_;
    Budget& budget_;
    Bits inside_;
    Bits spare_;
    std::string wayIn_;
    std::map<Place, std::string> waysOut_;
    /// The move by which a spider that wastes no time is out.
    int due_ = 0;
    std::map<Key, Stand> stands_;
};

class SpidersWorkbench final : public Workbench {
public:
    const Options& options() const override {
        static const Options options{
            .portHelp = msg(
                "spiders",
                "Click a node to make it a port. The one with a spider is the way in, and the "
                "others are ways out. A port on a loose thread stands for the rest of the web."),
            .legend = msg("spiders",
                          "a → b: a spider from a reaches b without losing time. a → second: a fly "
                          "is caught. a → first: the spiders are late, or the defender had a turn "
                          "to spare. Moves that lose needlessly are left out."),
            .contracts = {StandardContract::Choice},
            .starter = "spiders/forall",
            .movers = true,
            .words = {
                .passage = msg("spiders", "The spider reaches %2 on time."),
                .firstWins = msg("spiders",
                                 "The spider is late, or the defender has had a turn to spare. "
                                 "Either way the defender wins."),
                .secondWins = msg(
                    "spiders", "Now the defender cannot save every fly, so the attacker wins.")}};
        return options;
    }

    PortRole roleOf(const Gadget& gadget, const Port& port) const override {
        return threadsOf(gadget.board) <= mostThreads && isLoose(Web(gadget.board), port.at)
                   ? PortRole::Indicator
                   : PortRole::Way;
    }

    void complete(Gadget& lifted, const Board& whole) const override {
        BoardEdit(lifted.board).setSetting(everySpiderMoves, whole.setting(everySpiderMoves));
        const std::optional<ElementId> first = lifted.board.find(spider);
        if (first && countOf(lifted.design.ports) < mostPorts) {
            lifted.design.ports.insert(lifted.design.ports.begin(), {"in", *first});
        }
    }

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override {
        WebRig rig(gadget, budget);
        use(rig);
    }

    Message describeRigs(const Gadget& /*gadget*/) const override {
        return msg("spiders",
                   "Every play of both sides inside this drawing was explored by the rules, the "
                   "defender moving first. A late spider or a spare turn counts as her win if the "
                   "flies here can be saved.");
    }

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        std::vector<Diagnostic> problems = validateWeb(gadget.board);
        std::erase_if(problems, [](const Diagnostic& problem) {
            return problem.severity != Severity::Error;
        });
        const std::vector<Port>& ports = gadget.design.ports;
        if (std::ranges::any_of(
                ports, [](const Port& port) { return port.at.kind != ElementKind::Node; })) {
            problems.push_back({Severity::Error, msg("spiders", "A port must be a node.")});
        }
        if (!ports.empty() && std::ranges::count_if(ports, [&](const Port& port) {
                                  return isWayIn(gadget, port);
                              }) != 1) {
            problems.push_back(
                {Severity::Error,
                 msg("spiders", "Exactly one port must hold a spider: the way in.")});
        }
        return problems;
    }
};

}  // namespace

const Workbench& workbench() {
    static const SpidersWorkbench workbench;
    return workbench;
}

}  // namespace gadgetry::spiders
