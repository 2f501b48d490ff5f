#include <cstdint>
#include <cstdlib>

#include "tests/support/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const char* reader = std::getenv("GADGETRY_READER");
    gadgetry::test::feedReader(reader != nullptr ? reader : "gadgetry",
                               {reinterpret_cast<const char*>(data), size});
    return 0;
}
