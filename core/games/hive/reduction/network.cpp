#include "core/games/hive/reduction/network.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/flood.hpp"
#include "core/base/text.hpp"
#include "core/games/geography/geography.hpp"

namespace gadgetry::hive::layout {
namespace {

Diagnostic blame(const Board& graph, ElementId node, const Message& text) {
    return {Severity::Error, text.arg(excerpt(graph.nodes().at(node).name)), {node}};
}

/// Finds the stations and the passages between them.
class NetworkFinder {
public:
    explicit NetworkFinder(const Board& graph)
        : graph_(graph), start_(graph.find(geography::token).value_or(ElementId())) {
        std::map<ElementId, std::vector<ElementId>> leaving;
        std::set<std::pair<ElementId, ElementId>> arrows;
        for (const auto& [id, edge] : graph.edges()) {
            if (edge.to != start_ && edge.to != edge.from &&
                arrows.emplace(edge.from, edge.to).second) {
                leaving[edge.from].push_back(id);
            }
        }
        Flood<ElementId> flood = {start_};
        for (const ElementId node : flood) {
            out_[node] = leaving[node];
            for (const ElementId edge : out_[node]) {
                if (const ElementId next = graph.edges().at(edge).to; ++inDegree_[next] == 1) {
                    flood.add(next);
                }
            }
        }
    }

    std::optional<Diagnostic> findCrowdedNode() {
        for (const auto& [node, out] : out_) {
            if (out.size() > 2 || (!out.empty() && inDegree_[node] + countOf(out) > 3)) {
                return blame(graph_, node,
                             msg("hive",
                                 "“%1” has too many edges: a gadget either splits one way into two "
                                 "or joins two into one."));
            }
        }
        return std::nullopt;
    }

    Network network() {
        network_.stations = {{Device::Start, start_}};
        if (out_.at(start_).size() == 1) {
            addPassage(0, out_.at(start_).front());
        } else {
            connect({.from = 0, .to = stationAt(start_)});
        }
        for (int index = 1; index < countOf(network_.stations); ++index) {
            for (const ElementId edge : out_.at(network_.stations[index].node)) {
                addPassage(index, edge);
            }
        }
        return std::move(network_);
    }

private:
    /// Each way into a dead end gets a stop of its own, since they may differ in who is stuck.
    int stationAt(ElementId node) {
        const std::size_t ways = out_.at(node).size();
        const int fresh = countOf(network_.stations);
        const int index = ways == 0 ? fresh : known_.try_emplace(node, fresh).first->second;
        if (index == fresh) {
            const Device passable = ways == 2 ? Device::Chooser : Device::Join;
            network_.stations.push_back({ways == 0 ? Device::Stop : passable, node});
        }
        return index;
    }

    void addPassage(int from, ElementId edge) {
        Passage passage{.from = from, .edges = {edge}, .moves = {{}}};
        while (true) {
            const ElementId id = graph_.edges().at(passage.edges.back()).to;
            const Node& node = graph_.nodes().at(id);
            passage.moves.back().push_back(node.name);
            if (out_.at(id).size() != 1 || inDegree_.at(id) != 1) {
                passage.to = stationAt(id);
                break;
            }
            if (node.label.empty() || !trimmed(node.label).empty()) {
                passage.moves.emplace_back();
            }
            passage.edges.push_back(out_.at(id).front());
        }
        connect(std::move(passage));
    }

    void connect(Passage passage) {
        network_.stations[passage.from].out.push_back(countOf(network_.passages));
        network_.stations[passage.to].in.push_back(countOf(network_.passages));
        network_.passages.push_back(std::move(passage));
    }

    const Board& graph_;
    ElementId start_;
    /// Of the nodes that play can reach, without the edges that are never a move.
    std::map<ElementId, std::vector<ElementId>> out_;
    std::map<ElementId, int> inDegree_;
    std::map<ElementId, int> known_;
    Network network_;
};

/// Works out whose Grasshopper must arrive where.
///
/// From each exit of a chooser, play is forced as far as the next chooser or dead end, or until it
/// circles. A stretch that leads on to a new chooser meets no marked join, for play would have gone
/// from that join to the same chooser before. So joins are reached twice only on the stretches that
/// circle, or that lead back to a chooser which every play to here has passed.
class Colouring {
public:
    Colouring(const Board& graph, Network& network) : graph_(graph), network_(network) {}

