#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "tests/support/expectations.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

class RouteTest : public testing::TestWithParam<const Route*> {
protected:
    /// False to stop.
    using Trial = std::function<bool(int seed, const std::shared_ptr<const Chain>& chain)>;

    static const Route& route() { return *GetParam(); }

    static std::shared_ptr<const Chain> build(const Board& source, const Variation& variation = {});

    /// Every route gets the same: the degenerate formulas, at least `leastSeeds` random sources,
    /// and then more for as long as the boards built stay within one allowance. `size` is as in
    /// Campaign. Returns how many sources that were.
    static int forEachSource(const Trial& trial, int size = 0);

    static constexpr int leastSeeds = 8;
};

std::vector<const Route*> routesWhere(const std::function<bool(const Route&)>& wanted);
std::string routeName(const testing::TestParamInfo<const Route*>& info);

}  // namespace gadgetry::test
