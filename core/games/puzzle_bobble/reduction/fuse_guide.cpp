#include "core/games/puzzle_bobble/reduction/fuse_guide.hpp"

namespace gadgetry::bobble {

std::optional<Line> FuseGuide::read(const Match& target) const {
    Line values;
    for (const std::string& shot : target.line()) {
        if (values.size() == byRank_.size() || !byRank_[values.size()].contains(shot)) {
            return std::nullopt;
        }
        values.push_back(byRank_[values.size()].at(shot));
    }
    return values;
}

Line FuseGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Line> values = read(target);
    if (!values || values->size() == byRank_.size()) {
        return {};
    }
    const std::optional<Advice> advice = adviser(*values);
    if (!advice || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    const Shots& shots = byRank_[values->size()];
    for (const std::string& shot : target.legalMoves()) {
        if (shots.contains(shot) &&
            shots.at(shot).starts_with('-') == advice->move.starts_with('-')) {
            return {shot};
        }
    }
    return {};
}

}  // namespace gadgetry::bobble
