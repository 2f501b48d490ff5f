#include "core/games/schaefer/reduction/reduction.hpp"

#include "core/games/schaefer/reduction/guide.hpp"
#include "core/games/schaefer/reduction/steps.hpp"
#include "core/games/schaefer/schaefer.hpp"

namespace gadgetry::schaefer {
namespace {

/// Guards repeat the earlier keys, so the count can be quadratic. It stops at the limit.
std::int64_t countLiterals(const Encoding& encoding, const Cnf& source) {
    constexpr std::int64_t mostLiterals = 500'000;
    std::int64_t literals = encoding.opening() ? 1 : 0;
    const auto count = [&](const Clause& clause) {
        literals += countOf(clause);
        if (literals > mostLiterals) {
            refuse(msg("schaefer",
                       "The formula for Schaefer's game would have more than the limit of %1 "
                       "literals.")
                       .arg(mostLiterals));
        }
    };
    for (const QuantifierGadget& gadget : encoding.gadgets()) {
        for (const Clause& clause : encoding.clausesOf(gadget)) {
            count(clause);
        }
    }
    for (const Clause& clause : source) {
        count(encoding.clauseFor(clause));
    }
    return literals;
}

class KeysAndGuards final : public Reduction {
public:
    explicit KeysAndGuards(EncodingOptions options) : options_(options) {}

    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        const Encoding encoding(*source.formula(), options_);
        return {encoding.variableCount() + countLiterals(encoding, *source.formula()->cnf())};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        Encoding encoding(*source.formula(), options_);
        Stage stage = buildInSteps(*source.formula(), encoding, budget);
        if (options_.omission == Omission::None) {
            stage.guide = makeGuide(std::move(encoding), stage.board.formula());
        }
        return stage;
    }

private:
    EncodingOptions options_;
};

}  // namespace

std::shared_ptr<const Reduction> keysAndGuards(EncodingOptions options) {
    return std::make_shared<KeysAndGuards>(options);
}

}  // namespace gadgetry::schaefer
