#include "core/games/formula/reduction/term_origins.hpp"

#include <map>
#include <set>

#include "core/logic/dnf.hpp"

namespace gadgetry::formula {
namespace {

/// Terms stand for a clause if they agree in the new variables, and each adds one of its literals.
std::map<int, int> clausesOfTerms(const Formula& before, const Terms& terms) {
    struct Family {
        std::vector<int> terms;
        std::set<Literal> literals;
        bool isClause = true;
    };

    std::map<std::set<Literal>, Family> families;
    for (int index = 0; index < countOf(terms); ++index) {
        std::set<Literal> added;
        std::set<Literal> own;
        for (const Literal literal : terms[index]) {
            (literal.variable().value > before.variableCount() ? added : own).insert(literal);
        }
        Family& family = families[added];
        family.terms.push_back(index);
        family.literals.insert(own.begin(), own.end());
        family.isClause = family.isClause && own.size() == 1;
    }
    std::map<std::set<Literal>, int> clauseNumbers;
    for (int index = 0; index < countOf(*before.cnf()); ++index) {
        const Clause& clause = (*before.cnf())[index];
        clauseNumbers.try_emplace({clause.begin(), clause.end()}, index);
    }
    std::map<int, int> clauses;
    for (const auto& [added, family] : families) {
        const auto clause = clauseNumbers.find(family.literals);
        if (!family.isClause || clause == clauseNumbers.end()) {
            continue;
        }
        for (const int term : family.terms) {
            clauses[term] = clause->second;
        }
    }
    return clauses;
}

}  // namespace

void claimTerms(Construction& construction, const Formula& before, const Formula& after) {
    const Terms terms = termsOf(after).value_or(Terms());
    std::map<int, int> sources;
    if (before.cnf() != nullptr) {
        sources = clausesOfTerms(before, terms);
    } else if (termsOf(before) == terms) {
        for (int index = 0; index < countOf(terms); ++index) {
            sources[index] = index;
        }
    }
    for (const auto& [term, source] : sources) {
        construction.as(msg("reduce", "Term"), {ElementId::clause(source)});
        construction.claim({ElementId::clause(term)});
    }
}

}  // namespace gadgetry::formula
