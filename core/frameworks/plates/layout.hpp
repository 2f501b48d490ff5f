#pragma once

#include <vector>

#include "core/board/element.hpp"
#include "core/gadget/kit.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry::plates {

/// Rows of a band. The avatar goes out along the first and comes back along the last.
inline constexpr int outwardRow = 1;
inline constexpr int secondRow = 3;
inline constexpr int thirdRow = 5;
inline constexpr int homewardRow = 7;
inline constexpr int bandPitch = 8;
/// Every band runs from left to right. Between two of them, the way home and the way on cross back.
inline constexpr int crossingHomeRow = 9;
inline constexpr int crossingOnRow = 11;
inline constexpr int foldPitch = 12;

/// A stretch of one band. Its column 0 is corridor, and a gadget takes the rest.
struct Slot {
    int band = 0;
    int offset = 0;
    int width = 0;
};

struct Occurrence {
    int clause = 0;
    int place = 0;
    Literal literal;
    /// Counts the occurrences of this literal, from 1.
    int number = 0;
};

/// The kit's role for it.
const char* roleOf(Quantifier quantifier);

/// Where everything goes: one slot per quantifier, then one per clause, then one that turns back.
class PlatesLayout {
public:
    PlatesLayout(const Formula& formula, const Kit& kit);

    Extent extent() const;

    const std::vector<Slot>& slots() const { return slots_; }

    const std::vector<Occurrence>& occurrences(Variable variable) const {
        return occurrences_[variable.value];
    }

    const std::vector<Occurrence>& literalsOf(int clause) const { return literals_[clause]; }

    /// The board's cell for one of the slot's.
    Cell cellOf(const Slot& slot, Cell local) const;

private:
    void fold(const std::vector<int>& widths);

    std::vector<std::vector<Occurrence>> occurrences_;
    std::vector<std::vector<Occurrence>> literals_;
    std::vector<Slot> slots_;
    int bandWidth_ = 0;
    int margin_ = 0;
};

}  // namespace gadgetry::plates
