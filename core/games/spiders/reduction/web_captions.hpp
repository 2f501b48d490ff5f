#pragma once

#include "core/games/spiders/reduction/web_plan.hpp"

namespace gadgetry::spiders {

/// What the steps of a web say. Each is a Step without its sources and its mark.
namespace captions {

Step mustMove();
Step quantifiers(const WebPlan& plan);
Step quantifier(const WebPlan& plan, int row, const std::string& name);
Step lanes(const WebPlan& plan);
Step lane(const WebPlan& plan, const std::string& literal);
Step terms(const WebPlan& plan);
Step term(int index, const std::string& text);
Step clock(const WebPlan& plan);
Step deadline(const WebPlan& plan, int turn);
Step planarity(bool isPlanar, bool isUncrossed);
/// Empty for a web that is drawn without crossings.
Message bridges(bool isPlanar, bool isUncrossed);
Step shortStrategy(Side side);
Step copies();

}  // namespace captions

std::vector<TurnSpan> rulerOf(const WebPlan& plan, const std::vector<std::string>& names,
                              WebTiming timing);

}  // namespace gadgetry::spiders
