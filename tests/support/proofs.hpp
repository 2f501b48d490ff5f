#pragma once

#include "core/game/proving.hpp"

namespace gadgetry::test {

/// The search's own certificate, or else one made for its outcome. Throws if there is none.
Certificate certificateFor(const Game& game, const Board& board, const Verdict& verdict);

/// After a trip through its text, with `change` made to that. One that no longer reads is rejected.
CheckReport checkAsText(const Game& game, const Board& board, const Certificate& certificate,
                        const std::function<void(Json&)>& change = {});

}  // namespace gadgetry::test
