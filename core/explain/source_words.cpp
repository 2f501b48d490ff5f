#include "core/explain/source_words.hpp"

#include <algorithm>

#include "core/explain/chapters.hpp"
#include "core/explain/formula_cases.hpp"
#include "core/explain/move_groups.hpp"
#include "core/explain/scripted_play.hpp"
#include "core/explain/source_choice.hpp"
#include "core/explain/strategy_words.hpp"
#include "core/game/narration.hpp"

namespace gadgetry {
namespace {

/// Beside them stand the verdict, the moves outside the construction, and the evidence.
constexpr int mostSourceLines = mostExplanationLines - 3;
/// A line's words are worth more than its moves, so a long play is left out and not waited for.
constexpr double secondsPerPlay = 2;

std::vector<SourceScript> withBothValues(const std::vector<SourceScript>& scripts,
                                         Variable variable) {
    std::vector<SourceScript> longer;
    for (const SourceScript& script : scripts) {
        for (const bool value : {true, false}) {
            longer.push_back(script);
            longer.back().values.push_back(Literal::of(variable, value));
        }
    }
    return longer;
}

class SourceTeller {
public:
    SourceTeller(const SolvedPosition& position, Budget& budget)
        : position_(position),
          chain_(*position.chain),
          game_(position.game->descriptor()),
          formula_(spokenFormulaOf(chain_)),
          budget_(budget) {}

    std::optional<Explanation> tell() {
        if (!readStart()) {
            return std::nullopt;
        }
        if (formula_ != nullptr) {
            tellFormula();
        } else {
            tellOtherSource();
        }
        const Outcome searched = position_.verdict.outcome;
        if (told_.outcome == Outcome::Open || (isSearched() && searched != told_.outcome)) {
            return std::nullopt;
        }
        told_.evidence = isSearched() ? Evidence::Search : Evidence::Reduction;
        if (!game_.isPuzzle() && hasGuide()) {
            Budget slice(budget_, secondsPerPlay);
            static_cast<void>(guarded([&] {
                tellOtherMoves(slice);
                return Done{};
            }));
        }
        told_.lines.push_back({basis()});
        return std::move(told_);
    }

private:
    bool isSearched() const { return position_.verdict.outcome != Outcome::Open; }

    bool hasGuide() const { return chain_.links.back().stage.guide != nullptr; }

    Side winner() const { return told_.outcome == Outcome::FirstWins ? Side::First : Side::Second; }

    bool readStart() {
        if (position_.after.empty()) {
            return true;
        }
        if (game_.isPuzzle() || formula_ == nullptr || !hasGuide()) {
            return false;
        }
        ScriptedPlay play(position_.chain, position_.after, budget_);
        const bool isOnLine = play.mirror();
        start_ = play.values();
        return isOnLine && start_.size() < formula_->prefix.size();
    }

    void tellFormula() {
        Assignment given(formula_->variableCount());
        for (const Literal literal : start_) {
            given.set(literal);
        }
        const FormulaStrategy strategy =
            strategyFor(*chain_.links.front().game, *formula_, given, budget_);
        const bool isTrue = strategy.winner == Quantifier::Exists;
        told_.outcome = isTrue ? Outcome::FirstWins : Outcome::SecondWins;
        const Message truth =
            isTrue ? msg("explain", "the formula is true") : msg("explain", "the formula is false");
        told_.lines = {{(start_.empty() ? msg("explain", "%1, because %2.")
                                        : msg("explain", "%1, because with %3 %2."))
                            .arg(game_.headline(told_.outcome))
                            .arg(truth)
                            .arg(valuesInWords(*formula_, start_))}};
        if (game_.isPuzzle() && isTrue && tellChapters()) {
            return;
        }
        for (const CaseLine& line : casesInWords(strategy, *formula_, game_, mostSourceLines)) {
            const SourceScript inherited{
                {line.values.begin(), line.values.begin() + line.inherited}};
            if (line.values.empty() && !line.isEnding) {
                told_.lines.push_back({line.text, line.depth});
            } else {
                addLine({line.text, line.depth}, {line.values}, inherited, line.isEnding);
            }
        }
    }

