#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/board/board.hpp"

/// Other programs' graph files. All of these refuse, so call them inside `guarded`.
namespace gadgetry {

Board readGraphMl(std::string_view text, int index, Warnings& warnings);
std::string writeGraphMl(const Board& board);

Board readDot(std::string_view text, int index, Warnings& warnings);
std::string writeDot(const Board& board);

/// Each line is one graph: in graph6, after “:” in sparse6, after “&” in digraph6, and after “;” in
/// incremental sparse6, as its difference from the graph before.
Board readGraph6(std::string_view text, int index, Warnings& warnings);
std::string writeGraph6(const Board& board);
std::string writeSparse6(const Board& board);
std::string writeDigraph6(const Board& board);

/// Refuses an index past the file's graphs, and says so when the first of several is taken.
void checkGraphIndex(int index, int count, Warnings& warnings);

}  // namespace gadgetry
