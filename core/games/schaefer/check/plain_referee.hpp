#pragma once

#include "core/check/referee.hpp"

namespace gadgetry::schaefer {

/// The rules once more, for the checker. Nothing here is shared with play or with a search.
std::unique_ptr<Referee> plainReferee(const Board& board, bool allowsPass);

}  // namespace gadgetry::schaefer