    bool tellChapters() {
        if (!hasGuide() || formula_->prefix.empty()) {
            return false;
        }
        Budget slice(budget_, 2 * secondsPerPlay);
        Result<std::vector<ExplanationLine>> chapters = guarded([&] {
            const Line solution =
                isSearched() ? position_.verdict.line : playOf({}, {}, true, slice).moves;
            return chaptersOf(position_.chain, solution, mostSourceLines + 1, slice);
        });
        if (!chapters || chapters->empty()) {
            return false;
        }
        told_.lines.front().moves = chapters->back().moves;
        std::ranges::move(*chapters, std::back_inserter(told_.lines));
        return true;
    }

    void tellOtherSource() {
        const ChainLink& source = chain_.links.front();
        SolvedPosition solved{source.game, source.stage.board};
        solved.verdict = orRefuse(source.game->solve(solved.board, {}, budget_));
        solved.certificate = std::make_shared<const Certificate>(solved.verdict.certificate);
        told_.outcome = solved.verdict.outcome;
        const Descriptor& described = source.game->descriptor();
        told_.lines = {{msg("explain", "%1, because the source (%2) has the answer “%3”.")
                            .arg(game_.headline(told_.outcome))
                            .arg(described.name)
                            .arg(described.headline(told_.outcome))}};
        const std::vector<ExplanationLine> lines = linesInGamesTerms(solved, budget_);
        for (const ExplanationLine& line : std::span(lines).subspan(1)) {
            const SourceScript inherited{
                .moves = {line.moves.begin(), line.moves.begin() + line.shownFrom}};
            addLine({msg("explain", "In the source: %1").arg(line.text), line.depth},
                    {.moves = line.moves}, inherited, game_.isPuzzle() && &line == &lines.back());
        }
    }

    /// The construction's moves for a script: until it is done or, for an ending, as far as they
    /// go.
    ExplanationLine playOf(const SourceScript& script, const SourceScript& inherited, bool isEnding,
                           Budget& budget) const {
        ScriptedPlay play(position_.chain, position_.after, budget);
        const Line& made = play.target().line();
        const auto before = std::ssize(position_.after);
        std::optional<int> shownFrom;
        bool isDone = false;
        do {
            if (!isDone && play.mirror()) {
                if (!shownFrom && play.hasDone(inherited)) {
                    shownFrom = static_cast<int>(std::ssize(made) - before);
                }
                isDone = play.hasDone(script);
            }
        } while ((isEnding || !isDone) && play.advance(script));
        return {.text = {},
                .moves = isDone ? Line(made.begin() + before, made.end()) : Line(),
                .shownFrom = isDone ? shownFrom.value_or(0) : 0};
    }

    /// A line speaks for all values of the loser's variables that it leaves out.
    bool searchAgrees(const SourceScript& script, Budget& budget) const {
        constexpr std::size_t mostScripts = 16;
        const Quantifier loser = winner() == Side::First ? Quantifier::Forall : Quantifier::Exists;
        std::vector<SourceScript> scripts = {script};
        auto namedAhead = std::ssize(script.values);
        for (std::size_t index = start_.size(); formula_ != nullptr && namedAhead > 0; ++index) {
            const Binding& binding = formula_->prefix[index];
            if (std::ranges::count(script.values, binding.variable, &Literal::variable) > 0) {
                --namedAhead;
            } else if (binding.quantifier == loser) {
                scripts = withBothValues(scripts, binding.variable);
            }
            if (scripts.size() > mostScripts) {
                return false;
            }
        }
        return std::ranges::all_of(
            scripts, [&](const SourceScript& one) { return searchFollows(one, budget); });
    }

