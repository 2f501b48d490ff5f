#include "core/games/puzzle_bobble/reduction/planar_spine.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/graph/planar/embedding.hpp"
#include "core/logic/names.hpp"

namespace gadgetry::bobble {
namespace {

/// The nodes are the prefix's variables and then the clauses. An edge has its variable first.
SimpleGraph incidenceGraphOf(const Formula& formula) {
    std::map<Variable, int> nodeOf;
    for (const Binding& binding : formula.prefix) {
        nodeOf.emplace(binding.variable, countOf(nodeOf));
    }
    SimpleGraph graph{countOf(formula.prefix), {}};
    for (const Clause& clause : *formula.cnf()) {
        std::set<int> variables;
        for (const Literal literal : clause) {
            variables.insert(nodeOf.at(literal.variable()));
        }
        const bool alwaysHolds = std::set(clause.begin(), clause.end()).size() > variables.size();
        // A comb with one leg is in nobody's way.
        if (!alwaysHolds && variables.size() > 1) {
            for (const int variable : variables) {
                graph.edges.emplace_back(variable, graph.nodes);
            }
        }
        ++graph.nodes;
    }
    return graph;
}

/// Leads a line closely round a tree that spans the variables, in a drawing without crossings. The
/// tree is then on one side of the line and all else on the other, and neither side has a crossing.
/// The line gets a stop wherever an edge passes through it.
class TreeWalk {
public:
    TreeWalk(const SimpleGraph& graph, int variables)
        : graph_(graph),
          variables_(variables),
          around_(edgesAroundNodes(graph)),
          isInTree_(graph.nodes),
          homes_(variables, none),
          nearVariable_(graph.edges.size(), none),
          nearClause_(graph.edges.size(), none) {
        for (int root = 0; root < variables; ++root) {
            if (!isInTree_[root]) {
                walkFrom(root);
            }
        }
        for (int edge = 0; edge < countOf(graph.edges); ++edge) {
            if (nearClause_[edge] != none) {
                tie(nearVariable_[edge], nearClause_[edge]);
            }
        }
    }

    /// The variable of each stop, along the line.
    const std::vector<int>& stops() const { return stops_; }

    /// The pairs of stops that must have one value.
    const std::set<std::pair<int, int>>& ties() const { return ties_; }

    /// The stop from which the edge's clause gets its literal.
    int stopOf(int edge) const {
        if (nearClause_[edge] != none) {
            return nearClause_[edge];
        }
        return nearVariable_[edge] != none ? nearVariable_[edge] : homes_[graph_.edges[edge].first];
    }

private:
    static constexpr int none = -1;

    struct Visit {
        int node;
        /// The edges that are still to be passed, the next one last.
        std::vector<int> edges;
    };

    Visit enter(int node, int by) {
        isInTree_[node] = true;
        std::vector<int> edges = around_[node];
        std::ranges::rotate(edges, std::ranges::find(edges, by));
        std::erase(edges, by);
        return {node, std::move(edges)};
    }

    void walkFrom(int root) {
        std::vector<Visit> path = {enter(root, none)};
        while (!path.empty()) {
            const int node = path.back().node;
            if (path.back().edges.empty()) {
                if (node < variables_ && homes_[node] == none) {
                    stopBeside(node);
                }
                path.pop_back();
                continue;
            }
            const int edge = path.back().edges.back();
            path.back().edges.pop_back();
            const auto [variable, clause] = graph_.edges[edge];
            if (node == variable && leadsOn(clause)) {
                path.push_back(enter(clause, edge));
            } else if (node == variable) {
                nearVariable_[edge] = stopBeside(variable);
            } else if (!isInTree_[variable]) {
                path.push_back(enter(variable, edge));
            } else {
                nearClause_[edge] = stopFor(variable);
            }
        }
    }

    /// A clause that brings no new variable stays out of the tree, which saves copies.
    bool leadsOn(int clause) const {
        return !isInTree_[clause] && std::ranges::any_of(around_[clause], [&](int edge) {
            return !isInTree_[graph_.edges[edge].first];
        });
    }

    /// Two stops of one variable in a row can be one.
    int stopFor(int variable) {
        if (stops_.empty() || stops_.back() != variable) {
            stops_.push_back(variable);
        }
        return countOf(stops_) - 1;
    }

    /// The variable's own node moves to the first of these, and is tied to the others.
    int stopBeside(int variable) {
        const int stop = stopFor(variable);
        if (homes_[variable] == none) {
            homes_[variable] = stop;
        }
        tie(homes_[variable], stop);
        return stop;
    }

    void tie(int one, int other) {
        if (one != other) {
            ties_.emplace(std::minmax(one, other));
        }
    }

    const SimpleGraph& graph_;
    int variables_;
    std::vector<std::vector<int>> around_;
    std::vector<bool> isInTree_;
    /// Stops, by variable and by edge. An edge outside the tree passes the line near its variable,
    /// and once more near its clause if that is in the tree.
    std::vector<int> homes_;
    std::vector<int> nearVariable_;
    std::vector<int> nearClause_;
    std::vector<int> stops_;
    std::set<std::pair<int, int>> ties_;
};

}  // namespace

bool isPlanarFormula(const Formula& formula) {
    return isPlanar(incidenceGraphOf(formula));
}

Spine spineWithCopies(const Formula& planar) {
    const SimpleGraph graph = incidenceGraphOf(planar);
    const TreeWalk walk(graph, countOf(planar.prefix));
    Spine spine{planar};
    FreshVariables fresh(spine.formula);
    std::vector<Binding> line;
    std::set<int> placed;
    for (const int node : walk.stops()) {
        Variable variable = planar.prefix[node].variable;
        if (!placed.insert(node).second) {
            spine.copied.push_back(variable);
            variable = fresh.add(planar.name(variable) + "_");
        }
        line.push_back({Quantifier::Exists, variable});
    }
    Cnf& cnf = std::get<Cnf>(spine.formula.matrix);
    for (int edge = 0; edge < countOf(graph.edges); ++edge) {
        const auto [variable, clause] = graph.edges[edge];
        for (Literal& literal : cnf[clause - countOf(planar.prefix)]) {
            if (literal.variable() == planar.prefix[variable].variable) {
                literal = Literal::of(line[walk.stopOf(edge)].variable, literal.positive());
            }
        }
    }
    for (const auto& [one, other] : walk.ties()) {
        for (const bool value : {true, false}) {
            cnf.push_back({Literal::of(line[one].variable, value),
                           Literal::of(line[other].variable, !value)});
        }
    }
    spine.formula.prefix = std::move(line);
    return spine;
}

}  // namespace gadgetry::bobble
