#include "core/games/spiders/reduction/web_captions.hpp"

namespace gadgetry::spiders {

namespace {

class WebWording final : public Wording {
public:
    Phrases phrases() const override {
        return {.result = msg("spiders", "Web"),
                .size = msg("spiders", "The web for %1 variables and %2 terms has %3 threads."),
                .key = msg("spiders",
                           "Each variable's spider takes the wire of its value, dashed for false, "
                           "to the terms that this value makes false."),
                .spiderRole = msg("spiders", "The spider of %1, which arrives in turn %2"),
                .legRole = msg("spiders",
                               "A spider comes this way if %1 is true, which makes the term false"),
                .deadlineRole = msg("spiders", "It must be cut by turn %1"),
                .freeTurn =
                    msg("spiders",
                        "One of the free turns goes to f, and each other one saves a term's fly."),
                .attackersPlan =
                    msg("spiders",
                        "It makes these true: %1. A later variable is true unless that forces a "
                        "term to be true, so it claims a clause just if the clause is false. Apart "
                        "from that, every spider steps towards its nearest fly.")};
    }

    Step mustMove() const override {
        return {
            msg("spiders", "Every spider must move"),
            msg("spiders",
                "On this web a spider may wait only if it has no free node to step to. That cannot "
                "hurt the defender. And the attacker loses nothing, since his winning spiders "
                "never wait.")};
    }

    Step quantifiers(const WebPlan& plan) const override {
        return {
            msg("spiders", "Quantifiers"),
            msg("spiders",
                "Each variable gets a spider and three flies. The spiders arrive one after another "
                "and force three cuts each, so the defender's turns 1 to %1 are all taken.")
                .arg(std::int64_t{3} * plan.rows())};
    }

    Step quantifier(const WebPlan& plan, int row, const std::string& name) const override {
        const bool exists = plan.prefix[row].quantifier == Quantifier::Exists;
        const Message caption =
            exists ? msg("spiders",
                         "In turn %2 the defender saves the first fly, and in turn %3 she chooses. "
                         "Cutting b–d sends the spider by c and makes %1 true; cutting a fly off d "
                         "lures "
                         "it there and makes %1 false. Either way turn %4 is forced.")
                   : msg("spiders",
                         "The spider walks past three flies, and the defender must cut them off in "
                         "turns "
                         "%2, %3 and %4. Then the attacker picks a road, and with it the value of "
                         "%1.");
        const std::int64_t before = std::int64_t{3} * row;
        return {Message::verbatim((exists ? "∃" : "∀") + name),
                caption.arg(name).arg(before + 1).arg(before + 2).arg(before + 3)};
    }

    Step lanes(const WebPlan& plan) const override {
        return {
            msg("spiders", "Delays (k)"),
            msg("spiders",
                "The roads are so long that all spiders reach their ends at move %1. Now each must "
                "be "
                "held up while the defender works on the terms, by a lane that she cannot close.")
                .arg(std::int64_t{3} * plan.rows())};
    }

    Step lane(const WebPlan& plan, const std::string& literal) const override {
        return {
            msg("spiders", "k for %1").arg(literal),
            msg("spiders",
                "A spider takes two moves for each piece. A piece has %1 parallel paths, one more "
                "than the defender has free turns, so some path stays whole. Pieces: %2.")
                .arg(plan.terms())
                .arg(plan.pieces())};
    }

    Step terms(const WebPlan& plan) const override {
        return {
            msg("spiders", "Terms (h)"),
            msg("spiders",
                "Each term gets a fly. The defender has time to cut off all of them but one, so "
                "she needs a term that no spider reaches on time. Terms: %1.")
                .arg(plan.terms())};
    }

    Step term(int index, const std::string& text) const override {
        return {
            msg("spiders", "Term %1: %2").arg(index + 1).arg(text),
            msg("spiders",
                "Its legs come from the complements of its literals. So a spider arrives on time "
                "just if the term is false, and a true term's fly can be left for last.")};
    }

