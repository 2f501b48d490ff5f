#include "core/board/typeset.hpp"

#include <algorithm>
#include <map>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/lexer.hpp"

namespace gadgetry {
namespace {

class Typesetter {
public:
    Typesetter(const Formula& formula, int mostGlyphs)
        : formula_(formula), mostGlyphs_(mostGlyphs) {}

    Typesetting run() {
        for (const Binding& binding : formula_.prefix) {
            addBinding(binding);
        }
        if (!formula_.prefix.empty()) {
            add({.symbol = ":", .spaceAfter = true, .breakAfter = true});
        }
        if (const Cnf* cnf = formula_.cnf()) {
            addRows(*cnf, {"⊤", "∧", "⊥", "∨"});
        } else if (const std::optional<Terms> terms = termsOf(formula_)) {
            addRows(*terms, {"⊥", "∨", "⊤", "∧"});
        } else {
            addSignal(formula_.circuit()->output, 0);
        }
        if (result_.cut) {
            result_.glyphs.push_back({"…"});
        }
        return std::move(result_);
    }

private:
    void add(Glyph glyph) {
        result_.cut = result_.cut || countOf(result_.glyphs) >= mostGlyphs_;
        if (result_.cut) {
            return;
        }
        glyph.clause = clause_;
        if (clause_ && !glyph.element) {
            glyph.element = ElementId::clause(*clause_);
        }
        result_.glyphs.push_back(std::move(glyph));
    }

    void addBinding(Binding binding) {
        add({binding.quantifier == Quantifier::Exists ? "∃" : "∀",
             binding.variable,
             ElementId::variable(binding.variable.value),
             {},
             true,
             true});
    }

    void addConnective(const char* symbol, bool breakAfter) {
        if (!result_.glyphs.empty()) {
            result_.glyphs.back().spaceAfter = true;
        }
        add({.symbol = symbol, .spaceAfter = true, .breakAfter = breakAfter});
    }

    struct RowSymbols {
        const char* noRows;
        const char* betweenRows;
        const char* emptyRow;
        const char* withinRow;
    };

    /// Clauses or terms, each of which is an element of its own.
    void addRows(const Cnf& rows, const RowSymbols& symbols) {
        if (rows.empty()) {
            add({symbols.noRows});
        }
        for (int index = 0; index < countOf(rows) && !result_.cut; ++index) {
            if (index > 0) {
                addConnective(symbols.betweenRows, true);
            }
            clause_ = index;
            add({"("});
            if (rows[index].empty()) {
                add({symbols.emptyRow});
            }
            for (int place = 0; place < countOf(rows[index]); ++place) {
                const Literal literal = rows[index][place];
                if (place > 0) {
                    addConnective(symbols.withinRow, false);
                }
                add({literal.positive() ? "" : "¬", literal.variable(),
                     ElementId::literal(index, place)});
            }
            add({")"});
            clause_.reset();
        }
    }

    void addSignal(Signal signal, int depth) {
        result_.cut = result_.cut || depth >= limits::formulaNesting / 2;
        if (result_.cut) {
            return;
        }
        if (!signal.isGate) {
            add({signal.negated ? "¬" : "", Variable(signal.index),
                 ElementId::variable(signal.index)});
            return;
        }
        const Gate& gate = formula_.circuit()->gates[signal.index];
        const bool bracketed = !gate.inputs.empty() && (depth > 0 || signal.negated);
        if (signal.negated) {
            add({"¬"});
        }
        if (bracketed) {
            add({"("});
        }
        addGate(gate, depth + 1);
        if (bracketed) {
            add({")"});
        }
    }

    void addJoined(const std::vector<Signal>& inputs, const char* symbol, int depth) {
        for (const Signal& input : inputs) {
            if (&input != inputs.data()) {
                addConnective(symbol, depth <= 2);
            }
            addSignal(input, depth);
        }
    }

    void addIte(const std::vector<Signal>& inputs, int depth) {
        add({"("});
        addJoined({inputs[0], inputs[1]}, "∧", depth);
        add({")"});
        addConnective("∨", true);
        add({"("});
        addJoined({!inputs[0], inputs[2]}, "∧", depth);
        add({")"});
    }

    void addGate(const Gate& gate, int depth) {
        if (gate.inputs.empty()) {
            add({gate.connective == Connective::And ? "⊤" : "⊥"});
            return;
        }
        switch (gate.connective) {
            case Connective::And:
                addJoined(gate.inputs, "∧", depth);
                break;
            case Connective::Or:
                addJoined(gate.inputs, "∨", depth);
                break;
            case Connective::Xor:
                addJoined(gate.inputs, "⊕", depth);
                break;
            case Connective::Iff:
                addJoined(gate.inputs, "↔", depth);
                break;
            case Connective::Implies:
                addJoined(gate.inputs, "→", depth);
                break;
            case Connective::Ite:
                addIte(gate.inputs, depth);
                break;
            case Connective::Exists:
            case Connective::Forall:
                for (const Variable variable : gate.bound) {
                    addBinding({gate.connective == Connective::Exists ? Quantifier::Exists
                                                                      : Quantifier::Forall,
                                variable});
                }
                if (!gate.bound.empty()) {
                    add({.symbol = ":", .spaceAfter = true});
                }
                addSignal(gate.inputs.front(), depth);
                break;
        }
    }

    const Formula& formula_;
    int mostGlyphs_;
    std::optional<int> clause_;
    Typesetting result_;
};

std::string asciiSymbol(const std::string& symbol) {
    static const std::map<std::string, std::string> spellings = {
        {"∃", "exists "}, {"∀", "forall "}, {"¬", "!"},  {"∧", "&"},    {"∨", "|"},
        {"⊕", "xor"},     {"↔", "<->"},     {"→", "->"}, {"⊤", "true"}, {"⊥", "false"}};
    const auto found = spellings.find(symbol);
    return found == spellings.end() ? symbol : found->second;
}

}  // namespace

Typesetting typeset(const Formula& formula, int mostGlyphs) {
    return Typesetter(formula, mostGlyphs).run();
}

std::string clauseText(const Formula& formula, const Clause& clause) {
    constexpr std::size_t mostShown = 6;
    std::vector<std::string> names;
    for (std::size_t place = 0; place < std::min(clause.size(), mostShown); ++place) {
        names.push_back(formula.name(clause[place]));
    }
    if (clause.size() > mostShown) {
        names.emplace_back("…");
    }
    return clause.empty() ? "⊥" : joined(names, " ∨ ");
}

Result<std::string> writeTypedFormula(const Formula& formula) {
    if (!formula.typed.empty()) {
        return formula.typed;
    }
    constexpr int mostGlyphs = 1'000'000;
    const Typesetting typesetting = typeset(formula, mostGlyphs);
    if (typesetting.cut) {
        return Error{msg("formula",
                         "This formula is too large to write as typed text. Use QCIR or QDIMACS.")};
    }
    // A name from a file may be a keyword here, or collide with another once subscripts merge.
    const bool keepNames = std::ranges::all_of(
        formula.names, [](const std::string& name) { return name.empty() || isTypableName(name); });
    std::string text;
    for (const Glyph& glyph : typesetting.glyphs) {
        if (glyph.symbol == ":") {
            text.pop_back();
        }
        text += asciiSymbol(glyph.symbol);
        if (glyph.variable) {
            text += keepNames ? formula.name(*glyph.variable)
                              : "x" + std::to_string(glyph.variable->value);
        }
        if (glyph.spaceAfter) {
            text += ' ';
        }
    }
    return text;
}

}  // namespace gadgetry
