#include "core/games/hive/hive.hpp"
#include "core/reductions/hive/hive.hpp"
#include "core/reductions/hive/spider_builder.hpp"

namespace gadgetry::hive::layout {
namespace {

class SpiderReduction final : public Reduction {
public:
    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    /// Nothing passes through a cap, so it takes no stand-in.
    std::vector<std::string> gadgets() const override {
        std::vector<std::string> ids;
        for (const Device device : spiderDevices) {
            if (device != Device::Cap) {
                ids.push_back(gadgetIdOf(device));
            }
        }
        return ids;
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(spiderDevices, variation);
        return sizeAtMost(networkOf(*source.formula()).network, stencils, budget);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(spiderDevices, variation);
        const FormulaNetwork plan = networkOf(*source.formula());
        return buildPosition(*source.formula(), plan, assemble(plan.network, stencils, budget),
                             budget);
    }
};

}  // namespace
}  // namespace gadgetry::hive::layout

namespace gadgetry::reductions {

std::shared_ptr<const Reduction> spiderQuantifiers() {
    return std::make_shared<hive::layout::SpiderReduction>();
}

}  // namespace gadgetry::reductions
