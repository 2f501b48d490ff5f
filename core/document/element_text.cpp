#include "core/document/element_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace gadgetry {
namespace {

/// In the order of ElementKind.
constexpr std::string_view elementLetters = "cnevklh";

[[noreturn]] void rejectWord(const JsonView& text, std::string_view word) {
    text.reject(msg("file", "“%1” is no part of a board.").arg(excerpt(word)));
}

std::vector<double> numbersInWord(const JsonView& text, std::string word) {
    std::ranges::replace(word, ',', ' ');
    std::vector<double> numbers;
    for (const std::string_view digits : wordsOf(word)) {
        const std::optional<double> number = numberOf(digits);
        if (!number || !std::isfinite(*number) || std::abs(*number) > limits::coordinate) {
            rejectWord(text, word);
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::string runText(Run run) {
    std::string word(1, elementLetters[static_cast<std::size_t>(run.first.kind)]);
    word += std::to_string(run.first.index);
    if (run.first.part != 0 || run.count != 1) {
        word += "," + std::to_string(run.first.part);
    }
    return run.count == 1 ? word : word + "," + std::to_string(run.count);
}

}  // namespace

std::string runsText(const std::vector<Run>& runs) {
    std::vector<std::string> words;
    for (std::size_t index = 0; index < runs.size();) {
        Run run = runs[index++];
        while (index < runs.size() && run.first.kind == ElementKind::Cell &&
               runs[index].first == ElementId::of(run.first.cell() + Cell{run.count, 0})) {
            run.count += runs[index++].count;
        }
        words.push_back(runText(run));
    }
    return joined(words, " ");
}

std::vector<Run> readRuns(const JsonView& text) {
    const std::string all = text.text();
    std::vector<Run> runs;
    for (const std::string_view word : wordsOf(all)) {
        const std::size_t kind = elementLetters.find(word.front());
        const std::vector<double> numbers = numbersInWord(text, std::string(word.substr(1)));
        const auto numberAt = [&](std::size_t place, int otherwise) {
            return place < numbers.size() ? static_cast<int>(numbers[place]) : otherwise;
        };
        const int count = numberAt(2, 1);
        if (kind == std::string_view::npos || numbers.empty() || count < 1 ||
            count > limits::boardSide) {
            rejectWord(text, word);
        }
        runs.push_back({{static_cast<ElementKind>(kind), numberAt(0, 0), numberAt(1, 0)}, count});
    }
    return runs;
}

std::string elementsText(const std::vector<ElementId>& elements) {
    std::vector<std::string> words(elements.size());
    std::ranges::transform(elements, words.begin(),
                           [](ElementId element) { return runText({element}); });
    return joined(words, " ");
}

std::vector<ElementId> readElements(const JsonView& text) {
    const std::vector<Run> runs = readRuns(text);
    std::vector<ElementId> elements(runs.size());
    std::ranges::transform(runs, elements.begin(), &Run::first);
    return elements;
}

std::string pointsText(const std::vector<Point>& points) {
    const auto rounded = [](double value) { return numberText(std::round(value * 100) / 100); };
    std::vector<std::string> words(points.size());
    std::ranges::transform(points, words.begin(),
                           [&](Point point) { return rounded(point.x) + "," + rounded(point.y); });
    return joined(words, " ");
}

std::vector<Point> readPoints(const JsonView& text) {
    const std::string all = text.text();
    std::vector<Point> points;
    for (const std::string_view word : wordsOf(all)) {
        const std::vector<double> numbers = numbersInWord(text, std::string(word));
        if (numbers.size() != 2) {
            rejectWord(text, word);
        }
        points.push_back({numbers[0], numbers[1]});
    }
    if (points.size() < 2) {
        rejectWord(text, all);
    }
    return points;
}

}  // namespace gadgetry
