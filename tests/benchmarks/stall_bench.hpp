#pragma once

namespace gadgetry::test {

/// One for each game's largest example and its reduced showpiece, and for some far larger boards.
void registerStallBenchmarks();

}  // namespace gadgetry::test
