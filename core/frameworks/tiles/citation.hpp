#pragma once

#include <string>

/// Places in Viglietta, "Gaming is a hard job, but someone has to do it!", as routes cite them.
namespace gadgetry::tiles {

inline std::string vigliettaSection(const char* number) {
    return std::string("Viglietta, Section ") + number;
}

inline std::string vigliettaMetatheorem(const char* number) {
    return std::string("Viglietta, Metatheorem ") + number;
}

}  // namespace gadgetry::tiles
