#include "core/games/spiders/reduction/planar_form.hpp"

#include <algorithm>
#include <set>

#include "core/base/result.hpp"
#include "core/graph/planar/embedding.hpp"
#include "core/logic/names.hpp"

namespace gadgetry::spiders {

namespace {

/// Their webs would be far past the limit already.
constexpr int mostLiteralsPlanarised = 600;
constexpr int mostCrossovers = 400;

/// Works on the negated matrix, a CNF in which the new variables are existential.
class Planariser {
public:
    explicit Planariser(Formula dnf) : formula_(std::move(dnf)), fresh_(formula_) {}

    PlanarForm run(Budget& budget) {
        const Cnf clauses = negatedRows(termsOf(formula_).value_or(Terms()));
        for (int index = 0; index < countOf(clauses); ++index) {
            addNarrowed(clauses[index], index);
        }
        form_.narrow = negatedRows(rows_);
        form_.incidence = incidenceGraphOf(formula_.variableCount(), rows_);
        if (countOf(form_.incidence.edges) > mostLiteralsPlanarised) {
            refuse(msg("spiders",
                       "Only formulas of at most %1 literals are planarised. The web of this one "
                       "would be far past the limit.")
                       .arg(mostLiteralsPlanarised));
        }
        form_.crossings.along.resize(form_.incidence.edges.size());
        if (!hasPlanarWeb(formula_.variableCount(), rows_)) {
            form_.crossings = planCrossings(form_.incidence, budget);
            addCrossovers();
            addRings();
        }
        form_.result = withTerms(formula_, negatedRows(rows_));
        return std::move(form_);
    }

private:
    Variable addVariable(const std::string& stem) {
        const Variable variable = fresh_.add(stem);
        formula_.prefix.push_back({Quantifier::Forall, variable});
        return variable;
    }

    static bool isAlwaysTrue(const Clause& clause) {
        const std::set<Literal> literals(clause.begin(), clause.end());
        return std::ranges::any_of(clause,
                                   [&](Literal literal) { return literals.contains(!literal); });
    }

    void addNarrowed(const Clause& given, int index) {
        if (isAlwaysTrue(given)) {
            return;
        }
        const Clause clause = withoutRepeats(given);
        Clause part;
        for (std::size_t place = 0; place < clause.size(); ++place) {
            if (part.size() == 2 && place + 1 < clause.size()) {
                const Variable link = addVariable("w");
                rows_.push_back({part[0], part[1], Literal::of(link, true)});
                part = {Literal::of(link, false)};
            }
            part.push_back(clause[place]);
        }
        rows_.push_back(part);
        form_.wholeTerm.resize(rows_.size(), index);
    }

    void addCrossovers() {
        if (form_.crossings.crossings > mostCrossovers) {
            refuse(msg("spiders",
                       "The incidence graph has %1 crossings, and each costs some 40 terms. The "
                       "web would be far past the limit.")
                       .arg(form_.crossings.crossings));
        }
        // For each crossing, the copy that arrives and the copy that leaves, on both of its edges.
        std::vector<std::vector<std::pair<Variable, Variable>>> passes(form_.crossings.crossings);
        int edge = 0;
        for (Clause& row : rows_) {
            for (Literal& literal : row) {
                for (const CrossingId crossing : form_.crossings.along[edge]) {
                    const Variable copy = addVariable("c");
                    passes[crossing.value].emplace_back(literal.variable(), copy);
                    literal = Literal::of(copy, literal.positive());
                }
                ++edge;
            }
        }
        for (const auto& pass : passes) {
            std::array<Variable, 5> inner;
            std::ranges::generate(inner, [this] { return addVariable("g"); });
            for (const Clause& clause : crossoverClauses({pass[0].first, pass[1].first},
                                                         {pass[0].second, pass[1].second}, inner)) {
                if (!isAlwaysTrue(clause)) {
                    rows_.push_back(withoutRepeats(clause));
                }
            }
        }
    }

