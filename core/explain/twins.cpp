#include "core/explain/twins.hpp"

#include <algorithm>
#include <set>

#include "core/board/formula_board.hpp"
#include "core/explain/formula_cases.hpp"
#include "core/explain/scripted_play.hpp"

namespace gadgetry {
namespace {

bool isTrueFormula(const Game& game, const Formula& formula, Budget& budget) {
    const Verdict verdict = orRefuse(game.solve(boardOf(formula), {.certificate = false}, budget));
    if (verdict.outcome == Outcome::Open) {
        refuse(verdict.basis);
    }
    return verdict.outcome == Outcome::FirstWins;
}

/// Where a literal stands: a clause or a gate, and a place in it.
struct Occurrence {
    int holder;
    int place;
    Literal literal;
};

std::vector<Occurrence> occurrencesIn(const Formula& formula) {
    std::vector<Occurrence> all;
    for (int clause = 0; formula.cnf() != nullptr && clause < countOf(*formula.cnf()); ++clause) {
        for (int place = 0; place < countOf((*formula.cnf())[clause]); ++place) {
            all.push_back({clause, place, (*formula.cnf())[clause][place]});
        }
    }
    for (int gate = 0; formula.circuit() != nullptr && gate < countOf(formula.circuit()->gates);
         ++gate) {
        const std::vector<Signal>& inputs = formula.circuit()->gates[gate].inputs;
        for (int place = 0; place < countOf(inputs); ++place) {
            if (!inputs[place].isGate) {
                all.push_back({gate, place, inputs[place].literal()});
            }
        }
    }
    return all;
}

TwinFormula withLiteral(const Formula& formula, const Occurrence& at, Literal literal) {
    TwinFormula twin{formula, at.literal, literal};
    twin.formula.typed.clear();
    if (auto* cnf = std::get_if<Cnf>(&twin.formula.matrix)) {
        (*cnf)[at.holder][at.place] = literal;
        twin.place = ElementId::literal(at.holder, at.place);
    } else {
        std::get<Circuit>(twin.formula.matrix).gates[at.holder].inputs[at.place] =
            Signal::of(literal);
    }
    return twin;
}

std::pair<std::string, std::string> endsOf(const Board& board, const Edge& edge) {
    return {board.nodes().at(edge.from).name, board.nodes().at(edge.to).name};
}

/// The edges that the other graph lacks or, on any other board, the pieces.
std::vector<Run> differencesOf(const Board& board, const Board& other) {
    std::vector<Run> runs;
    if (board.kind() != BoardKind::Graph) {
        for (const auto& [element, stack] : board.stacks()) {
            if (stack != other.stack(element)) {
                runs.push_back({element});
            }
        }
        return runs;
    }
    std::set<std::pair<std::string, std::string>> shared;
    for (const auto& [id, edge] : other.edges()) {
        shared.insert(endsOf(other, edge));
    }
    for (const auto& [id, edge] : board.edges()) {
        if (!shared.contains(endsOf(board, edge))) {
            runs.push_back({id});
        }
    }
    return runs;
}

/// A normal form may make a literal the kin of half a graph, of which little has changed.
std::vector<Run> changedPartOf(const std::vector<Run>& kin, const Board& board,
                               const Board& other) {
    std::vector<Run> differences = differencesOf(board, other);
    if (kin.empty()) {
        return differences;
    }
    std::erase_if(differences, [&](const Run& run) {
        return std::ranges::count(kin, run.first, &Run::first) == 0;
    });
    return board.kind() == BoardKind::Graph && !differences.empty() ? differences : kin;
}

/// The first play of the strategy that refutes the formula.
std::vector<Literal> refutationOf(const Game& game, const Formula& formula, Budget& budget) {
    std::vector<Literal> values;
    const FormulaStrategy strategy =
        strategyFor(game, formula, Assignment(formula.variableCount()), budget);
    for (const std::vector<FormulaCase>* cases = &strategy.cases; !cases->empty();
         cases = &cases->front().cases) {
        values.insert(values.end(), cases->front().given.begin(), cases->front().given.end());
        values.insert(values.end(), cases->front().answer.begin(), cases->front().answer.end());
    }
    return values;
}

Message endingOfTwin(ScriptedPlay& play, const Chain& chain, const std::vector<Literal>& values) {
    const Formula& formula = *chain.source().formula();
    Assignment assignment(formula.variableCount());
    for (const Literal literal : values) {
        assignment.set(literal);
    }
    const std::optional<int> clause = firstFalseClause(formula, assignment);
    const Message why = clause ? msg("explain", "With %1, %2 fails.")
                                     .arg(valuesInWords(formula, values))
                                     .arg(clauseInWords(formula, *clause))
                               : Message();
    const Outcome outcome = play.target().outcome();
    if (outcome != Outcome::FirstWins && outcome != Outcome::SecondWins) {
        return followedBy(
            why,
            play.isDecidedOnTheWay()
                ? msg("explain", "The winner is decided, and the rest of the play is left out.")
                : msg("explain", "The play goes no further."));
    }
    return followedBy(why, chain.links.back()
                               .game->descriptor()
                               .side(outcome == Outcome::FirstWins ? Side::First : Side::Second)
                               .hasWon);
}

void playTwin(Twin& twin, const SourceScript& script, Budget& budget) {
    if (!twin.chain->links.back().stage.guide) {
        return;
    }
    const Formula& formula = *twin.chain->source().formula();
    ScriptedPlay play(twin.chain, {}, budget);
    std::vector<Literal> values;
    const auto endPhase = [&] {
        twin.phases.push_back(
            {countOf(play.target().line()),
             values.empty()
                 ? msg("explain", "No variable has a value yet.")
                 : msg("explain", "Values so far: %1.").arg(valuesInWords(formula, values))});
    };
    // Filling the territories of a board can take as many moves as it has cells.
    constexpr int longestEnding = 300;
    int ending = 0;
    while (ending < longestEnding && play.advance(script)) {
        if (play.mirror() && play.values() != values) {
            endPhase();
            values = play.values();
        }
        ending += play.isDecidedOnTheWay() ? 1 : 0;
    }
    endPhase();
    twin.moves = play.target().line();
    twin.phases.push_back({countOf(twin.moves), endingOfTwin(play, *twin.chain, values)});
}

}  // namespace

std::optional<TwinFormula> findTwin(const Game& game, const Formula& formula, Budget& budget) {
    const bool isTrue = isTrueFormula(game, formula, budget);
    const std::vector<Occurrence> occurrences = occurrencesIn(formula);
    for (const bool keepsVariable : {true, false}) {
        for (const Occurrence& at : occurrences) {
            for (const Binding& binding : formula.prefix) {
                for (const bool value : {true, false}) {
                    const Literal literal = Literal::of(binding.variable, value);
                    if (literal == at.literal ||
                        keepsVariable != (binding.variable == at.literal.variable())) {
                        continue;
                    }
                    TwinFormula twin = withLiteral(formula, at, literal);
                    if (isTrueFormula(game, twin.formula, budget) != isTrue) {
                        return twin;
                    }
                }
            }
        }
    }
    return std::nullopt;
}

bool canHaveTwin(const Derivation& derivation) {
    const Route& route = *derivation.route;
    return isQuantifierGame(route.source()) &&
           route.target().descriptor().board != BoardKind::Formula && !route.faulty &&
           derivation.variation.standIns.empty();
}

Twins twinsOf(const Derivation& derivation, Budget& budget) {
    const Game& game = derivation.route->source();
    const Formula& formula = *derivation.source.formula();
    if (!formula.isPrenex()) {
        refuse(msg("explain", "A twin needs a formula with all its quantifiers in front."));
    }
    const std::optional<TwinFormula> twin = findTwin(game, formula, budget);
    if (!twin) {
        refuse(msg("explain",
                   "No change of one literal turns the value of this formula. Try a tighter one."));
    }
    const bool isTrue = isTrueFormula(game, formula, budget);
    const std::array formulas = {isTrue ? &formula : &twin->formula,
                                 isTrue ? &twin->formula : &formula};
    Twins twins;
    twins.difference =
        msg("explain", "The formulas differ in one literal: %1 on the left, %2 on the right.")
            .arg(formula.name(isTrue ? twin->was : twin->is))
            .arg(formula.name(isTrue ? twin->is : twin->was));
    for (std::size_t side = 0; side < formulas.size(); ++side) {
        Chain chain =
            orRefuse(buildChain({derivation.route, boardOf(*formulas[side]), derivation.variation},
                                budget, LargeBoards::Pause));
        if (const std::optional<Message> flaw =
                chain.awaiting ? chain.awaiting->description : chain.whyNothingCarriesOver()) {
            refuse(*flaw);
        }
        twins.sides[side].chain = std::make_shared<const Chain>(std::move(chain));
    }
    const SourceScript refutation{refutationOf(game, *formulas.back(), budget)};
    SourceScript universal = refutation;
    std::erase_if(universal.values, [&](Literal literal) {
        return std::ranges::count(formula.prefix, Binding{Quantifier::Exists, literal.variable()}) >
               0;
    });
    for (std::size_t side = 0; side < formulas.size(); ++side) {
        Twin& one = twins.sides[side];
        if (twin->place) {
            one.inSource = {{*twin->place}};
            one.onBoard = one.chain->kinOf(LinkId(0), *twin->place).back();
        }
        one.onBoard =
            changedPartOf(one.onBoard, one.chain->result(), twins.sides[1 - side].chain->result());
        playTwin(one, side == 0 ? universal : refutation, budget);
    }
    return twins;
}

}  // namespace gadgetry
