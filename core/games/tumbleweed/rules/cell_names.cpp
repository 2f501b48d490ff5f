#include "core/games/tumbleweed/rules/cell_names.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace gadgetry::tumbleweed {

std::optional<Cell> cellNamed(std::string_view name, int side, Naming naming) {
    constexpr std::size_t longestName = 3;
    const std::string plain = lowered(name);
    if (plain.size() < 2 || plain.size() > longestName || plain.front() < 'a' ||
        plain.front() > 'z' || plain.find_first_not_of("0123456789", 1) != std::string::npos) {
        return std::nullopt;
    }
    const int letter = plain.front() - 'a';
    const auto number = static_cast<int>(integerOf(plain.substr(1)).value_or(0));
    if (naming == Naming::Common) {
        const int row = number - side;
        return Cell{letter + 1 - side - row, row};
    }
    const int row = side - 1 - letter;
    return Cell{number - side - std::min(row, 0), row};
}

}  // namespace gadgetry::tumbleweed