    Step clock(const WebPlan& plan) const override {
        return {
            msg("spiders", "The clock"),
            msg("spiders",
                "From move %1 on, its spider steps onto a spoke at every other move, and so takes "
                "all remaining turns. It has too many spokes to be disarmed early. The paper, as "
                "we read it, "
                "has plain paths instead, but one early cut would disarm each of those.")
                .arg(3 * plan.rows() + 1)};
    }

    Step deadline(const WebPlan& plan, int turn) const override {
        const Message caption =
            (turn - 3 * plan.rows()) % 2 == 1
                ? msg("spiders",
                      "This spider reaches its fly at move %1. So it costs the defender one of her "
                      "free turns, which leaves one fewer than there are terms.")
                : msg("spiders",
                      "As we read the text, this plain path is to take turn %1. But the defender "
                      "may "
                      "cut it earlier, and is then free in that turn. That is the flaw.");
        return {msg("spiders", "f, due in turn %1").arg(turn), caption.arg(turn)};
    }

    Message bridges(bool isPlanar, bool isUncrossed) const override {
        if (isUncrossed) {
            return {};
        }
        return isPlanar ? msg("spiders",
                              "This web is planar, but is drawn with bridges to keep its order.")
                        : msg("spiders", "This web is not planar. It is drawn with bridges.");
    }

    Step planarity(bool isPlanar, bool isUncrossed) const override {
        if (isPlanar && !isUncrossed) {
            return {
                msg("spiders", "Planar"),
                msg("spiders",
                    "This web can be drawn without crossings, as the paper's game demands, but not "
                    "with its variables in order. The route “Planar web” draws it so.")};
        }
        if (isPlanar) {
            return {msg("spiders", "Planar"),
                    msg("spiders", "No two threads cross, as the paper's game demands.")};
        }
        return {msg("spiders", "Not planar"),
                msg("spiders",
                    "This web is not planar, so some legs cross on bridges. It has the formula's "
                    "winner all the same. The route “Planar web” removes the crossings, at a great "
                    "cost in size.")};
    }

    Step shortStrategy(Side side) const override {
        return {
            msg("spiders", "The short strategy"),
            side == Side::First
                ? msg("spiders",
                      "The defender's values depend on nothing, so she can announce them. The rest "
                      "is a rule: answer a direct threat, or else save the fly that is due first. "
                      "In Play, commit her to it and Solve for the best reply.")
                : msg("spiders",
                      "The attacker announces his first values. Each later one follows by a rule: "
                      "claim a clause just if it is false. Every spider then heads for its nearest "
                      "fly. In Play, commit him to it and Solve for the best reply.")};
    }
};

}  // namespace

const Wording& webWording() {
    static const WebWording wording;
    return wording;
}

Step copiesStep() {
    return {msg("spiders", "The planar formula's variables"),
            msg("spiders",
                "Any variables that made the formula planar are the attacker's, and need no search "
                "either. He announces which of them copy which. Each of the others is then read "
                "off the few terms that it occurs in.")};
}

std::vector<TurnSpan> rulerOf(const WebPlan& plan, const std::vector<std::string>& names,
                              WebTiming timing, const Wording& wording) {
    std::vector<TurnSpan> ruler;
    ruler.reserve(plan.rows());
    for (int row = 0; row < plan.rows(); ++row) {
        ruler.push_back({wording.quantifier(plan, row, names[row]).title,
                         msg("spiders", "The gadget of %1 forces this turn.").arg(names[row]), 3,
                         Tint(plan.prefix[row].variable.value)});
    }
    const TurnSpan forced =
        timing == WebTiming::Clock
            ? TurnSpan{msg("spiders", "clock"), msg("spiders", "The clock forces this turn.")}
            : TurnSpan{
                  Message::verbatim("f"),
                  msg("spiders", "An f gadget is due in this turn, unless it was cut earlier.")};
    for (int term = 0; term < plan.terms(); ++term) {
        ruler.push_back({msg("spiders", "free"), wording.phrases().freeTurn, 1, {}, true});
        ruler.push_back(forced);
    }
    return ruler;
}

}  // namespace gadgetry::spiders
