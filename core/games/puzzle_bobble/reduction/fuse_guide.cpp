#include "core/games/puzzle_bobble/reduction/fuse_guide.hpp"

namespace gadgetry::bobble {

std::optional<Line> FuseGuide::read(const Match& target) const {
    if (target.line().size() > prefix_.size()) {
        return std::nullopt;
    }
    Line values;
    for (const std::string& shot : target.line()) {
        const Literal literal =
            Literal::of(prefix_[values.size()].variable, shot.starts_with("black"));
        values.push_back(std::to_string(literal.dimacs));
    }
    return values;
}

Line FuseGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Line> values = read(target);
    const std::optional<Advice> advice = values ? adviser(*values) : std::nullopt;
    if (!advice || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    for (const std::string& shot : target.legalMoves()) {
        if (shot.starts_with(advice->move.starts_with('-') ? "white" : "black")) {
            return {shot};
        }
    }
    return {};
}

}  // namespace gadgetry::bobble
