#include "core/games/tumbleweed/reduction/reduction.hpp"

#include "core/board/hex.hpp"
#include "core/games/schaefer/rules/rules.hpp"
#include "core/games/tumbleweed/reduction/builder.hpp"
#include "core/games/tumbleweed/reduction/guide.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {
namespace {

class TumbleweedReduction final : public Reduction {
public:
    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    std::vector<SettingEntry> parameters() const override { return shrinkingParameters(); }

    const Kit* kit() const override { return &kit_; }

    std::optional<Diagnostic> objection(const Board& source, Budget& /*budget*/) const override {
        return objectionToTurn(source);
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        constexpr std::int64_t largeFrom = 1'000'000;
        const int side = layOut(*source.formula(), kit_, variation, budget).side;
        return {hexagonCells(side),
                msg("tumbleweed", "The board will have side %1, and %2 cells.")
                    .arg(side)
                    .arg(hexagonCells(side)),
                hexagonCells(side) >= largeFrom};
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        Layout layout = layOut(*source.formula(), kit_, variation, budget);
        Stage stage = buildBoard(*source.formula(), layout, budget);
        if (layout.isShrunk) {
            stage.flaw = msg("tumbleweed",
                             "A territory is smaller than the proof needs, so "
                             "nothing carries over.");
            stage.notice = stage.flaw;
        }
        if (variation.standIns.empty()) {
            stage.guide = makeGuide(source, std::move(layout), stage.board);
        }
        return stage;
    }

private:
    Kit kit_ = builtInKit(game(), "race", "tumbleweed");
};

}  // namespace

std::optional<Diagnostic> objectionToTurn(const Board& source) {
    if (schaefer::sideToMove(source) == Side::First) {
        return std::nullopt;
    }
    return Diagnostic{Severity::Error,
                      msg("tumbleweed", "The reduction starts from a position with Red to move.")};
}

std::shared_ptr<const Reduction> tumbleweedBoard() {
    return std::make_shared<TumbleweedReduction>();
}

}  // namespace gadgetry::tumbleweed
