#include "core/lab/completion/encoding.hpp"

#include <algorithm>

#include "core/board/edit/pieces.hpp"

namespace gadgetry::completion {

Encoding::Encoding(const DesignSpace& space, Budget& budget)
    : space_(space),
      budget_(budget),
      solver_(budget),
      truth_(solver_.fresh()),
      guessing_(solver_.fresh()) {
    solver_.add({truth_});
    for (const Slot& slot : space.slots()) {
        std::vector<Literal>& literals = picked_.emplace_back(slot.fillings.size());
        std::ranges::generate(literals, [this] { return fresh(); });
        require(literals);
        requireAtMostOne(literals);
    }
    tieWires();
    if (const std::optional<int> largest = space.task().largest) {
        boundSize(*largest);
    }
}

void Encoding::tieWires() {
    const auto holds = [this](ElementId element, bool PieceEntry::* property) {
        return where(element, [&](const Filling& filling) {
            return std::ranges::any_of(filling.stack, [&](const Piece& piece) {
                return space_.palette()[piece.kind].*property;
            });
        });
    };
    for (SlotId slot; slot.value < countOf(picked_); ++slot.value) {
        if (space_[slot].kind == SlotKind::Wire) {
            require({picked(slot, 0), holds(space_[slot].at, &PieceEntry::linkSource)});
            require({picked(slot, 0), holds(space_[slot].to, &PieceEntry::linkTarget)});
            solver_.lean(picked(slot, 0));
        }
    }
}

void Encoding::boundSize(int largest) {
    int room = largest - sizeOf(space_.build(Picks(picked_.size())).board, space_.palette());
    std::vector<Literal> units;
    for (SlotId id; id.value < countOf(picked_); ++id.value) {
        const Slot& slot = space_[id];
        room += sizeOf(slot.fillings.front(), slot, space_);
        for (int size = 1;; ++size) {
            const Literal reaches = where(
                id, [&](const Filling& filling) { return sizeOf(filling, slot, space_) >= size; });
            if (reaches == constant(false)) {
                break;
            }
            units.push_back(reaches);
        }
    }
    if (room < countOf(units)) {
        require({room < 0 ? constant(false) : !count(units, room + 1).back()});
    }
}

Literal Encoding::where(SlotId slot, const Test& test) {
    std::vector<Literal> passing;
    std::vector<Literal> failing;
    for (int index = 0; index < countOf(picked_[slot.value]); ++index) {
        (test(space_[slot].fillings[index]) ? passing : failing).push_back(picked(slot, index));
    }
    return passing.size() <= failing.size() ? anyOf(passing) : !anyOf(failing);
}

Literal Encoding::where(ElementId element, const Test& test) {
    const std::optional<SlotId> slot = space_.placeAt(element);
    return slot ? where(*slot, test) : constant(test(space_.fixedAt(element)));
}

Literal Encoding::wired(ElementId source, ElementId target, LinkKind kind) const {
    if (const std::optional<SlotId> slot = space_.wireBetween(source, target)) {
        return picked(*slot, kind.value + 1);
    }
    const Piece* from = linkSourceAt(space_.fixed(), space_.palette(), source);
    const Piece* to = linkTargetAt(space_.fixed(), space_.palette(), target);
    return constant(from != nullptr && to != nullptr &&
                    std::ranges::count(from->links, Link{kind, to->name}) > 0);
}

Literal Encoding::anyOf(std::vector<Literal> literals) {
    std::erase(literals, constant(false));
    std::ranges::sort(literals);
    literals.erase(std::ranges::unique(literals).begin(), literals.end());
    if (literals.empty() || std::ranges::binary_search(literals, truth_)) {
        return constant(!literals.empty());
    }
    if (literals.size() == 1) {
        return literals.front();
    }
    const auto [entry, added] = disjunctions_.try_emplace(literals);
    if (added) {
        entry->second = fresh();
        for (const Literal literal : literals) {
            require({!literal, entry->second});
        }
        literals.push_back(!entry->second);
        require(literals);
    }
    return entry->second;
}

Literal Encoding::allOf(std::vector<Literal> literals) {
    for (Literal& literal : literals) {
        literal = !literal;
    }
    return !anyOf(std::move(literals));
}

std::vector<Literal> Encoding::count(const std::vector<Literal>& literals, int most) {
    std::vector<Literal> atLeast(most + 1, constant(false));
    atLeast.front() = truth_;
    for (const Literal literal : literals) {
        for (int number = most; number > 0; --number) {
            atLeast[number] = anyOf({atLeast[number], allOf({atLeast[number - 1], literal})});
        }
    }
    return atLeast;
}

void Encoding::require(const Clause& clause) {
    if (std::ranges::count(clause, truth_) == 0) {
        solver_.add(clause);
    }
}

void Encoding::requireAtMostOne(const std::vector<Literal>& literals) {
    constexpr std::size_t mostInPairs = 8;
    if (literals.size() <= mostInPairs) {
        for (std::size_t one = 0; one < literals.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                require({!literals[one], !literals[other]});
            }
        }
        return;
    }
    Literal earlier = constant(false);
    for (const Literal literal : literals) {
        const Literal sofar = fresh();
        require({!earlier, !literal});
        require({!earlier, sofar});
        require({!literal, sofar});
        earlier = sofar;
    }
}

void Encoding::guess(Clause clause) {
    clause.push_back(!guessing_);
    require(clause);
}

void Encoding::tryFirst(std::vector<Literal> assumptions) {
    stages_.push_back({std::move(assumptions)});
}

void Encoding::tryApart(std::vector<Literal> assumptions) {
    stages_.push_back({std::move(assumptions), true});
}

Clause Encoding::differs(const Picks& picks) const {
    Clause clause;
    for (SlotId slot; slot.value < countOf(picks); ++slot.value) {
        clause.push_back(!picked(slot, picks[slot.value]));
    }
    return clause;
}

Clause Encoding::differsAt(const Picks& picks, const std::set<ElementId>& elements) const {
    Clause clause;
    for (SlotId id; id.value < countOf(picks); ++id.value) {
        const Slot& slot = space_[id];
        if (elements.contains(slot.at) ||
            (slot.kind != SlotKind::Place && elements.contains(slot.to))) {
            clause.push_back(!picked(id, picks[id.value]));
        }
    }
    return clause;
}

Picks Encoding::picks() {
    Picks picks;
    for (const std::vector<Literal>& literals : picked_) {
        const auto held =
            std::ranges::find_if(literals, [this](Literal one) { return solver_.holds(one); });
        picks.push_back(static_cast<int>(held - literals.begin()));
    }
    return picks;
}

}  // namespace gadgetry::completion
