#include "core/games/ncl/lab/workbench.hpp"

#include "core/games/ncl/format/position.hpp"
#include "core/games/ncl/solver/configuration_sets.hpp"

namespace gadgetry::ncl {

namespace {

/// A state is the set of all configurations that a sequence of port flips can end in.
class NclRig final : public Rig {
public:
    NclRig(const Gadget& gadget, Budget& budget)
        : board_(gadget.board), network_(board_), sets_(network_, budget), goal_(sets_.targets()) {
        for (const Port& port : gadget.design.ports) {
            const VertexId end = network_.vertexOf(port.at);
            const ArcId arc = network_.arcsAt(end).front();
            ports_.push_back({port.name, arc, network_[arc].tail == end});
        }
        for (ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
            if (std::ranges::count(ports_, arc, &PortArc::arc) == 0) {
                inner_.push_back(arc);
            }
            hasGoal_ = hasGoal_ || network_[arc].target == true;
        }
        placePorts(gadget);
        board_.setSetting(endlessSetting, 1);
    }

    const Board& board() const override { return board_; }

    Key start() override { return keyOf(sets_.only(Flags(network_.arcCount()))); }

    void expand(const Key& key, const RigVisitor& visit) override {
        const Bdd set = known_.at(key);
        const Flags some = sets_.pickFrom(set);
        for (const PortArc& port : ports_) {
            const bool flipped = some[port.arc.value];
            const Bdd next = sets_.withFlip(set, port.arc) & sets_.where(port.arc, !flipped);
            const Event event{(flipped == port.startsIn ? "+" : "-") + port.name};
            if (!next.isFalse()) {
                visit({keyOf(next), &event});
            }
        }
        if (const Event event{"goal"}; hasGoal_ && !(set & goal_).isFalse()) {
            visit({keyOf(set & goal_), &event});
        }
    }

    std::vector<Line> realise(const std::vector<Key>& path) override {
        // Backwards, so that each step ends where the next can begin.
        std::vector<Line> steps(path.size() - 1);

        std::vector<Bdd> arrivals = {sets_.only(Flags(network_.arcCount()))};
        std::vector<std::optional<ArcId>> turned;
        for (std::size_t step = 1; step < path.size(); ++step) {
            turned.push_back(portBetween(path[step - 1], path[step]));
            const Bdd before = known_.at(path[step - 1]);
            const std::optional<ArcId> arc = turned.back();
            arrivals.push_back(arc ? sets_.withFlip(before, *arc) & !before : before & goal_);
        }
        Bdd wanted = arrivals.back();
        for (std::size_t step = steps.size(); step-- > 0;) {
            const std::optional<ArcId> arc = turned[step];
            const Bdd ready = arc ? sets_.withFlip(wanted, *arc) & known_.at(path[step]) : wanted;
            const std::vector<Bdd> rings =
                ringsFrom({step == 0 ? Key() : path[step - 1], path[step]}, arrivals[step], ready);
            Flags end = sets_.pickFrom(rings.back() & ready);
            std::ranges::transform(sets_.traceBack(rings, inner_, end),
                                   std::back_inserter(steps[step]), moveOf);
            if (arc) {
                steps[step].push_back(moveOf(*arc));
            }
            wanted = sets_.only(end);
        }
        return steps;
    }

    std::vector<Attempt> attemptsIn(const Key& key, Match& match) override {
        const Flags flipped = sets_.pickFrom(known_.at(key));
        std::vector<Attempt> attempts;
        for (const PortArc& port : ports_) {
            const ElementId edge = network_[port.arc].element;
            const Result<Line> flip = match.approach(edge);
            if (flip || flipped[port.arc.value] == port.startsIn) {
                continue;
            }
            const Edge& drawn = match.board().edges().at(edge);
            attempts.push_back({.event = "-" + port.name,
                                .title = msg("ncl", "Turn %1 out").arg(port.name),
                                .refused = {drawn.to, drawn.from},
                                .rule = flip.error().cause,
                                .culprits = {drawn.to}});
        }
        return attempts;
    }

private:
    /// The plays of one gadget arrive in the same few ways, so the rings are kept for each.
    std::vector<Bdd> ringsFrom(const std::pair<Key, Key>& arrival, const Bdd& set,
                               const Bdd& goal) {
        std::vector<Bdd>& known = rings_.try_emplace(arrival, 1, set).first->second;
        const std::vector<Bdd> further = sets_.ringsUpTo(known.back(), inner_, goal);
        known.insert(known.end(), further.begin() + 1, further.end());
        const auto last = std::ranges::partition_point(
            known, [&](const Bdd& ring) { return (ring & goal).isFalse(); });
        return {known.begin(), last + 1};
    }

