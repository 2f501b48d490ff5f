#include "core/games/spiders/reduction/tower_captions.hpp"

namespace gadgetry::spiders {

namespace {

class TowerWording final : public Wording {
public:
    Phrases phrases() const override {
        return {
            .result = msg("spiders", "Tower map"),
            .size =
                msg("spiders", "The map for %1 variables and %2 terms has %3 stretches of road."),
            .key = msg("spiders",
                       "Each variable's raider takes the road of its value, dashed for false, to "
                       "the terms that this value makes false."),
            .spiderRole = msg("spiders", "The raider of %1, which arrives in round %2"),
            .legRole =
                msg("spiders", "A raider comes this way if %1 is true, which makes the term false"),
            .deadlineRole = msg("spiders", "It needs a tower by round %1"),
            .freeTurn =
                msg("spiders",
                    "One of the free coins goes to f, and each other one guards a term's keep."),
            .attackersPlan =
                msg("spiders",
                    "It makes these true: %1. A later variable is true unless that forces a term "
                    "to be true, so it claims a clause just if the clause is false. Apart from "
                    "that, every raider marches towards its nearest keep.")};
    }

    Step mustMove() const override {
        return {msg("spiders", "Towers and coins"),
                msg("spiders",
                    "The attacker's raiders must not reach a keep. In each round the defender "
                    "earns one coin, and spends it at once on a tower, which closes one stretch of "
                    "road for good. Then every raider marches one stretch.")};
    }

    Step quantifiers(const WebPlan& plan) const override {
        return {msg("spiders", "Quantifiers"),
                msg("spiders",
                    "Each variable gets a raider and three keeps. The raiders arrive one after "
                    "another and each costs three towers, so the defender has no use of her own "
                    "for her first %1 coins.")
                    .arg(std::int64_t{3} * plan.rows())};
    }

    Step quantifier(const WebPlan& plan, int row, const std::string& name) const override {
        const bool exists = plan.prefix[row].quantifier == Quantifier::Exists;
        const Message caption =
            exists ? msg("spiders",
                         "Coin %2 guards the first keep, and with coin %3 the defender chooses. A "
                         "tower on b–d sends the raider by c and makes %1 true; one before a keep "
                         "at d lures it there and makes %1 false. Either way it costs coin %4 too.")
                   : msg("spiders",
                         "The raider marches past three keeps, whose towers cost coins %2, %3 and "
                         "%4. Then the attacker picks a road, and with it the value of %1.");
        const std::int64_t before = std::int64_t{3} * row;
        return {Message::verbatim((exists ? "∃" : "∀") + name),
                caption.arg(name).arg(before + 1).arg(before + 2).arg(before + 3)};
    }

    Step lanes(const WebPlan& plan) const override {
        return {msg("spiders", "Delays (k)"),
                msg("spiders",
                    "All raiders reach the ends of their roads in round %1. Now each must be held "
                    "up while the defender builds at the terms, on ground that is too wide for her "
                    "to close.")
                    .arg(std::int64_t{3} * plan.rows())};
    }

    Step lane(const WebPlan& plan, const std::string& literal) const override {
        return {
            msg("spiders", "k for %1").arg(literal),
            msg("spiders",
                "A raider takes two rounds for each field. A field has %1 parallel roads, one more "
                "than the defender has free coins, so some road stays without a tower. Fields: %2.")
                .arg(plan.terms())
                .arg(plan.pieces())};
    }

    Step terms(const WebPlan& plan) const override {
        return {msg("spiders", "Terms (h)"),
                msg("spiders",
                    "Each term gets a keep. The defender has coins to guard all of them but one, "
                    "so she needs a term that no raider reaches on time. Terms: %1.")
                    .arg(plan.terms())};
    }

    Step term(int index, const std::string& text) const override {
        return {
            msg("spiders", "Term %1: %2").arg(index + 1).arg(text),
            msg("spiders",
                "Its roads come from the complements of its literals. So a raider arrives on time "
                "just if the term is false, and a true term's keep can get its tower last.")};
    }

    Step clock(const WebPlan& plan) const override {
        return {msg("spiders", "The clock"),
                msg("spiders",
                    "From round %1 on, this raider nears a keep in every other round, and so costs "
                    "the defender every second coin. It has too many keeps for her to guard them "
                    "ahead of time.")
                    .arg(3 * plan.rows() + 1)};
    }

    Step deadline(const WebPlan& /*plan*/, int turn) const override {
        return {msg("spiders", "f, due in round %1").arg(turn),
                msg("spiders",
                    "This raider reaches its keep in round %1. So it costs the defender one of her "
                    "free coins, which leaves one fewer than there are terms.")
                    .arg(turn)};
    }

    Step planarity(bool isPlanar, bool isUncrossed) const override {
        return {msg("spiders", "The finished map"),
                isUncrossed ? msg("spiders", "No two roads cross, so the map needs no bridge.")
                            : bridges(isPlanar, isUncrossed)};
    }

    Message bridges(bool /*isPlanar*/, bool isUncrossed) const override {
        return isUncrossed ? Message()
                           : msg("spiders",
                                 "Some roads cross on bridges, where no raider can change roads.");
    }

    Step shortStrategy(Side /*side*/) const override {
        return {msg("spiders", "The disclosed attacker"),
                msg("spiders",
                    "The attacker is a program, which the defender may read before she builds. It "
                    "holds his first values, and a rule for all else. She beats every such program "
                    "just if the formula is true. In Play, choose the proof's strategy under "
                    "“Restricted player”, and zoom in to build against it.")};
    }
};

}  // namespace

const Wording& towerWording() {
    static const TowerWording wording;
    return wording;
}

}  // namespace gadgetry::spiders