    /// Whether the strategy that the search found gives the script's answers to the script's moves.
    bool searchFollows(const SourceScript& script, Budget& budget) const {
        if (game_.isPuzzle() || !position_.certificate || !isPlayable(*position_.certificate) ||
            !isSearched() || position_.verdict.outcome != told_.outcome) {
            return false;
        }
        const Replier reply = position_.game->replier(position_.board, position_.certificate);
        const std::unique_ptr<Match> searched =
            orRefuse(position_.game->start(position_.board, Depiction::On));
        ScriptedPlay play(position_.chain, position_.after, budget);
        while (play.mirror() && !play.hasDone(script)) {
            spendOrRefuse(budget, 0);
            Line next;
            if (searched->outcome() == Outcome::Open && searched->toMove() == winner()) {
                next = {reply(*searched).value_or("")};
            } else {
                next = play.next(script);
            }
            if (next.empty() || !searched->play(next.front()) ||
                !play.target().play(next.front())) {
                return false;
            }
        }
        return play.mirror() && play.hasDone(script);
    }

    void addLine(ExplanationLine line, const SourceScript& script, const SourceScript& inherited,
                 bool isEnding) {
        line.isCarriedOver = isSearched();
        const bool saysSomething = formula_ != nullptr || !script.moves.empty();
        if (hasGuide() && saysSomething) {
            Budget slice(budget_, secondsPerPlay);
            static_cast<void>(guarded([&] {
                ExplanationLine played = playOf(script, inherited, isEnding, slice);
                line.moves = std::move(played.moves);
                line.shownFrom = played.shownFrom;
                line.isCarriedOver = isSearched() && !searchAgrees(script, slice);
                return Done{};
            }));
        }
        told_.lines.push_back(std::move(line));
    }

    /// At the loser's first turn.
    void tellOtherMoves(Budget& budget) {
        ScriptedPlay play(position_.chain, position_.after, budget);
        Match& match = play.target();
        while (match.outcome() == Outcome::Open && match.toMove() == winner()) {
            const Line next = play.next({});
            if (next.empty() || !match.play(next.front())) {
                return;
            }
        }
        const SortedMoves moves = sortMoves(match, budget);
        const Message& loser = game_.side(opponent(winner())).name;
        ChainPlay construction(position_.chain);
        construction.goTo(match.line());
        const Line foreseen = nextChoice(construction, {}, budget).sensible;
        spendOrRefuse(budget, 0);
        const bool canStray = std::ranges::any_of(moves.open, [&](const MoveOption& move) {
            return std::ranges::count(foreseen, move.text) == 0;
        });
        if (!moves.fatal.empty() && !canStray) {
            Line example(match.line().begin() + std::ssize(position_.after), match.line().end());
            example.push_back(moves.fatal.front().text);
            told_.lines.push_back(
                {msg("explain", "At %1's first turn, any other move loses at once. %2.")
                     .arg(loser)
                     .arg(fatalMovesInWords(*position_.game, opponent(winner()),
                                            countOf(moves.fatal))),
                 1, example, countOf(example) - 1});
        } else if (canStray) {
            told_.lines.push_back(
                {(isSearched()
                      ? msg("explain",
                            "Anything else that %1 tries loses too, as the search shows.")
                      : msg("explain",
                            "Anything else that %1 tries loses too, as the gadgets' checks show."))
                     .arg(loser),
                 1});
        }
    }

    Message basis() const {
        if (!isSearched()) {
            return msg("explain",
                       "All this is carried over from the source. No search of the board has "
                       "confirmed it.");
        }
        if (std::ranges::any_of(told_.lines, &ExplanationLine::isCarriedOver)) {
            return msg(
                "explain",
                "A search of the board proved the verdict, but not every line here. Those marked "
                "“carried over” were only worked out from the source.");
        }
        return msg("explain",
                   "A search of the board proved the verdict, and agrees with this explanation.");
    }

    const SolvedPosition& position_;
    const Chain& chain_;
    const Descriptor& game_;
    const Formula* formula_;
    Budget& budget_;
    /// The values that play has given before the position.
    std::vector<Literal> start_;
    Explanation told_;
};

}  // namespace

std::optional<Explanation> explainBySource(const SolvedPosition& position, Budget& budget) {
    return SourceTeller(position, budget).tell();
}

}  // namespace gadgetry
