#include <cassert>

#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/reading_layout.hpp"
#include "core/games/hive/reduction/reduction.hpp"
#include "core/games/hive/reduction/sketched_layout.hpp"
#include "core/games/hive/reduction/spider_builder.hpp"

namespace gadgetry::hive::layout {
namespace {

Assembly readableLayout(const FormulaNetwork& plan, const Stencils& stencils) {
    std::vector<ReadingOrder::Variable> variables;
    std::set<int> pickers;
    for (int station = 0; station < countOf(plan.purposes); ++station) {
        if (plan.purposes[station].task == FormulaNetwork::Task::Quantify) {
            variables.push_back({station});
        } else if (plan.purposes[station].task == FormulaNetwork::Task::PickClause) {
            pickers.insert(station);
        }
    }
    const std::optional<ReadingOrder> order =
        readingOrderOf(plan.network, std::move(variables), pickers);
    assert(order);
    return layOutInReadingOrder(plan.network, order.value_or(ReadingOrder()), stencils);
}

class SpiderReduction final : public Reduction {
public:
    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    std::vector<SettingEntry> parameters() const override { return {packedParameter()}; }

    const Kit* kit() const override { return &kit_; }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(variation.appliedTo(kit_));
        const FormulaNetwork plan = networkOf(*source.formula());
        return sizeOf(variation.number(packedParameter()) == 1
                          ? packRoughly(plan.network, stencils, budget)
                          : readableLayout(plan, stencils));
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(variation.appliedTo(kit_));
        const FormulaNetwork plan = networkOf(*source.formula());
        const Assembly assembly = variation.number(packedParameter()) == 1
                                      ? pack(plan.network, stencils, budget)
                                      : readableLayout(plan, stencils);
        return buildPosition(*source.formula(), plan, assembly, stencils, budget);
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
