#pragma once

#include "core/games/spiders/reduction/web_plan.hpp"

namespace gadgetry::spiders {

/// What a construction says wherever it names the game's pieces. Each Step lacks its sources and
/// its mark.
class Wording {
public:
    /// Their arguments are given beside them.
    struct Phrases {
        Message result;
        /// Variables, terms, threads.
        Message size;
        Message key;
        /// The variable, the turn.
        Message spiderRole;
        /// The literal.
        Message legRole;
        /// The turn.
        Message deadlineRole;
        Message freeTurn;
        /// The values of the first block.
        Message attackersPlan;
    };

    virtual ~Wording() = default;

    virtual Phrases phrases() const = 0;

    virtual Step mustMove() const = 0;
    virtual Step quantifiers(const WebPlan& plan) const = 0;
    virtual Step quantifier(const WebPlan& plan, int row, const std::string& name) const = 0;
    virtual Step lanes(const WebPlan& plan) const = 0;
    virtual Step lane(const WebPlan& plan, const std::string& literal) const = 0;
    virtual Step terms(const WebPlan& plan) const = 0;
    virtual Step term(int index, const std::string& text) const = 0;
    virtual Step clock(const WebPlan& plan) const = 0;
    virtual Step deadline(const WebPlan& plan, int turn) const = 0;
    virtual Step planarity(bool isPlanar, bool isUncrossed) const = 0;
    /// Empty for a web that is drawn without crossings.
    virtual Message bridges(bool isPlanar, bool isUncrossed) const = 0;
    virtual Step shortStrategy(Side side) const = 0;
};

}  // namespace gadgetry::spiders
