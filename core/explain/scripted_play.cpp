#include "core/explain/scripted_play.hpp"

#include <algorithm>

#include "core/board/formula_board.hpp"
#include "core/explain/formula_cases.hpp"

namespace gadgetry {

const Formula* spokenFormulaOf(const Chain& chain) {
    for (const ChainLink& link : chain.links) {
        if (!isQuantifierGame(*link.game)) {
            break;
        }
        if (link.stage.board.formula()->isPrenex()) {
            return link.stage.board.formula().get();
        }
    }
    return nullptr;
}

std::vector<Literal> ownValuesOn(const Board& board, const Formula& formula) {
    std::vector<Literal> values;
    for (const Binding& binding : formula.prefix) {
        if (const Piece* value =
                board.piece(ElementId::variable(binding.variable.value), valuePiece)) {
            values.push_back(Literal::of(binding.variable, value->variant == 1));
        }
    }
    return values;
}

ScriptedPlay::ScriptedPlay(const std::shared_ptr<const Chain>& chain, const Line& after,
                           Budget& budget)
    : play_(chain), formula_(spokenFormulaOf(*chain)), budget_(budget) {
    orRefuse(play_.target().goTo(after));
}

std::vector<Literal> ScriptedPlay::values() const {
    return formula_ == nullptr ? std::vector<Literal>()
                               : ownValuesOn(play_.match(play_.anchor()).board(), *formula_);
}

bool ScriptedPlay::isDecidedOnTheWay() const {
    const LinkId next(play_.anchor().value + 1);
    return next.value + 1 < countOf(play_.chain().links) &&
           play_.chain()[next].stage.board.kind() == BoardKind::Formula &&
           play_.match(next).outcome() != Outcome::Open;
}

bool ScriptedPlay::hasDone(const SourceScript& script) const {
    const std::vector<Literal> given = values();
    const auto isGiven = [&](Literal wanted) { return std::ranges::count(given, wanted) > 0; };
    return std::ranges::all_of(script.values, isGiven) &&
           std::ranges::mismatch(script.moves, play_.match(play_.anchor()).line()).in1 ==
               script.moves.end();
}

std::optional<std::string> ScriptedPlay::wishOf(const SourceScript& script,
                                                const Match& anchor) const {
    const Line& made = anchor.line();
    if (formula_ == nullptr) {
        const auto [wanted, played] = std::ranges::mismatch(script.moves, made);
        return played == made.end() && wanted != script.moves.end() ? std::optional(*wanted)
                                                                    : std::nullopt;
    }
    const std::vector<Literal> given = values();
    for (const Literal wanted : script.values) {
        if (std::ranges::count(given, !wanted) > 0) {
            return std::nullopt;
        }
        const std::optional<MoveOption> option = anchor.option(std::to_string(wanted.dimacs));
        if (option && option->clicks.front().kind == ElementKind::Variable) {
            return option->text;
        }
    }
    return std::nullopt;
}

Line ScriptedPlay::next(const SourceScript& script) {
    // The outcome is kept from the guide, which would not set out on a walk that must fail.
    const auto advise = [&](const Match& anchor) -> std::optional<Advice> {
        if (const std::optional<std::string> wish = wishOf(script, anchor)) {
            return Advice{*wish};
        }
        const std::optional<Advice> best = play_.bestAdvice(budget_);
        return best ? std::optional(Advice{best->move}) : std::nullopt;
    };
    return play_.movesFollowing(advise, budget_);
}

bool ScriptedPlay::advance(const SourceScript& script) {
    constexpr std::size_t mostMoves = 200'000;
    spendOrRefuse(budget_, 0);
    const Line moves = target().line().size() < mostMoves ? next(script) : Line();
    const auto plays = [this](const std::string& move) {
        return static_cast<bool>(target().play(move));
    };
    return !moves.empty() && std::ranges::all_of(moves, plays) &&
           positionsMet_.insert(std::hash<Key>()(target().key())).second;
}

}  // namespace gadgetry
