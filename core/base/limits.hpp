#pragma once

#include <cstdint>

/// Input past these limits is refused at once. docs/files.md lists them for users.
namespace gadgetry::limits {

inline constexpr std::int64_t fileBytes = std::int64_t{64} << 20;
inline constexpr int variables = 1'000'000;
inline constexpr int gates = 2'000'000;
inline constexpr int formulaNesting = 500;
inline constexpr int documentNesting = 64;
inline constexpr std::int64_t documentValues = 8'000'000;
inline constexpr int boardSide = 20'000;
inline constexpr std::int64_t boardCells = 16'000'000;
inline constexpr int graphNodes = 200'000;
inline constexpr int graphEdges = 1'000'000;
inline constexpr int coordinate = 100'000'000;
inline constexpr int carried = 1'000'000;

}  // namespace gadgetry::limits
