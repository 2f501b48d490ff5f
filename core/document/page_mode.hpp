#pragma once

#include <cstdint>

namespace gadgetry {

/// The three ways of looking at a document.
enum class PageMode : std::uint8_t { Draw, Play, Watch };

}  // namespace gadgetry
