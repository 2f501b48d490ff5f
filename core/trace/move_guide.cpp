#include "core/trace/move_guide.hpp"

#include <vector>

namespace gadgetry {

const std::string* MoveGuide::meaningOf(const Line& line, std::size_t ply) const {
    const auto found = meanings_.find({ply == 0 ? "" : line[ply - 1], line[ply]});
    return found == meanings_.end() ? nullptr : &found->second;
}

std::optional<Line> MoveGuide::read(const Match& target) const {
    Line source;
    for (std::size_t ply = 0; ply < target.line().size(); ++ply) {
        if (const std::string* meaning = meaningOf(target.line(), ply)) {
            source.push_back(*meaning);
        }
    }
    return source;
}

/// Whether the move just played makes `wanted`, or moves without meaning lead on to one that does.
bool MoveGuide::leadsTo(Match& target, const std::string& wanted) const {
    const std::size_t depth = target.line().size();
    std::vector<std::pair<std::size_t, std::string>> pending;
    bool found = false;
    while (true) {
        const std::string* meaning = meaningOf(target.line(), target.line().size() - 1);
        found = meaning != nullptr && *meaning == wanted;
        if (meaning == nullptr) {
            for (const std::string& move : target.legalMoves()) {
                pending.emplace_back(target.line().size(), move);
            }
        }
        if (found || pending.empty()) {
            break;
        }
        while (target.line().size() > pending.back().first) {
            target.undo();
        }
        if (!target.play(pending.back().second)) {
            break;
        }
        pending.pop_back();
    }
    while (target.line().size() > depth) {
        target.undo();
    }
    return found;
}

Line MoveGuide::follow(Match& target, const Adviser& adviser) const {
    Line legal = target.legalMoves();
    if (legal.size() <= 1) {
        return legal;
    }
    const std::optional<Advice> advice = adviser(read(target).value_or(Line()));
    if (!advice) {
        return {};
    }
    for (const std::string& move : legal) {
        if (!target.play(move)) {
            continue;
        }
        const bool right = leadsTo(target, advice->move);
        target.undo();
        if (right) {
            return {move};
        }
    }
    return {};
}

}  // namespace gadgetry
