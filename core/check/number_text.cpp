#include "core/check/number_text.hpp"

#include <sstream>

#include "core/base/id.hpp"

namespace gadgetry {

std::string numberText(const std::vector<int>& numbers) {
    std::string text;
    for (const int number : numbers) {
        text += (text.empty() ? "" : " ") + std::to_string(number);
    }
    return text;
}

std::vector<int> readNumberText(const JsonView& text, int group) {
    // So that no sum or negation of them overflows.
    constexpr int largest = 1'000'000'000;
    std::istringstream words(text.text());
    std::vector<int> numbers;
    for (int number = 0; !(words >> std::ws).eof(); numbers.push_back(number)) {
        if (!(words >> number) || number < -largest || number > largest) {
            text.reject(msg("file", "This text must hold only whole numbers, between spaces."));
        }
    }
    if (countOf(numbers) % group != 0) {
        text.reject(msg("file", "The numbers in this text must come in groups of %1.").arg(group));
    }
    return numbers;
}

}  // namespace gadgetry
