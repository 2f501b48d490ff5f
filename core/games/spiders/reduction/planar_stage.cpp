#include <algorithm>

#include "core/games/spiders/reduction/planar_form.hpp"
#include "core/games/spiders/reduction/reduction.hpp"
#include "core/games/spiders/reduction/web_plan.hpp"
#include "core/graph/planar/layout.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::spiders {

namespace {

Drawing uncrossedDrawing(const SimpleGraph& graph, Budget& budget) {
    Board board(BoardKind::Graph);
    for (int node = 0; node < graph.nodes; ++node) {
        board.setNode(ElementId::node(node), Node{std::to_string(node)});
    }
    for (int edge = 0; edge < countOf(graph.edges); ++edge) {
        board.setEdge(ElementId::edge(edge), Edge{ElementId::node(graph.edges[edge].first),
                                                  ElementId::node(graph.edges[edge].second)});
    }
    Drawing drawing;
    for (const auto& [id, point] : untangle(board, budget)) {
        drawing.push_back(point);
    }
    return drawing;
}

/// Draws the incidence graph, with each crossover and each ring as one marked node.
class IncidenceBuilder {
public:
    IncidenceBuilder(const Formula& source, Budget& budget)
        : source_(source),
          budget_(budget),
          form_(planarFormOf(source, budget)),
          skeleton_(skeletonOf(form_.incidence, form_.crossings)),
          drawing_(uncrossedDrawing(skeleton_.graph, budget)),
          construction_(BoardKind::Graph, budget) {}

    Stage build() {
        addIncidenceGraph();
        if (form_.crossings.crossings > 0) {
            addCrossoverInset();
            addCrossovers();
        }
        if (!form_.rings.empty()) {
            addRings();
        }
        addResult();
        auto [board, trace] = construction_.finish();
        return {std::move(board), std::move(trace)};
    }

private:
    int variableNodes() const { return form_.incidence.nodes - countOf(form_.narrow); }

    std::vector<ElementId> sourcesOf(Variable variable) const {
        return variable.value <= source_.variableCount()
                   ? std::vector{ElementId::variable(variable.value)}
                   : std::vector<ElementId>();
    }

    std::vector<ElementId> sourcesOfTerm(int term) const {
        return source_.circuit() != nullptr ? std::vector{ElementId::clause(form_.wholeTerm[term])}
                                            : std::vector<ElementId>();
    }

    void addIncidenceGraph() {
        construction_.open({msg("spiders", "The incidence graph"),
                            msg("spiders",
                                "Each term is joined to its variables; a term of more than three "
                                "literals is split first. The web has the shape of this graph, so "
                                "the graph must be planar. Crossings in this drawing: %1.")
                                .arg(form_.crossings.crossings)});
        construction_.formula(std::make_shared<const Formula>(form_.result));
        for (Variable variable(1); variable.value <= variableNodes(); ++variable.value) {
            construction_.as(msg("spiders", "The variable %1").arg(form_.result.name(variable)),
                             sourcesOf(variable));
            construction_.addNode({"v" + std::to_string(variable.value),
                                   drawing_[variable.value - 1], form_.result.name(variable),
                                   Tint(variable.value)});
            construction_.claim({ElementId::variable(variable.value)});
        }
        for (int term = 0; term < countOf(form_.narrow); ++term) {
            construction_.as(
                msg("spiders", "The term %1").arg(termText(form_.result, form_.narrow[term])),
                sourcesOfTerm(term));
            const std::string name = "d" + std::to_string(term + 1);
            const ElementId node = construction_.addNode({name, drawing_[variableNodes() + term]});
            construction_.claim({ElementId::clause(term)});
            for (const Literal literal : form_.narrow[term]) {
                const std::vector<int>& path =
                    skeleton_.paths[construction_.board().edges().size()];
                Edge edge{.from = ElementId::node(path.front()),
                          .to = node,
                          .label = literal.positive() ? "" : "¬"};
                std::transform(path.begin() + 1, path.end() - 1, std::back_inserter(edge.via),
                               [this](int bend) { return drawing_[bend]; });
                construction_.addEdge(edge);
            }
        }
        construction_.close();
    }