    std::optional<Diagnostic> run() {
        const bool second = graph_.setting(geography::secondToMove) == 1;
        explore(0, second ? Side::Second : Side::First);
        for (const Stretch& stretch : returning_) {
            for (const auto& [passage, arriver] : stretch) {
                const int join = network_.passages[passage].to;
                const std::vector<int>& in = network_.stations[join].in;
                if (in.size() == 2 && onward_.contains(in[0] == passage ? in[1] : in[0])) {
                    demand(join, opponent(arriver));
                }
            }
        }
        return doubt_;
    }

private:
    /// Passages one after another, each with the side that makes its last move.
    using Stretch = std::vector<std::pair<int, Side>>;

    void demand(int index, Side entering) {
        Station& station = network_.stations[index];
        if (station.entering == opponent(entering) && !doubt_) {
            doubt_ = blame(graph_, station.node,
                           msg("hive",
                               "Who chooses or is stuck at “%1” depends on the way there, but a "
                               "Hive gadget has fixed colours."));
        }
        station.entering = entering;
    }

    void explore(int chooser, Side mover) {
        demand(chooser, opponent(mover));
        open_.insert(chooser);
        for (const int passage : network_.stations[chooser].out) {
            follow(chooser, passage, mover);
        }
        open_.erase(chooser);
    }

    void follow(int chooser, int passage, Side mover) {
        Stretch stretch;
        std::set<int> joins;
        int end = 0;
        while (true) {
            mover = network_.passages[passage].edges.size() % 2 == 0 ? mover : opponent(mover);
            stretch.emplace_back(passage, opponent(mover));
            end = network_.passages[passage].to;
            if (network_.stations[end].device != Device::Join || !joins.insert(end).second) {
                break;
            }
            passage = network_.stations[end].out.front();
        }
        const Station& station = network_.stations[end];
        if (station.device != Device::Chooser) {
            // The side to move enters both: a stop, to lose there, and a marked join, to win
            // because the move that led to it was none.
            demand(end, mover);
        } else if (open_.contains(end)) {
            requireAlwaysBefore(end, chooser);
            returning_.push_back(std::move(stretch));
        } else {
            for (const auto& [used, arriver] : stretch) {
                onward_.insert(used);
            }
            if (station.entering) {
                demand(end, opponent(mover));
            } else {
                explore(end, mover);
            }
        }
    }

    void requireAlwaysBefore(int earlier, int later) {
        std::set<int> seen = {0, earlier};
        Flood<int> flood = {0};
        for (const int station : flood) {
            for (const int passage : network_.stations[station].out) {
                if (seen.insert(network_.passages[passage].to).second) {
                    flood.add(network_.passages[passage].to);
                }
            }
        }
        if (earlier != later && seen.contains(later) && !doubt_) {
            doubt_ = blame(graph_, network_.stations[earlier].node,
                           msg("hive",
                               "The cycle through “%1” can be entered at several forks, so who is "
                               "stuck on it cannot be told beforehand."));
        }
    }

    const Board& graph_;
    Network& network_;
    /// The choosers on the way to the one being explored.
    std::set<int> open_;
    /// The passages of the stretches that lead on.
    std::set<int> onward_;
    std::vector<Stretch> returning_;
    std::optional<Diagnostic> doubt_;
};

}  // namespace

std::variant<Network, Diagnostic> networkOf(const Board& graph) {
    NetworkFinder finder(graph);
    if (std::optional<Diagnostic> crowded = finder.findCrowdedNode()) {
        return std::move(*crowded);
    }
    Network network = finder.network();
    if (countOf(network.stations) > mostStations) {
        return Diagnostic{Severity::Error,
                          msg("hive",
                              "The Hive would need %1 choosers, joins and ends, past the limit of "
                              "%2.")
                              .arg(countOf(network.stations))
                              .arg(mostStations)};
    }
    if (std::optional<Diagnostic> doubt = Colouring(graph, network).run()) {
        return std::move(*doubt);
    }
    return network;
}

}  // namespace gadgetry::hive::layout
