#include "core/trace/lineage.hpp"

#include "core/board/typeset.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry {
namespace {

const Formula* formulaAt(const Chain& chain, LinkId link) {
    return chain[link].stage.board.formula().get();
}

/// Null if there is no such clause. A chain from a file may name anything.
const Clause* clauseAt(const Cnf* rows, int index) {
    return rows != nullptr && index >= 0 && index < countOf(*rows) ? &(*rows)[index] : nullptr;
}

Tint tintOfLiteral(const Formula& formula, ElementId literal) {
    const Terms terms = formula.cnf() != nullptr ? Terms() : termsOf(formula).value_or(Terms());
    const Clause* row = clauseAt(formula.cnf() != nullptr ? formula.cnf() : &terms, literal.index);
    return row != nullptr && literal.part >= 0 && literal.part < countOf(*row)
               ? Tint((*row)[literal.part].variable().value)
               : Tint();
}

/// A term goes by the clause that it was made from, if there is one.
std::optional<PartName> nameOfClause(const Chain& chain, LinkId link, ElementId part) {
    while (const Formula* formula = formulaAt(chain, link)) {
        if (const Clause* clause = clauseAt(formula->cnf(), part.index)) {
            return PartName{"C" + std::to_string(part.index + 1),
                            Message::verbatim(clauseText(*formula, *clause))};
        }
        const Origin* origin = chain[link].stage.trace.originOf(part);
        if (origin == nullptr || origin->sources.empty()) {
            break;
        }
        part = origin->sources.front();
        --link.value;
    }
    return std::nullopt;
}

}  // namespace

std::optional<ChainGadget> earliestGadgetOf(const Chain& chain, LinkId link,
                                            std::vector<ElementId> sources) {
    std::optional<ChainGadget> earliest;
    // A formula's parts are no places, even where it is drawn as a graph.
    for (--link.value; link.value > 0 && !sources.empty() && formulaAt(chain, link) == nullptr;
         --link.value) {
        const Trace& trace = chain[link].stage.trace;
        const Origin* origin = trace.originOf(sources.front());
        if (origin == nullptr) {
            break;
        }
        if (const std::optional<StepId> gadget = trace.gadgetOf(origin->step)) {
            earliest = {link, *gadget};
        }
        sources = origin->sources;
    }
    return earliest;
}

Tint variableTintOf(const Chain& chain, LinkId link, std::vector<ElementId> sources) {
    for (--link.value; link.value >= 0 && !sources.empty(); --link.value) {
        const ElementId source = sources.front();
        if (source.kind == ElementKind::Variable) {
            return Tint(source.index);
        }
        if (const Formula* formula = formulaAt(chain, link)) {
            return source.kind == ElementKind::Literal ? tintOfLiteral(*formula, source) : Tint();
        }
        const Origin* origin = chain[link].stage.trace.originOf(source);
        sources = origin != nullptr ? origin->sources : std::vector<ElementId>();
    }
    return {};
}

PartName nameOfPart(const Chain& chain, ChainGadget gadget) {
    const Step& step = chain[gadget.link].stage.trace.step(gadget.step);
    const GadgetMark mark = step.gadget.value_or(GadgetMark());
    if (step.sources.empty() || mark.role == SchematicRole::Region) {
        return {mark.label, step.title};
    }
    const ElementId source = step.sources.front();
    if (source.kind == ElementKind::Clause) {
        return nameOfClause(chain, LinkId(gadget.link.value - 1), source)
            .value_or(PartName{mark.label, step.title});
    }
    const Formula* typed = formulaAt(chain, LinkId(0));
    const bool isHelper = source.kind == ElementKind::Variable && typed != nullptr &&
                          source.index > typed->variableCount();
    return {mark.label, isHelper ? msg("reduce", "helper") : Message(), isHelper};
}

}  // namespace gadgetry