    struct PortArc {
        std::string name;
        ArcId arc;
        bool startsIn;
    };

    Key keyOf(const Bdd& arrival) {
        const Bdd set = sets_.closure(arrival, inner_, sets_.none());
        Key key;
        appendToKey(key, set.id());
        known_.try_emplace(key, set);
        return key;
    }

    std::optional<ArcId> portBetween(const Key& from, const Key& to) const {
        const Flags before = sets_.pickFrom(known_.at(from));
        const Flags after = sets_.pickFrom(known_.at(to));
        const auto port = std::ranges::find_if(ports_, [&](const PortArc& one) {
            return before[one.arc.value] != after[one.arc.value];
        });
        return port == ports_.end() ? std::nullopt : std::optional(port->arc);
    }

    Board board_;
    Network network_;
    ConfigurationSets sets_;
    Bdd goal_;
    bool hasGoal_ = false;
    std::vector<PortArc> ports_;
    std::vector<ArcId> inner_;
    std::map<Key, Bdd> known_;
    std::map<std::pair<Key, Key>, std::vector<Bdd>> rings_;
};

class NclWorkbench final : public Workbench {
public:
    const Options& options() const override {
        using enum StandardContract;
        static const Options options{
            .portHelp =
                msg("ncl",
                    "Click a node that has one edge to make it a port, and a port to remove it."),
            .legend = msg("ncl",
                          "+a and −a turn the edge at a in and out. A state is called after the "
                          "ports that point in."),
            .contracts = {Or, And, NclEdge},
            .starter = "ncl/or",
            .words = {.switchedOn = msg("words", "The edge at %1 now points in."),
                      .switchedOff = msg("words", "The edge at %1 now points out."),
                      .on = msg("words", "in"),
                      .off = msg("words", "out")}};
        return options;
    }

    PortRole roleOf(const Gadget& /*gadget*/, const Port& /*port*/) const override {
        return PortRole::Signal;
    }

    bool startsOn(const Gadget& gadget, const Port& port) const override {
        return std::ranges::any_of(gadget.board.edges(),
                                   [&](const auto& entry) { return entry.second.from == port.at; });
    }

    void preparePort(BoardEdit& edit, ElementId element) const override {
        edit.setStack(element, {{loosePiece}});
    }

    /// The targets were those of the whole puzzle.
    void complete(Gadget& lifted, const Board& /*whole*/) const override {
        for (const auto& [id, edge] : lifted.board.edges()) {
            lifted.board.setStack(id, {});
        }
    }

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override {
        NclRig rig(gadget, budget);
        use(rig);
    }

    Message describeRigs(const Gadget& /*gadget*/) const override {
        return msg("ncl",
                   "Every reachable configuration was explored with decision diagrams, with the "
                   "ports free to turn at any time.");
    }

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        const Network network(gadget.board);
        std::vector<Diagnostic> problems = findStarved(gadget.board, network);
        std::set<ArcId> arcs;
        for (const Port& port : gadget.design.ports) {
            const VertexId end = network.vertexOf(port.at);
            const std::vector<ArcId>& own = network.arcsAt(end);
            if (!network.isLoose(end) || own.size() != 1 ||
                network[own.front()].tail == network[own.front()].head ||
                !arcs.insert(own.front()).second) {
                problems.push_back(
                    {Severity::Error,
                     msg("ncl", "The port %1 must be a loose end with one edge of its own.")
                         .arg(port.name),
                     {port.at}});
            }
        }
        return problems;
    }
};

}  // namespace

const Workbench& workbench() {
    static const NclWorkbench workbench;
    return workbench;
}

}  // namespace gadgetry::ncl
