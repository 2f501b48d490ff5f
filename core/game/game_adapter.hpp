#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>
#include <vector>

#include "core/base/interruption.hpp"
#include "core/base/text.hpp"
#include "core/game/abilities.hpp"
#include "core/game/game.hpp"
#include "core/rules/rules.hpp"
#include "core/search/and_or.hpp"
#include "core/search/backward_induction.hpp"
#include "core/search/perft.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry {

template <Playable R>
class MatchAdapter final : public Match {
public:
    /// The rules are made from the board and whatever else follows.
    template <class... More>
    MatchAdapter(const Board& board, Depiction depiction, const More&... more)
        : rules_(board, more...),
          state_(rules_.initial()),
          depicting_(depiction == Depiction::On),
          board_(depicting_ ? board : Board()) {}

    Outcome outcome() const override { return rules_.outcome(state_); }

    Side toMove() const override { return rules_.toMove(state_); }

    const Line& line() const override { return line_; }

    const Board& board() const override { return board_; }

    const Patch& lastPatch() const override { return patches_.back(); }

    Key key() const override {
        Key key;
        rules_.key(state_, key);
        return key;
    }

    Line legalMoves() const override {
        Line texts;
        for (const Move& move : moves()) {
            texts.push_back(rules_.text(state_, move));
        }
        return texts;
    }

    std::vector<MoveOption> options() const override {
        std::vector<MoveOption> options;
        for (const Move& move : offered()) {
            options.push_back(optionOf(move));
        }
        return options;
    }

    std::optional<MoveOption> option(std::string_view text) const override {
        const std::optional<Move> move =
            outcome() == Outcome::Open ? legalMove(spelled(text)) : std::nullopt;
        return move ? std::optional(optionOf(*move)) : std::nullopt;
    }

    bool drafts() const override {
        if constexpr (hasHook<R, Hook::Draft>()) {
            return outcome() == Outcome::Open && rules_.drafts(state_);
        }
        return false;
    }

    Result<Draft> draft(const std::vector<ElementId>& clicks) const override {
        if constexpr (hasHook<R, Hook::Draft>()) {
            if (drafts()) {
                return rules_.draft(state_, clicks);
            }
        }
        if constexpr (hasHook<R, Hook::Prompt>()) {
            return Draft{.prompt = rules_.prompt(state_)};
        }
        return gameOver();
    }

    Message status() const override {
        if constexpr (hasHook<R, Hook::Status>()) {
            return rules_.status(state_);
        }
        return {};
    }

    Status play(std::string_view text) override {
        if (outcome() != Outcome::Open) {
            return gameOver();
        }
        const std::string wanted = spelled(text);
        const std::optional<Move> move = legalMove(wanted);
        if (!move) {
            return Error{rules_.refusal(state_, wanted)};
        }
        make(*move, wanted);
        return Done{};
    }

    void undo() override {
        rules_.undo(state_, history_.back().first, history_.back().second);
        history_.pop_back();
        line_.pop_back();
        if (depicting_) {
            patches_.back().revert(board_);
            patches_.pop_back();
        }
    }

    Result<Line> approach(ElementId element) const override {
        if (outcome() != Outcome::Open) {
            return gameOver();
        }
        if constexpr (hasHook<R, Hook::Approach>()) {
            return rules_.approach(state_, element);
        }
        for (const MoveOption& option : options()) {
            if (option.clicks == std::vector{element}) {
                return Line{option.text};
            }
        }
        const auto node = board_.nodes().find(element);
        return Error{node == board_.nodes().end() ? msg("game", "No move goes there.")
                                                  : rules_.refusal(state_, node->second.name)};
    }

    std::optional<std::uint64_t> perft(int depth, Budget& budget) override {
        std::optional<std::uint64_t> count;
        runInterruptibly(budget, [&] {
            if constexpr (hasHook<R, Hook::Perft>()) {
                count = rules_.perft(state_, depth, budget);
            } else {
                count = countLines(rules_, state_, depth, budget);
            }
        });
        return count;
    }

private:
    using Move = typename R::Move;

    static Error gameOver() { return {msg("game", "The game is over.")}; }

    std::string spelled(std::string_view text) const {
        if constexpr (!hasHook<R, Hook::Spelled>()) {
            return std::string(text);
        } else if constexpr (requires { R::spelled(text); }) {
            return R::spelled(text);
        } else {
            return rules_.spelled(state_, text);
        }
    }

    std::vector<Move> moves() const {
        std::vector<Move> moves;
        if (outcome() == Outcome::Open) {
            rules_.moves(state_, moves);
        }
        return moves;
    }

    std::vector<Move> offered() const {
        if constexpr (hasHook<R, Hook::SomeMoves>()) {
            std::vector<Move> some;
            if (outcome() == Outcome::Open) {
                rules_.someMoves(state_, some);
            }
            return some;
        }
        return moves();
    }

    MoveOption optionOf(const Move& move) const {
        return {rules_.text(state_, move), labelOf(move), rules_.clicks(state_, move)};
    }

    std::optional<Move> legalMove(const std::string& text) const {
        if constexpr (hasHook<R, Hook::LegalMove>()) {
            return rules_.legalMove(state_, text);
        }
        for (const Move& move : moves()) {
            if (rules_.text(state_, move) == text) {
                return move;
            }
        }
        return std::nullopt;
    }

    Message labelOf(const Move& move) const {
        if constexpr (hasHook<R, Hook::Label>()) {
            return rules_.label(state_, move);
        }
        return Message::verbatim(rules_.text(state_, move));
    }

    void make(const Move& move, const std::string& text) {
        history_.emplace_back(move, rules_.make(state_, move));
        line_.push_back(text);
        if (depicting_) {
            BoardEdit edit(board_);
            rules_.depict(state_, move, history_.back().second, edit);
            patches_.push_back(edit.take());
        }
    }

    R rules_;
    typename R::State state_;
    bool depicting_;
    Board board_;
    Line line_;
    std::deque<std::pair<Move, typename R::Undo>> history_;
    std::deque<Patch> patches_;
};

/// Gives a game its matches and its solver, so that a request costs one virtual call and a search
/// node costs none. `R::search` picks the solver, unless R has the hook Solve.
template <Playable R>
    requires std::constructible_from<R, const Board&>
class GameAdapter : public Game {
public:
    Result<std::unique_ptr<Match>> start(const Board& board, Depiction depiction) const override {
        return guarded([&]() -> std::unique_ptr<Match> {
            orRefuse(requireValid(board));
            const std::optional<Board> other = prepared(board);
            return std::make_unique<MatchAdapter<R>>(other ? *other : board, depiction);
        });
    }

    Result<Verdict> solve(const Board& board, SolveOptions options, Budget& budget) const override {
        const auto run = [&] {
            const std::optional<Board> other = prepared(board);
            return search(R(other ? *other : board), options, budget);
        };
        return solveBy(run, board, budget);
    }

protected:
    /// The board that play really happens on, if it is another.
    virtual std::optional<Board> prepared(const Board& /*board*/) const { return std::nullopt; }

private:
    static Verdict search(const R& rules, SolveOptions options, Budget& budget) {
        if constexpr (hasHook<R, Hook::Solve>()) {
            return rules.solve(options, budget);
        } else if constexpr (R::search == SearchKind::ShortestPath) {
            StepSpace<R> space(rules);
            return findShortestPath(space, options, budget);
        } else if constexpr (R::search == SearchKind::AndOr) {
            return AndOrSearch<R>(rules, budget).solve(options);
        } else {
            return BackwardInduction<R>(rules, budget).solve(options);
        }
    }
};

}  // namespace gadgetry
