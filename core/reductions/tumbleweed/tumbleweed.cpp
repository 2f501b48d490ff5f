#include "core/reductions/tumbleweed/tumbleweed.hpp"

#include "core/board/hex.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"
#include "core/reductions/tumbleweed/builder.hpp"
#include "core/reductions/tumbleweed/guide.hpp"

namespace gadgetry::reductions {
namespace {

class TumbleweedReduction final : public Reduction {
public:
    Message name() const override { return tumbleweed::descriptor().name; }

    std::string targetGame() const override { return tumbleweed::descriptor().id; }

    std::vector<SettingEntry> parameters() const override {
        return tumbleweed::shrinkingParameters();
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        constexpr std::int64_t largeFrom = 1'000'000;
        const int side = tumbleweed::layOut(*source.formula(), variation, budget).side;
        return {hexagonCells(side),
                msg("tumbleweed", "The board will have side %1, and %2 cells.")
                    .arg(side)
                    .arg(hexagonCells(side)),
                hexagonCells(side) >= largeFrom};
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        tumbleweed::Layout layout = tumbleweed::layOut(*source.formula(), variation, budget);
        Stage stage = tumbleweed::buildBoard(*source.formula(), layout, budget);
        if (layout.isShrunk) {
            stage.flaw = msg("tumbleweed",
                             "A territory is smaller than the proof needs, so "
                             "nothing carries over.");
            stage.notice = stage.flaw;
        }
        stage.guide = tumbleweed::makeGuide(source, std::move(layout), stage.board);
        return stage;
    }
};

}  // namespace

std::shared_ptr<const Reduction> tumbleweedBoard() {
    return std::make_shared<TumbleweedReduction>();
}

}  // namespace gadgetry::reductions
