#include "core/games/schaefer/reduction/steps.hpp"

#include <map>

#include "core/board/typeset.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::schaefer {
namespace {

using ReplyTable = std::vector<std::vector<Message>>;

Message captionOfForall(const QuantifierGadget& gadget) {
    if (!gadget.key) {
        return msg("schaefer",
                   "White takes %2 or %3. That threatens their clause, so Red must take the other, "
                   "and Red's one is the value of %1. No ∃ comes later, so no key is needed.");
    }
    return msg("schaefer",
               "White takes %2 or %3, and Red must take the other, which is the value of %1. Then "
               "White takes the key %4, its receipt for having chosen, and Red must take the sink "
               "%5. So it is White's move again.");
}

Message captionOfExists(const QuantifierGadget& gadget) {
    if (!gadget.key) {
        return msg("schaefer", "Red's first move takes %2 or %3, and that is the value of %1.");
    }
    return msg("schaefer",
               "The key %4 and the keys of all earlier ∀ are the guard of %1. Once White has the "
               "whole guard, Red must choose: it takes %2 or %3, and that is the value of %1.");
}

Message endingOfExists(const QuantifierGadget& gadget) {
    return gadget.sink ? msg("schaefer",
                             "White takes the other, and Red must take the sink %5. So it is "
                             "White's move again.")
                       : msg("schaefer", "White takes the other.");
}

/// The whole formula is there from the first step, and each later one lights its part. A formula
/// for each step would take quadratic room.
class StepWriter {
public:
    StepWriter(const Formula& source, const Encoding& encoding, Budget& budget)
        : source_(source),
          encoding_(encoding),
          built_(std::make_shared<const Formula>(encoding.formulaFor(*source.cnf()))),
          construction_(BoardKind::Formula, budget) {}

    Stage write() {
        addOverview();
        if (const std::optional<Variable> opening = encoding_.opening()) {
            addOpening(*opening);
        }
        for (const QuantifierGadget& gadget : encoding_.gadgets()) {
            addQuantifier(gadget);
        }
        for (int index = 0; index < countOf(*source_.cnf()); ++index) {
            addClause(index);
        }
        if (const std::optional<Variable> spare = encoding_.spare()) {
            addSpare(*spare);
        }
        auto [board, trace] = construction_.finish();
        return {std::move(board), std::move(trace)};
    }

private:
    Message nameOf(std::optional<Variable> variable) const {
        return variable ? Message::verbatim(built_->name(*variable)) : Message();
    }

    /// %1 is the source's variable, and %2 to %5 are T, F, K and S.
    Message filled(const Message& pattern, const QuantifierGadget& gadget) const {
        return pattern.arg(source_.name(gadget.source.variable))
            .arg(nameOf(gadget.whenTrue))
            .arg(nameOf(gadget.whenFalse))
            .arg(nameOf(gadget.key))
            .arg(nameOf(gadget.sink));
    }

    void addOverview() {
        construction_.open(
            {msg("schaefer", "A formula without negations"),
             msg("schaefer",
                 "In Schaefer's game Red and White take turns to take any variable, and Red wins "
                 "with one in every clause. Nothing is negated. "
                 "So each variable x becomes two: Red takes T_x to make it true, or F_x to make it "
                 "false. Further clauses make the players keep to the order of the quantifiers.")});
        construction_.formula(built_);
        construction_.close();
    }

    /// Claims the next clause with its literals under the current role.
    void claimNextClause() {
        construction_.claim({ElementId::clause(nextClause_)});
        for (int place = 0; place < countOf((*built_->cnf())[nextClause_]); ++place) {
            construction_.claim({ElementId::literal(nextClause_, place)});
        }
        ++nextClause_;
    }

    void claimVariable(std::optional<Variable> variable, const Message& role) {
        if (variable) {
            construction_.as(role);
            construction_.claim({ElementId::variable(variable->value)});
        }
    }

    void addOpening(Variable opening) {
        construction_.open({msg("schaefer", "Opening"),
                            msg("schaefer",
                                "Red moves first, but has nothing to choose yet. This clause has "
                                "one variable, so Red must spend its move on that.")});
        claimVariable(opening, msg("schaefer", "Red's first move"));
        claimNextClause();
        construction_.close();
    }

