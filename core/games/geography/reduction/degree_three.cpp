#include <algorithm>
#include <cmath>
#include <set>

#include "core/board/place_names.hpp"
#include "core/games/geography/geography.hpp"
#include "core/games/geography/reduction/reduction.hpp"
#include "core/trace/construction.hpp"
#include "core/trace/move_guide.hpp"

namespace gadgetry::geography {
namespace {

struct Incidence {
    std::vector<ElementId> in;
    std::vector<ElementId> out;

    /// A node with two ways out keeps one way in, and any other two.
    int merges() const { return std::max(0, countOf(in) - (out.size() >= 2 ? 1 : 2)); }

    int splits() const { return std::max(0, countOf(out) - 2); }
};

std::map<ElementId, Incidence> incidencesOf(const Board& board) {
    std::map<ElementId, Incidence> incidences;
    for (const auto& [id, edge] : board.edges()) {
        incidences[edge.from].out.push_back(id);
        incidences[edge.to].in.push_back(id);
    }
    return incidences;
}

bool needsChains(const Board& board) {
    return std::ranges::any_of(incidencesOf(board), [](const auto& entry) {
        return entry.second.merges() + entry.second.splits() > 0;
    });
}

class DegreeThreeBuilder {
public:
    DegreeThreeBuilder(const Board& source, Budget& budget)
        : source_(source), places_(source), construction_(BoardKind::Graph, budget) {}

    Stage build() {
        copySource();
        for (const auto& [id, incidence] : incidencesOf(source_)) {
            if (incidence.merges() + incidence.splits() > 0) {
                replace(id, incidence);
            }
        }
        MoveGuide::Meanings meanings;
        for (const auto& [id, edge] : source_.edges()) {
            const Edge& now = construction_.board().edges().at(copies_.at(id));
            const std::string& move = source_.nodes().at(edge.to).name;
            meanings[{node(now.from).name, node(now.to).name}] = move;
            if (construction_.board().piece(now.from, token) != nullptr) {
                meanings[{"", node(now.to).name}] = move;
            }
        }
        auto [board, trace] = construction_.finish();
        return {std::move(board), std::move(trace),
                std::make_shared<MoveGuide>(std::move(meanings))};
    }

private:
    const Node& node(ElementId id) const { return construction_.board().nodes().at(id); }

    Point positionOf(ElementId id) const { return node(id).position.value_or(Point()); }

    void copySource() {
        const bool anyChain = needsChains(source_);
        // The drawing is spread out to make room for the chains.
        const double spread = anyChain ? 1.5 : 1;
        construction_.open({msg("geography", "The same graph"),
                            anyChain ? msg("geography",
                                           "A gadget can join or split only two paths at a time. "
                                           "So every node with more than three edges, or with "
                                           "three in one direction, will become a chain.")
                                     : msg("geography",
                                           "No node of this graph has more than three edges, or "
                                           "three in one direction, so it stays as it is.")});
        for (const auto& [id, original] : source_.nodes()) {
            const Point at = original.position.value_or(Point()) * spread;
            construction_.as(msg("geography", "The same node as before"), {id});
            copies_[id] =
                construction_.addNode({original.name, Point{std::round(at.x), std::round(at.y)},
                                       original.label, original.tint});
            for (const Piece& piece : source_.stack(id)) {
                construction_.put(descriptor().palette, copies_[id], piece);
            }
            names_.insert(original.name);
        }
        for (auto [id, edge] : source_.edges()) {
            edge.from = copies_.at(edge.from);
            edge.to = copies_.at(edge.to);
            std::ranges::transform(edge.via, edge.via.begin(),
                                   [spread](Point bend) { return bend * spread; });
            construction_.as(msg("geography", "The same edge as before"), {id});
            copies_[id] = construction_.addEdge(edge);
        }
        construction_.setting(secondToMove, source_.setting(secondToMove));
        construction_.close();
    }

