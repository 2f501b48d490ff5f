// Changing bytes seldom leaves JSON valid, and so seldom gets past the library that parses it.

#include <algorithm>
#include <cstdint>

#include <nlohmann/json.hpp>

#include "core/base/id.hpp"
#include "core/base/random.hpp"

namespace gadgetry::test {

namespace {

using Tree = nlohmann::json;

std::vector<Tree*> partsOf(Tree& root) {
    std::vector<Tree*> parts = {&root};
    for (std::size_t next = 0; next < parts.size(); ++next) {
        if (Tree& parent = *parts[next]; parent.is_structured()) {
            for (Tree& child : parent) {
                parts.push_back(&child);
            }
        }
    }
    return parts;
}

void changeOnePart(Tree& root, Random& random) {
    const std::vector<Tree*> parts = partsOf(root);
    const auto anyPart = [&] { return parts[random.below(countOf(parts))]; };
    Tree& part = *anyPart();
    const std::vector<Tree> extremes = {0, -1, 19'999, 2'147'483'647, -2'147'483'648LL, 1e300, 0.5};
    if (part.is_number_integer() && random.oneIn(2)) {
        part = part.get<int>() / 2 * 2LL + random.between(-2, 3);
    } else if (part.is_number()) {
        part = extremes[random.below(countOf(extremes))];
    } else if (part.is_boolean()) {
        part = !part.get<bool>();
    } else if (part.is_structured() && !part.empty()) {
        const auto child = std::next(part.begin(), random.below(static_cast<int>(part.size())));
        if (part.is_array() && random.oneIn(2)) {
            part.push_back(Tree(*child));
        } else {
            part.erase(child);
        }
    } else {
        const Tree* other = anyPart();
        for (int tries = 0; tries < 20 && other->type() != part.type(); ++tries) {
            other = anyPart();
        }
        part = Tree(*other);
    }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    Random random(seed);
    Tree tree = random.oneIn(5) ? Tree() : Tree::parse(data, data + size, nullptr, false);
    if (!tree.is_object()) {
        return LLVMFuzzerMutate(data, size, room);
    }
    changeOnePart(tree, random);
    const std::string text = tree.dump();
    const std::size_t length = std::min(text.size(), room);
    std::copy_n(text.begin(), length, data);
    return length;
}

// NOLINTEND(readability-identifier-naming)

}  // namespace gadgetry::test
