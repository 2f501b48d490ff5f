#include <iostream>

#include "app/cli/commands.hpp"
#include "core/base/text.hpp"
#include "core/catalog.hpp"

namespace gadgetry::cli {

Exit uhp(const Arguments& /*arguments*/, Console& /*console*/) {
    const auto answer = makeUhpEngine();
    for (std::string command = "info"; lowered(trimmed(command)) != "exit";) {
        if (!trimmed(command).empty()) {
            for (const std::string& line : answer(command)) {
                std::cout << line << '\n';
            }
            std::cout << "ok\n" << std::flush;
        }
        if (std::cout.fail() || !std::getline(std::cin, command)) {
            break;
        }
    }
    return Exit::Answered;
}

}  // namespace gadgetry::cli
