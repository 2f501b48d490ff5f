#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/reduction.hpp"
#include "core/games/hive/reduction/spider_builder.hpp"

namespace gadgetry::hive::layout {
namespace {

class SpiderReduction final : public Reduction {
public:
    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    const Kit* kit() const override { return &kit_; }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(variation.appliedTo(kit_));
        return sizeAtMost(networkOf(*source.formula()).network, stencils, budget);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(variation.appliedTo(kit_));
        const FormulaNetwork plan = networkOf(*source.formula());
        return buildPosition(*source.formula(), plan, assemble(plan.network, stencils, budget),
                             budget);
    }

private:
    Kit kit_ = builtInKit(game(), "spider-quantifiers", "hive");
};

}  // namespace
}  // namespace gadgetry::hive::layout

namespace gadgetry::hive {

std::shared_ptr<const Reduction> spiderQuantifiers() {
    return std::make_shared<layout::SpiderReduction>();
}

}  // namespace gadgetry::hive
