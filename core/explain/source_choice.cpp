#include "core/explain/source_choice.hpp"

#include <algorithm>
#include <set>

#include "core/board/formula_board.hpp"
#include "core/explain/formula_cases.hpp"
#include "core/explain/scripted_play.hpp"

namespace gadgetry {
namespace {

class ChoiceFinder {
public:
    ChoiceFinder(ChainPlay& play, const SourceDecisions& decided, Budget& budget)
        : play_(play),
          decided_(decided),
          budget_(budget),
          formula_(spokenFormulaOf(play.chain())) {}

    SourceChoice find() {
        constexpr std::size_t mostMovesAhead = 200'000;
        Match& target = play_.target();
        const Line start = target.line();
        choice_.isOnLine = play_.mirror(target);
        // Only to notice a circle, so a short hash will do.
        std::set<std::size_t> met;
        while (choice_.isOnLine && !budget_.exhausted() && choice_.lead.size() < mostMovesAhead &&
               met.insert(std::hash<Key>()(target.key())).second) {
            const Line moves = forcedMoves();
            if (moves.empty()) {
                break;
            }
            for (const std::string& move : moves) {
                if (target.play(move)) {
                    choice_.lead.push_back(move);
                }
            }
        }
        if (choice_.options.empty() && choice_.isOnLine && target.outcome() == Outcome::Open &&
            !budget_.exhausted()) {
            choice_.prompt = deadEnd();
        }
        if (!choice_.lead.empty()) {
            choice_.sensible = {choice_.lead.front()};
        }
        play_.goTo(start);
        return std::move(choice_);
    }

private:
    bool isUsers(const std::vector<MoveOption>& options) const {
        if (options.empty() || !play_.accepts(play_.anchor())) {
            return false;
        }
        const std::vector<ElementId>& clicks = options.front().clicks;
        return formula_ == nullptr || clicks.front().kind != ElementKind::Variable ||
               clicks.front().index <= formula_->variableCount();
    }

    /// The first open question gets that option. The question is left in `asked_`.
    Line movesWith(std::size_t option) {
        asked_.reset();
        const auto advise = [&](const Match& anchor) -> std::optional<Advice> {
            if (const auto made = decided_.find(anchor.line()); made != decided_.end()) {
                return Advice{made->second};
            }
            std::vector<MoveOption> options = anchor.options();
            // A pass, which has nothing to click, has no counterpart on a board.
            std::erase_if(options, [](const MoveOption& one) { return one.clicks.empty(); });
            if (!asked_ && isUsers(options)) {
                asked_ = {.options = std::move(options),
                          .sourceMoves = anchor.line(),
                          .side = anchor.toMove(),
                          .prompt = anchor.status()};
            }
            if (asked_ && asked_->sourceMoves == anchor.line()) {
                return Advice{asked_->options[std::min(option, asked_->options.size() - 1)].text};
            }
            const std::optional<Advice> best = play_.bestAdvice(budget_);
            return best ? std::optional(Advice{best->move}) : std::nullopt;
        };
        return play_.movesFollowing(advise, budget_);
    }

    /// None at a choice, which is then noted, and at the end.
    Line forcedMoves() {
        constexpr std::size_t mostTried = 40;
        Line moves = movesWith(0);
        if (!asked_) {
            return moves;
        }
        SourceChoice question = *asked_;
        // A puzzle's one move may be to undo the last, so it is not made unasked.
        bool depends = formula_ == nullptr &&
                       play_.chain()[play_.anchor()].game->descriptor().isPuzzle() &&
                       question.options.size() == 1 && !moves.empty();
        std::set<std::string> firstMoves;
        for (std::size_t option = 0; option < std::min(question.options.size(), mostTried);
             ++option) {
            const Line other = option == 0 ? moves : movesWith(option);
            depends = depends || other != moves;
            if (!other.empty()) {
                firstMoves.insert(other.front());
            }
        }
        if (!depends && question.options.size() <= mostTried) {
            return moves;
        }
        question.lead = std::move(choice_.lead);
        question.sensible.assign(firstMoves.begin(), firstMoves.end());
        choice_ = std::move(question);
        return {};
    }

    Message deadEnd() {
        if (formula_ != nullptr && play_.mirror(play_.target())) {
            Assignment values(formula_->variableCount());
            const std::vector<Literal> given =
                ownValuesOn(play_.match(play_.anchor()).board(), *formula_);
            for (const Literal literal : given) {
                values.set(literal);
            }
            if (const std::optional<int> clause = firstFalseClause(*formula_, values)) {
                return msg("explain", "With %1, %2 stays shut.")
                    .arg(valuesInWords(*formula_, given))
                    .arg(clauseInWords(*formula_, *clause));
            }
        }
        return msg("explain", "From here the construction knows no way on.");
    }

    ChainPlay& play_;
    const SourceDecisions& decided_;
    Budget& budget_;
    const Formula* formula_;
    std::optional<SourceChoice> asked_;
    SourceChoice choice_;
};

}  // namespace

SourceChoice nextChoice(ChainPlay& play, const SourceDecisions& decided, Budget& budget) {
    return ChoiceFinder(play, decided, budget).find();
}

}  // namespace gadgetry
