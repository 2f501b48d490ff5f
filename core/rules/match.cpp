#include "core/rules/match.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace gadgetry {

Line Match::offeredMoves() const {
    Line texts;
    for (MoveOption& offered : options()) {
        texts.push_back(std::move(offered.text));
    }
    return texts;
}

Status Match::goTo(const Line& target) {
    const auto shared = std::ranges::mismatch(line(), target).in2 - target.begin();
    while (std::ssize(line()) > shared) {
        undo();
    }
    for (auto ply = shared; ply < std::ssize(target); ++ply) {
        if (const Status played = play(target[ply]); !played) {
            return Error{msg("game", "Move %1, “%2”, is illegal. %3")
                             .arg(ply + 1)
                             .arg(excerpt(target[ply]))
                             .arg(played.error().cause)};
        }
    }
    return Done{};
}

}  // namespace gadgetry
