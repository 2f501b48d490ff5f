#include "core/games/ncl/check/plain_rules.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/ncl/check/certificate.hpp"
#include "core/games/ncl/ncl.hpp"

namespace gadgetry::ncl {
namespace {

struct PlainGraph {
    struct PlainEdge {
        ElementId from;
        ElementId to;
        int weight = 0;
        bool mustReverse = false;
        bool mustStay = false;

        bool isOnTarget(bool isFlipped) const { return isFlipped ? !mustStay : !mustReverse; }
    };

    struct PlainNode {
        bool isLoose = false;
        std::vector<int> edges = {};
    };

    explicit PlainGraph(const Board& board) {
        for (const auto& [id, node] : board.nodes()) {
            nodes[id].isLoose = board.piece(id, loosePiece) != nullptr;
        }
        for (const auto& [id, edge] : board.edges()) {
            nodes[edge.from].edges.push_back(countOf(edges));
            if (edge.to != edge.from) {
                nodes[edge.to].edges.push_back(countOf(edges));
            }
            edges.push_back({edge.from, edge.to, weightOf(edge),
                             board.piece(id, reversePiece) != nullptr,
                             board.piece(id, keepPiece) != nullptr});
        }
    }

    /// The one rule: after a flip, both ends of the edge must have their inflow.
    template <class IsFlipped>
    bool hasInflow(ElementId id, const IsFlipped& isFlipped) const {
        const PlainNode& node = nodes.at(id);
        int inflow = 0;
        for (int place = 0; place < countOf(node.edges); ++place) {
            const PlainEdge& edge = edges[node.edges[place]];
            inflow += (isFlipped(place) ? edge.from : edge.to) == id ? edge.weight : 0;
        }
        return node.isLoose || inflow >= 2;
    }

    std::map<ElementId, PlainNode> nodes;
    std::vector<PlainEdge> edges;
};

class PlainFlips final : public Referee {
public:
    explicit PlainFlips(const Board& board)
        : graph_(board),
          flipped_(graph_.edges.size(), '0'),
          isEndless_(board.setting(endlessSetting) == 1) {}

    Outcome outcome() const override {
        for (std::size_t edge = 0; edge < flipped_.size(); ++edge) {
            if (isEndless_ || !graph_.edges[edge].isOnTarget(flipped_[edge] == '1')) {
                return Outcome::Open;
            }
        }
        return isEndless_ ? Outcome::Open : Outcome::FirstWins;
    }

    Side toMove() const override { return Side::First; }

    Key key() const override { return flipped_; }

    Line legalMoves() override {
        Line moves;
        for (int edge = 0; edge < countOf(flipped_); ++edge) {
            if (mayFlip(edge)) {
                moves.push_back(std::to_string(edge));
            }
        }
        return moves;
    }

    bool play(std::string_view move) override {
        const std::int64_t edge = integerOf(move).value_or(-1);
        if (edge < 0 || edge >= countOf(flipped_) || !mayFlip(static_cast<int>(edge))) {
            return false;
        }
        history_.push_back(static_cast<int>(edge));
        flip(history_.back());
        return true;
    }

    void undo() override {
        flip(history_.back());
        history_.pop_back();
    }

private:
    void flip(int edge) { flipped_[edge] = flipped_[edge] == '1' ? '0' : '1'; }

    bool mayFlip(int edge) const {
        const auto keepsInflow = [&](ElementId node) {
            const std::vector<int>& around = graph_.nodes.at(node).edges;
            return graph_.hasInflow(node, [&](int place) {
                return (flipped_[around[place]] == '1') != (around[place] == edge);
            });
        };
        return keepsInflow(graph_.edges[edge].from) && keepsInflow(graph_.edges[edge].to);
    }

    PlainGraph graph_;
    std::string flipped_;
    bool isEndless_;
    std::vector<int> history_;
};

}  // namespace

std::unique_ptr<Referee> plainReferee(const Board& board) {
    return std::make_unique<PlainFlips>(board);
}

Automata plainAutomata(const Board& board) {
    const PlainGraph graph(board);
    Automata automata;
    automata.events.resize(graph.edges.size());
    for (const auto& [id, node] : graph.nodes) {
        const int degree = countOf(node.edges);
        if (degree > mostEdgesOfPart) {
            refuse(msg("check", "A node has too many edges for this kind of proof."));
        }
        for (const int edge : node.edges) {
            automata.events[edge].push_back({RegionId(countOf(automata.parts)), {}});
        }
        Automata::Part& part = automata.parts.emplace_back();
        for (int state = 0; state < 1 << degree; ++state) {
            const auto isFlipped = [state](int place) { return (state >> place & 1) != 0; };
            const bool isLegal = graph.hasInflow(id, isFlipped);
            bool isGoal = true;
            for (int place = 0; place < degree; ++place) {
                isGoal = isGoal && graph.edges[node.edges[place]].isOnTarget(isFlipped(place));
                if (isLegal) {
                    automata.events[node.edges[place]].back().steps.emplace_back(state ^ 1 << place,
                                                                                 state);
                }
            }
            part.isGoal.push_back(isGoal);
        }
    }
    return automata;
}

}  // namespace gadgetry::ncl