    /// What comes of each way in which White can begin a gadget that has a key.
    ReplyTable repliesIn(const QuantifierGadget& gadget) const {
        if (!gadget.key || (!gadget.isExistential() && !gadget.sink)) {
            return {};
        }
        const Message value = filled(msg("schaefer", "%2 or %3"), gadget);
        const Message key = nameOf(gadget.key);
        ReplyTable rows = {{msg("schaefer", "White begins with"), msg("schaefer", "Red answers"),
                            msg("schaefer", "Result")}};
        if (!gadget.isExistential()) {
            rows.push_back(
                {value, msg("schaefer", "The other"), msg("schaefer", "White has chosen")});
            rows.push_back(
                {key, nameOf(gadget.whenTrue), msg("schaefer", "White has lost its choice")});
            rows.push_back(
                {nameOf(gadget.sink), key, msg("schaefer", "Red is in every later guard")});
            return rows;
        }
        const Message satisfied = filled(msg("schaefer", "Every clause of %1 holds"), gadget);
        rows.push_back({key, value, msg("schaefer", "Red has chosen")});
        if (gadget.earlierKeys > 0) {
            rows.push_back({filled(msg("schaefer", "%4, too early"), gadget),
                            msg("schaefer", "An earlier key"), satisfied});
        }
        rows.push_back({gadget.sink ? filled(msg("schaefer", "%2, %3 or %5"), gadget) : value, key,
                        satisfied});
        return rows;
    }

    void addQuantifier(const QuantifierGadget& gadget) {
        const bool exists = gadget.isExistential();
        construction_.open({.title = filled(exists ? msg("schaefer", "∃%1: Red chooses")
                                                   : msg("schaefer", "∀%1: White chooses"),
                                            gadget),
                            .caption = exists ? followedBy(filled(captionOfExists(gadget), gadget),
                                                           filled(endingOfExists(gadget), gadget))
                                              : filled(captionOfForall(gadget), gadget),
                            .sources = {ElementId::variable(gadget.source.variable.value)},
                            .table = repliesIn(gadget)});
        claimVariable(gadget.whenTrue, filled(msg("schaefer", "Red's if %1 is true"), gadget));
        claimVariable(gadget.whenFalse, filled(msg("schaefer", "Red's if %1 is false"), gadget));
        claimVariable(
            gadget.key,
            filled(exists ? msg("schaefer", "The key by which White asks for the value of %1")
                          : msg("schaefer", "The key: White's receipt for choosing %1"),
                   gadget));
        claimVariable(
            gadget.sink,
            filled(msg("schaefer", "The sink of %1, which uses up a move of Red's"), gadget));
        construction_.as(filled(msg("schaefer", "Makes Red take a value of %1"), gadget));
        claimNextClause();
        if (gadget.sink) {
            construction_.as(filled(msg("schaefer", "Makes Red take the sink of %1"), gadget));
            claimNextClause();
            claimNextClause();
        }
        construction_.close();
    }

    void addClause(int index) {
        const Clause& clause = (*source_.cnf())[index];
        std::map<Variable, std::vector<ElementId>> literalsOfValue;
        for (int place = 0; place < countOf(clause); ++place) {
            const Literal literal = clause[place];
            literalsOfValue[encoding_.gadgetOf(literal.variable()).valueFor(literal.positive())]
                .push_back(ElementId::literal(index, place));
        }
        const Clause& built = (*built_->cnf())[nextClause_];
        const Message guards = built.size() == literalsOfValue.size()
                                   ? Message()
                                   : msg("schaefer",
                                         "The keys are the guards of its ∃ variables. If White "
                                         "plays out of order, Red "
                                         "gets one of them in place of a value.");
        construction_.open(
            {msg("schaefer", "Clause %1: %2").arg(index + 1).arg(clauseText(source_, clause)),
             followedBy(msg("schaefer",
                            "Each literal becomes the value that makes it true. If "
                            "all are false, White has them all."),
                        guards),
             {ElementId::clause(index)}});
        construction_.as(msg("schaefer", "Clause %1 of the formula").arg(index + 1));
        construction_.claim({ElementId::clause(nextClause_)});
        for (int place = 0; place < countOf(built); ++place) {
            if (const auto literals = literalsOfValue.find(built[place].variable());
                literals != literalsOfValue.end()) {
                construction_.as(msg("schaefer", "The value that makes this literal true"),
                                 literals->second);
            } else {
                construction_.as(
                    msg("schaefer", "A key from the guard of one of the clause's variables"));
            }
            construction_.claim({ElementId::literal(nextClause_, place)});
        }
        ++nextClause_;
        construction_.close();
    }

    void addSpare(Variable spare) {
        construction_.open({msg("schaefer", "Spare variable"),
                            msg("schaefer",
                                "The next stage needs an even number of variables. One that is in "
                                "no clause changes nothing: taking it is a pass, and by Claim 2 a "
                                "pass never helps.")});
        claimVariable(spare, msg("schaefer", "Added; the winner does not depend on it"));
        construction_.close();
    }

    const Formula& source_;
    const Encoding& encoding_;
    std::shared_ptr<const Formula> built_;
    Construction construction_;
    int nextClause_ = 0;
};

}  // namespace

Stage buildInSteps(const Formula& source, const Encoding& encoding, Budget& budget) {
    return StepWriter(source, encoding, budget).write();
}

}  // namespace gadgetry::schaefer
