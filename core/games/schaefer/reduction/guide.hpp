#pragma once

#include <memory>

#include "core/games/schaefer/reduction/encoding.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::schaefer {

/// `built` is the formula of that encoding, which must omit nothing.
std::shared_ptr<const Guide> makeGuide(Encoding encoding, std::shared_ptr<const Formula> built);

}  // namespace gadgetry::schaefer
