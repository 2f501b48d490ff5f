#pragma once

namespace gadgetry::test {

/// One for each game's largest example, its reduced showpiece, and a board at its limit of size.
void registerStallBenchmarks();

}  // namespace gadgetry::test