    void addCrossoverInset() {
        const std::vector<std::string> names = {"a", "b", "a′", "b′", "g1", "g2", "g3", "g4", "g5"};
        const Cnf clauses =
            crossoverClauses({Variable(1), Variable(2)}, {Variable(3), Variable(4)},
                             {Variable(5), Variable(6), Variable(7), Variable(8), Variable(9)});
        const SimpleGraph graph = incidenceGraphOf(countOf(names), clauses);
        const Drawing inset = uncrossedDrawing(graph, budget_);
        const Point offset{
            std::ranges::max(drawing_, {}, &Point::x).x + 160 -
                std::ranges::min(inset, {}, &Point::x).x,
            std::ranges::min(drawing_, {}, &Point::y).y - std::ranges::min(inset, {}, &Point::y).y};

        construction_.open({msg("spiders", "Lichtenstein's crossover"),
                            msg("spiders",
                                "This planar graph of 7 new variables and 18 terms carries a over "
                                "to a′ and b over to b′. The new variables are universal, and "
                                "unless they are exact copies one of the terms is true."),
                            {},
                            GadgetMark{"✕"}});
        construction_.as(msg("spiders", "Part of the pattern that replaces each crossing"));
        const int first = countOf(construction_.board().nodes());
        for (int node = 0; node < graph.nodes; ++node) {
            construction_.addNode({"pattern" + std::to_string(node), inset[node] + offset,
                                   node < countOf(names) ? names[node] : " "});
        }
        for (const auto& [from, to] : graph.edges) {
            construction_.addEdge({ElementId::node(first + from), ElementId::node(first + to)});
        }
        construction_.close();
    }

    void addCrossovers() {
        for (int crossing = 0; crossing < form_.crossings.crossings; ++crossing) {
            construction_.open(
                {msg("spiders", "Crossing %1").arg(crossing + 1),
                 msg("spiders",
                     "A copy of the crossover takes the place of this crossing. Beyond it, each of "
                     "the two edges carries the copy of its variable.")});
            construction_.as(msg("spiders", "A crossover: 7 variables and 18 terms"));
            construction_.addNode({"crossing" + std::to_string(crossing + 1),
                                   drawing_[form_.incidence.nodes + crossing], "✕"});
            construction_.close();
        }
    }

    void addRings() {
        construction_.open(
            {msg("spiders", "Rings"),
             msg("spiders",
                 "A variable's gadget has one end for each sign, so a planar graph is not enough. "
                 "Where the signs round a variable change four times or more, each run of one sign "
                 "gets a copy, and a ring of terms ties the copies together. Rings needed, those "
                 "inside crossovers included: %1.")
                 .arg(countOf(form_.rings))});
        for (const auto& [variable, size] : form_.rings) {
            if (variable.value > variableNodes()) {
                break;
            }
            construction_.open(
                {msg("spiders", "Ring for %1").arg(form_.result.name(variable)),
                 msg("spiders",
                     "The signs round %1 form %2 runs, so it becomes a ring of %2 copies. Each "
                     "term of the ring is true if a copy is true and the next one false.")
                     .arg(form_.result.name(variable))
                     .arg(size),
                 sourcesOf(variable),
                 GadgetMark{"○" + std::to_string(size), Tint(variable.value)}});
            construction_.as(
                msg("spiders", "A ring of copies of %1").arg(form_.result.name(variable)));
            construction_.claim({ElementId::node(variable.value - 1)});
            construction_.close();
        }
        construction_.close();
    }

    void addResult() {
        const WebPlan plan(form_.result);
        construction_.open({msg("spiders", "The planar formula"),
                            msg("spiders",
                                "Variables: %1. Terms: %2. Its web is planar, and has %3 threads, "
                                "since a web grows with the square of the number of terms.")
                                .arg(countOf(form_.result.prefix))
                                .arg(countOf(termsOf(form_.result).value_or(Terms())))
                                .arg(plan.threadCount(WebTiming::Clock))});
        construction_.as(msg("spiders", "A new variable of a crossover or a ring"));
        for (int variable = variableNodes() + 1; variable <= form_.result.variableCount();
             ++variable) {
            construction_.claim({ElementId::variable(variable)});
        }
        construction_.close();
    }

    const Formula& source_;
    Budget& budget_;
    PlanarForm form_;
    Skeleton skeleton_;
    Drawing drawing_;
    Construction construction_;
};

class PlanarDnfReduction final : public Reduction {
public:
    Message name() const override { return msg("spiders", "Planar DNF"); }

    std::string targetGame() const override { return "formula"; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& budget) const override {
        return {countOf(planarFormOf(*source.formula(), budget).result.prefix)};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        return IncidenceBuilder(*source.formula(), budget).build();
    }
};

}  // namespace

std::shared_ptr<const Reduction> planarDnf() {
    return std::make_shared<PlanarDnfReduction>();
}

}  // namespace gadgetry::spiders
