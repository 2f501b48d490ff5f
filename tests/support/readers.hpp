#pragma once

#include <string>
#include <string_view>

namespace gadgetry::test {

/// Gives bytes to the reader of a file extension, such as "qcir", and puts what it accepts to
/// brief use. "lesson" is a lesson, and "commands" the input of the UHP engine. A reader may refuse
/// anything. This throws if what it accepted does not survive saving.
void feedReader(const std::string& extension, std::string_view bytes);

}  // namespace gadgetry::test
