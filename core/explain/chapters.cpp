#include "core/explain/chapters.hpp"

#include <algorithm>

#include "core/explain/formula_cases.hpp"
#include "core/explain/scripted_play.hpp"

namespace gadgetry {
namespace {

struct Chapter {
    std::vector<Literal> values;
    /// The number of moves made when the values were last read.
    int end = 0;
};

bool satisfies(const Chain& chain, const Formula& formula, const std::vector<Literal>& values,
               Budget& budget) {
    Assignment assignment(formula.variableCount());
    for (const Literal literal : values) {
        assignment.set(literal);
    }
    return strategyFor(*chain.links.front().game, formula, assignment, budget).winner ==
           Quantifier::Exists;
}

/// The outermost value that has changed is the one that the player came back for.
Message chapterInWords(const Formula& formula, const std::vector<Literal>& values,
                       const std::vector<Literal>& before) {
    if (before.empty()) {
        return msg("explain", "With %1: through the clauses.").arg(valuesInWords(formula, values));
    }
    const auto changed = std::ranges::mismatch(values, before).in1;
    const std::vector<Literal> later(changed + 1, values.end());
    return (later.empty() ? msg("explain", "Back for %1: through the clauses again.")
                          : msg("explain", "Back for %1, then %2: through the clauses again."))
        .arg(valuesInWords(formula, {*changed}))
        .arg(valuesInWords(formula, later));
}

}  // namespace

std::vector<ExplanationLine> chaptersOf(const std::shared_ptr<const Chain>& chain,
                                        const Line& solution, int most, Budget& budget) {
    // Some guides read the whole play each time.
    constexpr int mostReadings = 4000;
    const Formula& formula = *spokenFormulaOf(*chain);
    const int stride = 1 + countOf(solution) / mostReadings;
    ScriptedPlay play(chain, {}, budget);
    std::vector<Chapter> chapters;
    for (int made = 1; made <= countOf(solution); ++made) {
        spendOrRefuse(budget, 0);
        orRefuse(play.target().play(solution[made - 1]));
        if (made % stride != 0 || !play.mirror() || play.values().size() < formula.prefix.size()) {
            continue;
        }
        const std::vector<Literal> values = play.values();
        if (const auto known = std::ranges::find(chapters, values, &Chapter::values);
            known != chapters.end()) {
            // A puzzle that must be played backwards passes its values again.
            known->end = known + 1 == chapters.end() ? made : known->end;
        } else if (countOf(chapters) < most && satisfies(*chain, formula, values, budget)) {
            chapters.push_back({values, made});
        }
    }
    if (play.target().outcome() != Outcome::FirstWins || chapters.empty()) {
        return {};
    }
    const bool isCut = countOf(chapters) == most;
    chapters.resize(std::min(countOf(chapters), most - 1));
    std::vector<ExplanationLine> lines;
    Chapter last;
    for (const Chapter& chapter : chapters) {
        ExplanationLine line{chapterInWords(formula, chapter.values, last.values), 1,
                             Line(solution.begin(), solution.begin() + chapter.end), last.end};
        for (const Literal literal : chapter.values) {
            line.values.push_back({formula.name(literal.variable()), Tint(literal.variable().value),
                                   literal.positive()});
        }
        lines.push_back(std::move(line));
        last = chapter;
    }
    lines.push_back(
        {isCut ? msg("explain", "And so on for the other values, to the end.")
               : msg("explain", "No value is left to try, and the way to the end is open."),
         1, solution, last.end});
    return lines;
}

}  // namespace gadgetry
