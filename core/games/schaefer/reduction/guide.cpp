#include "core/games/schaefer/reduction/guide.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/schaefer/reduction/strategies.hpp"
#include "core/games/schaefer/rules/rules.hpp"
#include "core/games/schaefer/schaefer.hpp"

namespace gadgetry::schaefer {
namespace {

/// One move of the intended play.
struct IntendedTurn {
    /// It takes whichever of these is free.
    std::vector<Variable> variables;
    /// Where both values are free: the place in the prefix of the variable that gets one.
    std::optional<int> chooses = {};
};

/// Once these moves are made, every value and key is taken, and so the game is over.
std::vector<IntendedTurn> intendedTurns(const Encoding& encoding) {
    std::vector<IntendedTurn> turns;
    const auto add = [&turns](std::optional<Variable> variable) {
        if (variable) {
            turns.push_back({{*variable}});
        }
    };
    add(encoding.opening());
    for (int place = 0; place < countOf(encoding.gadgets()); ++place) {
        const QuantifierGadget& gadget = encoding.gadgets()[place];
        add(gadget.isExistential() ? gadget.key : std::nullopt);
        turns.push_back({{gadget.whenTrue, gadget.whenFalse}, place});
        turns.push_back({{gadget.whenTrue, gadget.whenFalse}});
        add(gadget.isExistential() ? std::nullopt : gadget.key);
        add(gadget.sink);
    }
    return turns;
}

std::string settingMove(const QuantifierGadget& gadget, bool value) {
    return std::to_string(Literal::of(gadget.source.variable, value).dimacs);
}

std::optional<bool> advisedValue(const Line& values, const Adviser& adviser) {
    const std::optional<Advice> advice = adviser(values);
    return advice ? std::optional(!advice->move.starts_with('-')) : std::nullopt;
}

/// True wherever true wins. Red may be asked for its values in any order, so they must be the same
/// each time, and an adviser's best move may depend on what it was asked before.
std::optional<bool> steadyValue(const QuantifierGadget& gadget, const Line& values,
                                const Adviser& adviser) {
    Line tried = values;
    tried.push_back(settingMove(gadget, true));
    const std::optional<Advice> after = adviser(tried);
    if (!after || after->outcome == Outcome::Open) {
        return advisedValue(values, adviser);
    }
    return (after->outcome == Outcome::FirstWins) == gadget.isExistential();
}

class KeyGuide final : public Guide {
public:
    KeyGuide(Encoding encoding, std::shared_ptr<const Formula> built)
        : encoding_(std::move(encoding)),
          built_(std::move(built)),
          turns_(intendedTurns(encoding_)) {}

    std::optional<Line> read(const Match& target) const override {
        Reading reading = readLine(target.line());
        return reading.strayMove ? std::nullopt : std::optional(std::move(reading.values));
    }

    /// Nobody picks a clause here: White simply has one, or has none.
    bool translates(int ply) const override { return ply < countOf(encoding_.gadgets()); }

    bool punishes() const override { return true; }

    Line follow(Match& target, const Adviser& adviser) const override {
        if (target.outcome() != Outcome::Open) {
            return {};
        }
        const Reading reading = readLine(target.line());
        const std::optional<Variable> move =
            reading.strayMove ? strategicMove(reading, target.toMove(), adviser)
                              : intendedMove(turns_[target.line().size()], reading, adviser);
        return move ? Line{std::to_string(move->value)} : Line();
    }

    std::optional<Commentary> comment(const Match& target) const override {
        if (target.outcome() != Outcome::Open) {
            return std::nullopt;
        }
        const Reading reading = readLine(target.line());
        if (reading.strayMove) {
            return Commentary{msg("schaefer",
                                  "Move %1 left the order of the quantifiers, so play no longer "
                                  "stands for the formula's.")
                                  .arg(*reading.strayMove)};
        }
        const IntendedTurn& turn = turns_[target.line().size()];
        const Message& side = descriptor().side(target.toMove()).name;
        if (turn.chooses) {
            return Commentary{
                msg("schaefer", "%1 chooses between %2 and %3. The one that Red gets is the value.")
                    .arg(side)
                    .arg(built_->name(turn.variables.front()))
                    .arg(built_->name(turn.variables.back()))};
        }
        return Commentary{msg("schaefer", "In the order of the quantifiers, %1 now takes %2.")
                              .arg(side)
                              .arg(built_->name(forcedMove(turn, reading.taken)))};
    }

private:
    struct Reading {
        Assignment taken;
        /// The source's moves, as far as the play was the intended one.
        Line values = {};
        /// The number of the first move that was not, from 1.
        std::optional<int> strayMove = {};
    };

    Reading readLine(const Line& line) const {
        Reading reading{Assignment(encoding_.variableCount())};
        for (int ply = 0; ply < countOf(line); ++ply) {
            const Variable move(static_cast<int>(integerOf(line[ply]).value_or(passMove.value)));
            if (move != passMove) {
                reading.taken.set(Literal::of(move, ply % 2 == 0));
            }
            if (reading.strayMove) {
                continue;
            }
            if (std::ranges::count(turns_[ply].variables, move) == 0) {
                reading.strayMove = ply + 1;
            } else if (const std::optional<int> place = turns_[ply].chooses) {
                const QuantifierGadget& gadget = encoding_.gadgets()[*place];
                reading.values.push_back(settingMove(gadget, valueIn(gadget, reading.taken)));
            }
        }
        return reading;
    }

    static Variable forcedMove(const IntendedTurn& turn, const Assignment& taken) {
        return taken.value(turn.variables.front()).has_value() ? turn.variables.back()
                                                               : turn.variables.front();
    }

    std::optional<Variable> intendedMove(const IntendedTurn& turn, const Reading& reading,
                                         const Adviser& adviser) const {
        if (!turn.chooses) {
            return forcedMove(turn, reading.taken);
        }
        return encoding_.gadgets()[*turn.chooses].takenFor(advisedValue(reading.values, adviser));
    }

    std::optional<Variable> strategicMove(const Reading& reading, Side side,
                                          const Adviser& adviser) const {
        const auto choose = [&](int place) { return valueAt(place, reading, side, adviser); };
        return side == Side::First ? redsMove(encoding_, reading.taken, choose)
                                   : whitesMove(encoding_, *built_->cnf(), reading.taken, choose);
    }

    /// White has played every earlier gadget. Red may have been spared some of its own, and goes on
    /// as if it had given those their winning values.
    std::optional<bool> valueAt(int place, const Reading& reading, Side side,
                                const Adviser& adviser) const {
        Line values = reading.values;
        values.resize(std::min(countOf(values), place));
        while (countOf(values) < place) {
            const QuantifierGadget& gadget = encoding_.gadgets()[values.size()];
            const std::optional<bool> value = side == Side::First && gadget.isExistential()
                                                  ? steadyValue(gadget, values, adviser)
                                                  : valueIn(gadget, reading.taken);
            if (!value) {
                return std::nullopt;
            }
            values.push_back(settingMove(gadget, *value));
        }
        return steadyValue(encoding_.gadgets()[place], values, adviser);
    }

    Encoding encoding_;
    std::shared_ptr<const Formula> built_;
    std::vector<IntendedTurn> turns_;
};

}  // namespace

std::shared_ptr<const Guide> makeGuide(Encoding encoding, std::shared_ptr<const Formula> built) {
    return std::make_shared<KeyGuide>(std::move(encoding), std::move(built));
}

}  // namespace gadgetry::schaefer
