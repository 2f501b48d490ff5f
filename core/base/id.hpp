#pragma once

#include <compare>
#include <cstddef>
#include <iterator>

namespace gadgetry {

/// An index that cannot be mixed up with an index of another kind.
template <class Tag>
struct Id {
    int value = 0;

    constexpr Id() = default;

    constexpr explicit Id(int index) : value(index) {}

    auto operator<=>(const Id&) const = default;
};

/// A container's size as an int. Every input limit is far below the range of int.
template <class Container>
constexpr int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

}  // namespace gadgetry
