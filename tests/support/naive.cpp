#include "tests/support/naive.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

class Evaluator {
public:
    explicit Evaluator(const Formula& formula)
        : circuit_(circuitOf(formula)), values_(formula.names.size() + 1) {}

    bool underPrefix(const std::vector<Binding>& prefix, std::size_t first, Signal body) {
        if (first == prefix.size()) {
            return valueOf(body);
        }
        const int variable = prefix[first].variable.value;
        const bool outer = values_[variable];
        const bool decisive = prefix[first].quantifier == Quantifier::Exists;
        bool result = !decisive;
        for (const bool value : {false, true}) {
            values_[variable] = value;
            if (result != decisive) {
                result = underPrefix(prefix, first + 1, body);
            }
        }
        values_[variable] = outer;
        return result;
    }

    Signal output() const { return circuit_.output; }

private:
    bool valueOf(Signal signal) {
        return (signal.isGate ? valueOf(circuit_.gates[signal.index]) : values_[signal.index]) !=
               signal.negated;
    }

    bool valueOf(const Gate& gate) {
        const auto input = [&](Signal signal) { return valueOf(signal); };
        const std::vector<Signal>& in = gate.inputs;
        switch (gate.connective) {
            case Connective::And:
                return std::ranges::all_of(in, input);
            case Connective::Or:
                return std::ranges::any_of(in, input);
            case Connective::Xor:
                return input(in[0]) != input(in[1]);
            case Connective::Iff:
                return input(in[0]) == input(in[1]);
            case Connective::Implies:
                return !input(in[0]) || input(in[1]);
            case Connective::Ite:
                return input(in[0]) ? input(in[1]) : input(in[2]);
            default:
                break;
        }
        std::vector<Binding> prefix;
        prefix.reserve(gate.bound.size());
        for (const Variable variable : gate.bound) {
            prefix.push_back(
                {gate.connective == Connective::Exists ? Quantifier::Exists : Quantifier::Forall,
                 variable});
        }
        return underPrefix(prefix, 0, in[0]);
    }

    Circuit circuit_;
    std::vector<bool> values_;
};

struct Position {
    Line line;
    Side side;
    Outcome outcome;
    std::vector<int> next = {};
    Line moves = {};
};

/// Breadth first, so each position's line is a shortest one.
std::vector<Position> everyPosition(Match& match) {
    std::vector<Position> positions = {{{}, match.toMove(), match.outcome()}};
    std::map<Key, int> known = {{match.key(), 0}};
    for (std::size_t index = 0; index < positions.size(); ++index) {
        must(match.goTo(positions[index].line));
        for (const std::string& move : match.legalMoves()) {
            must(match.play(move));
            const auto [entry, added] = known.try_emplace(match.key(), countOf(positions));
            if (added) {
                positions.push_back({match.line(), match.toMove(), match.outcome()});
            }
            positions[index].next.push_back(entry->second);
            positions[index].moves.push_back(move);
            match.undo();
        }
    }
    return positions;
}

NaiveAnswer cheapestSolution(const Game& game, const std::vector<Position>& positions) {
    std::vector<bool> settled(positions.size());
    for (std::set<std::pair<int, int>> queue = {{0, 0}}; !queue.empty();) {
        const auto [cost, index] = queue.extract(queue.begin()).value();
        const Position& position = positions[index];
        if (position.outcome == Outcome::FirstWins) {
            return {Outcome::FirstWins, cost};
        }
        for (std::size_t move = 0; move < position.next.size() && !settled[index]; ++move) {
            queue.emplace(cost + static_cast<int>(totalCost(game, {position.moves[move]})),
                          position.next[move]);
        }
        settled[index] = true;
    }
    return {Outcome::SecondWins};
}

}  // namespace

bool naiveTruth(const Formula& formula) {
    Evaluator evaluator(formula);
    return evaluator.underPrefix(formula.prefix, 0, evaluator.output());
}

NaiveAnswer naiveSolve(const Game& game, const Board& board) {
    std::vector<Position> positions = everyPosition(*must(game.start(board, Depiction::Off)));
    if (game.descriptor().isPuzzle()) {
        return cheapestSolution(game, positions);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (Position& position : positions) {
            if (position.outcome != Outcome::Open) {
                continue;
            }
            const auto count = [&](Side winner) {
                return std::ranges::count_if(position.next, [&](int next) {
                    return positions[next].outcome == winFor(winner);
                });
            };
            if (count(position.side) > 0) {
                position.outcome = winFor(position.side);
            } else if (count(opponent(position.side)) == std::ssize(position.next)) {
                position.outcome = winFor(opponent(position.side));
            }
            changed = changed || position.outcome != Outcome::Open;
        }
    }
    return {positions.front().outcome == Outcome::Open ? Outcome::Draw : positions.front().outcome};
}

}  // namespace gadgetry::test
