#include "core/games/spiders/rules/web.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/base/interruption.hpp"
#include "core/base/text.hpp"

namespace gadgetry::spiders {

std::int64_t threadsOf(const Board& board) {
    std::int64_t threads = 0;
    for (const auto& [id, edge] : board.edges()) {
        threads += edge.length;
    }
    return threads;
}

std::optional<std::pair<int, int>> innerNameParts(std::string_view name) {
    const std::size_t dot = name.find('.');
    if (!name.starts_with('e') || dot == std::string_view::npos) {
        return std::nullopt;
    }
    const std::int64_t entry = integerOf(name.substr(1, dot - 1)).value_or(-1);
    const std::int64_t step = integerOf(name.substr(dot + 1)).value_or(-1);
    if (entry < 0 || entry > mostThreads || step < 1 || step > mostThreads) {
        return std::nullopt;
    }
    return std::pair(static_cast<int>(entry), static_cast<int>(step));
}

Web::Web(const Board& board)
    : nodes_(board), arcs_(board.nodes().size()), mustMove_(board.setting(everySpiderMoves) == 1) {
    for (const auto& [id, node] : board.nodes()) {
        interruptionPoint();
        named_.try_emplace(node.name, countOf(names_));
        names_.push_back(node.name);
    }
    for (const auto& [id, edge] : board.edges()) {
        interruptionPoint();
        addEntry(id, edge);
    }

    isFly_.resize(arcs_.size());
    start_.intact.resize(ends_.size(), true);
    start_.toMove = board.setting(attackerToMove) == 1 ? attacker : defender;
    for (const auto& [element, stack] : board.stacks()) {
        const std::optional<Place> place = placeAt(element);
        const std::optional<Thread> thread = threadAt(element);
        if (place && board.piece(element, fly) != nullptr) {
            isFly_[place->value] = true;
            flies_.push_back(*place);
        }
        if (place && board.piece(element, spider) != nullptr) {
            start_.spiders.push_back(*place);
        }
        if (thread && board.piece(element, snip) != nullptr) {
            start_.intact.reset(thread->value);
        }
    }
}

void Web::addEntry(ElementId id, const Edge& edge) {
    entries_.push_back({id, edge.length, Place(placeCount()), Thread(threadCount())});
    Place from(nodes_.of(edge.from));
    for (int step = 1; step <= edge.length; ++step) {
        const Place to(step == edge.length ? nodes_.of(edge.to) : placeCount());
        if (step < edge.length) {
            arcs_.emplace_back();
        }
        const Thread thread(threadCount());
        ends_.emplace_back(from, to);
        arcs_[from.value].push_back({to, thread});
        if (to != from) {
            arcs_[to.value].push_back({from, thread});
        }
        from = to;
    }
}

std::optional<Thread> Web::between(Place one, Place other, const Bits& intact) const {
    if (arcs(other).size() < arcs(one).size()) {
        std::swap(one, other);
    }
    for (const Arc& arc : arcs(one)) {
        if (arc.to == other && intact[arc.thread.value]) {
            return arc.thread;
        }
    }
    return std::nullopt;
}

std::vector<int> Web::distances(const std::vector<Place>& sources, const Bits& intact) const {
    std::vector<int> distance(arcs_.size(), unreachable);
    Flood<Place> flood(sources);
    flood.reserve(arcs_.size());
    for (const Place source : sources) {
        distance[source.value] = 0;
    }
    for (const Place place : flood) {
        for (const Arc& arc : arcs(place)) {
            if (distance[arc.to.value] == unreachable && intact[arc.thread.value]) {
                distance[arc.to.value] = distance[place.value] + 1;
                flood.add(arc.to);
            }
        }
    }
    return distance;
}

Outcome Web::outcome(const Situation& situation) const {
    const std::vector<int> toFly = distances(flies_, situation.intact);
    int nearest = unreachable;
    for (const Place place : situation.spiders) {
        nearest = std::min(nearest, toFly[place.value]);
    }
    if (nearest == 0) {
        return winFor(attacker);
    }
    return nearest == unreachable ? winFor(defender) : Outcome::Open;
}

const Web::Entry& Web::entryHolding(Place inner) const {
    return *(std::ranges::upper_bound(entries_, inner, {}, &Entry::firstInner) - 1);
}

std::string Web::name(Place place) const {
    if (place.value < nodes_.count()) {
        return names_[place.value];
    }
    const Entry& entry = entryHolding(place);
    return "e" + std::to_string(&entry - entries_.data()) + "." +
           std::to_string(place.value - entry.firstInner.value + 1);
}

std::optional<Place> Web::find(std::string_view name) const {
    if (const auto named = named_.find(name); named != named_.end()) {
        return named->second;
    }
    const std::optional<std::pair<int, int>> parts = innerNameParts(name);
    if (!parts || parts->first >= countOf(entries_)) {
        return std::nullopt;
    }
    return placeAt(entries_[parts->first].edge.innerNode(parts->second));
}

ElementId Web::elementOf(Place place) const {
    if (place.value < nodes_.count()) {
        return nodes_.id(place.value);
    }
    const Entry& entry = entryHolding(place);
    return entry.edge.innerNode(place.value - entry.firstInner.value + 1);
}

ElementId Web::elementOf(Thread thread) const {
    const Entry& entry = *(std::ranges::upper_bound(entries_, thread, {}, &Entry::firstThread) - 1);
    return entry.edge.stretch(thread.value - entry.firstThread.value + 1);
}

const Web::Entry* Web::entryAt(ElementId element) const {
    const auto entry = std::ranges::lower_bound(entries_, element.whole(), {}, &Entry::edge);
    const bool holds = entry != entries_.end() && entry->edge == element.whole() &&
                       element.part < 2 * entry->length;
    return holds ? &*entry : nullptr;
}

std::optional<Place> Web::placeAt(ElementId element) const {
    if (element.kind == ElementKind::Node) {
        return Place(nodes_.of(element));
    }
    const Entry* entry = entryAt(element);
    if (entry == nullptr || !element.isInnerNode()) {
        return std::nullopt;
    }
    return Place(entry->firstInner.value + element.step() - 1);
}

std::optional<Thread> Web::threadAt(ElementId element) const {
    const Entry* entry = entryAt(element);
    if (entry == nullptr || element.isInnerNode()) {
        return std::nullopt;
    }
    return Thread(entry->firstThread.value + std::max(1, element.step()) - 1);
}

}  // namespace gadgetry::spiders