    /// A variable's gadget has one side for each sign, so the signs round it may change only twice.
    void addRings() {
        const int variables = formula_.variableCount();
        const SimpleGraph graph = incidenceGraphOf(variables, rows_);
        const std::vector<std::vector<int>> around = edgesAroundNodes(graph);
        for (Variable variable(1); variable.value <= variables; ++variable.value) {
            std::vector<Literal*> occurrences;
            for (const int edge : around[variable.value - 1]) {
                occurrences.push_back(&*std::ranges::find(
                    rows_[graph.edges[edge].second - variables], variable, &Literal::variable));
            }
            addRing(variable, occurrences);
        }
    }

    void addRing(Variable variable, std::vector<Literal*> occurrences) {
        const auto changesSign = [](const Literal* one, const Literal* other) {
            return one->positive() != other->positive();
        };
        const auto change = std::ranges::adjacent_find(occurrences, changesSign);
        if (change == occurrences.end()) {
            return;
        }
        std::ranges::rotate(occurrences, change + 1);
        std::vector<std::size_t> runOf(occurrences.size());
        for (std::size_t index = 1; index < occurrences.size(); ++index) {
            runOf[index] = runOf[index - 1] +
                           (changesSign(occurrences[index - 1], occurrences[index]) ? 1 : 0);
        }
        if (runOf.back() < 2) {
            return;
        }

        std::vector<Variable> copies = {variable};
        while (copies.size() <= runOf.back()) {
            copies.push_back(addVariable("r"));
        }
        for (std::size_t index = 0; index < occurrences.size(); ++index) {
            *occurrences[index] = Literal::of(copies[runOf[index]], occurrences[index]->positive());
        }
        for (std::size_t index = 0; index < copies.size(); ++index) {
            rows_.push_back({Literal::of(copies[index], false),
                             Literal::of(copies[(index + 1) % copies.size()], true)});
        }
        form_.rings[variable] = countOf(copies);
    }

    Formula formula_;
    FreshVariables fresh_;
    Cnf rows_;
    PlanarForm form_;
};

}  // namespace

PlanarForm planarFormOf(const Formula& dnf, Budget& budget) {
    return Planariser(dnf).run(budget);
}

Cnf crossoverClauses(std::array<Variable, 2> in, std::array<Variable, 2> out,
                     std::array<Variable, 5> inner) {
    const auto plain = [](Variable variable) { return Literal::of(variable, true); };
    // Each corner is the and of the two sides that it lies between.
    const std::array<Literal, 4> sides = {plain(out[0]), !plain(in[1]), !plain(in[0]),
                                          plain(out[1])};
    Cnf clauses;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const Literal corner = plain(inner[index]);
        const Literal one = sides[index];
        const Literal other = sides[(index + 1) % sides.size()];
        const Literal nextCorner = plain(inner[(index + 1) % sides.size()]);
        clauses.insert(
            clauses.end(),
            {{!one, !other, corner}, {one, !corner}, {other, !corner}, {!corner, !nextCorner}});
    }
    clauses.push_back({plain(inner[0]), plain(inner[1]), plain(inner[4])});
    clauses.push_back({plain(inner[2]), plain(inner[3]), !plain(inner[4])});
    return clauses;
}

SimpleGraph incidenceGraphOf(int variables, const Terms& rows) {
    SimpleGraph graph{variables + countOf(rows), {}};
    for (int row = 0; row < countOf(rows); ++row) {
        for (const Literal literal : rows[row]) {
            graph.edges.emplace_back(literal.variable().value - 1, variables + row);
        }
    }
    return graph;
}

bool hasPlanarWeb(int variables, const Terms& rows) {
    SimpleGraph graph{2 * variables + countOf(rows), {}};
    for (int variable = 0; variable < variables; ++variable) {
        graph.edges.emplace_back(2 * variable, 2 * variable + 1);
    }
    for (int row = 0; row < countOf(rows); ++row) {
        for (const Literal literal : withoutRepeats(rows[row])) {
            graph.edges.emplace_back(2 * literal.variable().value - (literal.positive() ? 2 : 1),
                                     2 * variables + row);
        }
    }
    return isPlanar(graph);
}

}  // namespace gadgetry::spiders