    void replace(ElementId id, const Incidence& incidence) {
        const Message shown = places_[id];
        const Message caption =
            incidence.merges() > 0
                ? msg("geography",
                      "%1 has in-degree %2 and out-degree %3. Its edges in now merge two at a "
                      "time. Each "
                      "link adds two nodes, so the same player arrives; and if the node was "
                      "visited, that player is stuck as before.")
                : msg("geography",
                      "%1 has in-degree %2 and out-degree %3. The choice is now made two ways at a "
                      "time. "
                      "Each link adds two nodes, so the opponent only makes forced moves and the "
                      "same player keeps choosing.");
        construction_.open(
            {msg("geography", "Chain for %1").arg(shown),
             caption.arg(shown).arg(countOf(incidence.in)).arg(countOf(incidence.out)),
             {id}});
        construction_.as(msg("geography", "The same node as before"));
        construction_.light({copies_.at(id)});
        addChain(id, incidence.in, incidence.merges(), true);
        addChain(id, incidence.out, incidence.splits(), false);
        construction_.close();
    }

    Point farEnd(ElementId sourceEdge, bool inward) const {
        const Edge& edge = construction_.board().edges().at(copies_.at(sourceEdge));
        return positionOf(inward ? edge.from : edge.to);
    }

    ElementId addLinkNode(const Node& original, Point at, bool inward) {
        std::string name;
        while (name.empty() || !names_.insert(name).second) {
            name = original.name + (inward ? ".in" : ".out") + std::to_string(++serial_);
        }
        return construction_.addNode(
            {name, Point{std::round(at.x), std::round(at.y)}, " ", original.tint});
    }

    /// Moves the last `links + 1` edges off the hub and onto a chain that runs towards their far
    /// ends. They leave it in their order, so that clauses and literals keep theirs.
    void addChain(ElementId id, std::vector<ElementId> edges, int links, bool inward) {
        if (links == 0) {
            return;
        }
        const Point hub = positionOf(copies_.at(id));
        edges.erase(edges.begin(), edges.end() - links - 1);
        const Point middle =
            (farEnd(edges.back(), inward) + farEnd(edges[links - 1], inward)) * 0.5;
        const Point reach =
            distance(hub, middle) < 1 ? Point{0, 120.0 * links} : (middle - hub) * 0.7;
        serial_ = 0;
        ElementId previous = copies_.at(id);
        for (int link = 0; link < links; ++link) {
            construction_.as(msg("geography", "A forced move that keeps the turn order"));
            const ElementId pause =
                addLinkNode(source_.nodes().at(id), hub + reach * ((link + 0.5) / links), inward);
            construction_.addEdge(inward ? Edge{pause, previous, true}
                                         : Edge{previous, pause, true});
            construction_.as(inward ? msg("geography", "Two edges merge here")
                                    : msg("geography", "The choice goes on here"));
            previous =
                addLinkNode(source_.nodes().at(id), hub + reach * ((link + 1.0) / links), inward);
            construction_.addEdge(inward ? Edge{previous, pause, true}
                                         : Edge{pause, previous, true});
            reattach(edges[link], previous, inward);
        }
        reattach(edges.back(), previous, inward);
    }

    void reattach(ElementId sourceEdge, ElementId end, bool inward) {
        Edge edge = construction_.board().edges().at(copies_.at(sourceEdge));
        (inward ? edge.to : edge.from) = end;
        construction_.as(msg("geography", "The same edge as before"), {sourceEdge});
        construction_.setEdge(copies_.at(sourceEdge), edge);
    }

    const Board& source_;
    PlaceNames places_;
    Construction construction_;
    std::map<ElementId, ElementId> copies_;

    std::set<std::string> names_;
    int serial_ = 0;
};

class DegreeThreeReduction final : public Reduction {
public:
    Message name() const override { return msg("geography", "Degree 3"); }

    std::string targetGame() const override { return descriptor().id; }

    bool needed(const Board& source) const override { return needsChains(source); }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        std::int64_t added = 0;
        for (const auto& [id, incidence] : incidencesOf(source)) {
            added += std::int64_t{2} * (incidence.merges() + incidence.splits());
        }
        return graphSize(countOf(source.nodes()) + added, countOf(source.edges()) + added);
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        return DegreeThreeBuilder(source, budget).build();
    }
};

}  // namespace

std::shared_ptr<const Reduction> degreeThree() {
    return std::make_shared<DegreeThreeReduction>();
}

}  // namespace gadgetry::geography
