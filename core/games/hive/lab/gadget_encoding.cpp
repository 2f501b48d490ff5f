#include "core/games/hive/lab/gadget_encoding.hpp"

#include <algorithm>

#include "core/board/hex.hpp"

namespace gadgetry::hive {
namespace {

/// A sweep follows paths down the rows or up them, so these bound how often a path may turn back.
constexpr int sweepsOverPieces = 6;
constexpr int sweepsOverTable = 4;

/// Whether this is the one kind of script in which a Spider may cross from one half to another.
bool mayHaveGap(const Script& script, int ports) {
    const std::vector<Script::Trip>& trips = script.rests.front().trips;
    return ports == 2 && trips.size() == 1 && trips.front().branches.front().tempo > 1;
}

}  // namespace

GadgetEncoding::GadgetEncoding(Gates& gates, PositionEncoding drawing,
                               std::vector<Opening> openings, Script script, Hints hints)
    : gates_(gates),
      openings_(std::move(openings)),
      script_(std::move(script)),
      moves_(gates, std::move(hints)) {
    addChains(drawing);
    if (mayHaveGap(script_, countOf(openings_))) {
        for (const auto& [element, hex] : drawing.hexes()) {
            farHalf_[element] = gates_.fresh();
        }
    }
    keepHalvesApart(drawing);
    requireOneHive(drawing);
    requireNoEnclosure(drawing);
    moves_.requireQueensAlive(drawing);
    rests_.emplace(0, std::move(drawing));
    for (int rest = 0; rest < countOf(script_.rests); ++rest) {
        for (const Script::Trip& trip : script_.rests[rest].trips) {
            playTrip(rest, trip);
        }
    }
}

const std::vector<ChainEnd>& GadgetEncoding::endsOf(const std::string& port) const {
    return std::ranges::find(openings_, port, &Opening::port)->ends;
}

void GadgetEncoding::addChain(const PositionEncoding& drawing, const ChainEnd& end, int links,
                              PositionEncoding& position) {
    gates_.require({!end.used, drawing[end.tip].own});
    for (const Cell step : hexSteps) {
        const Literal beside = drawing[end.tip + step].own;
        gates_.require({!end.used, step == end.inward ? beside : !beside});
    }
    Cell link = end.tip;
    for (int length = 0; length < links; ++length) {
        link = link - end.inward;
        if (position.hexes().contains(ElementId::of(link))) {
            position.change(link).full = gates_.any({position[link].full, end.used});
        }
        for (const Cell step : hexSteps) {
            if (link + step != end.tip) {
                gates_.require({!end.used, !drawing[link + step].own});
            }
        }
    }
}

void GadgetEncoding::addChains(PositionEncoding& position) {
    const PositionEncoding drawing = position;
    // Room for the pieces that land beside the drawing.
    for (const auto& [element, hex] : drawing.hexes()) {
        for (const Cell step : hexSteps) {
            position.change(element.cell() + step);
        }
    }
    const auto byRow = [](const auto& entry) { return entry.first.cell().y; };
    const auto byColumn = [](const auto& entry) { return entry.first.cell().x; };
    const auto spanOf = [&](const auto& place) {
        const auto [least, most] = std::ranges::minmax_element(position.hexes(), {}, place);
        return place(*most) - place(*least);
    };
    const int longestChain = std::max(spanOf(byRow), spanOf(byColumn));
    for (const Opening& opening : openings_) {
        std::vector<Literal> used;
        for (const ChainEnd& end : opening.ends) {
            used.push_back(end.used);
            addChain(drawing, end, longestChain, position);
            // A Grasshopper in the chain would make it a way out.
            Literal reached =
                script_.entries.contains(opening.port) ? end.used : gates_.constant(false);
            for (Cell cell = end.tip + end.inward; reached != gates_.constant(false);
                 cell = cell + end.inward) {
                gates_.require({!reached, !drawing[cell].hopper});
                reached = gates_.all({reached, drawing[cell].own});
            }
        }
        gates_.requireOne(used);
    }
}

void GadgetEncoding::requireReached(const HexLiterals& members, HexLiterals sources, int sweeps) {
    std::vector<std::pair<ElementId, Literal>> order(members.begin(), members.end());
    for (const auto& [element, member] : order) {
        sources.try_emplace(element, gates_.constant(false));
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [element, member] : order) {
            Clause support = {sources[element]};
            for (const Cell step : hexSteps) {
                if (const auto next = sources.find(ElementId::of(element.cell() + step));
                    next != sources.end()) {
                    support.push_back(next->second);
                }
            }
            sources[element] = gates_.all({member, gates_.any(support)});
        }
        std::ranges::reverse(order);
    }
    for (const auto& [element, member] : order) {
        gates_.require({!member, sources[element]});
    }
}

void GadgetEncoding::requireOneHive(const PositionEncoding& position) {
    HexLiterals pieces;
    for (const auto& [element, hex] : position.hexes()) {
        pieces[element] = hex.own;
    }
    HexLiterals roots;
    const auto addRoot = [&](Cell tip, Literal isRoot) {
        Literal& root = roots.try_emplace(ElementId::of(tip), isRoot).first->second;
        root = gates_.any({root, isRoot});
    };
    for (const ChainEnd& end : openings_.front().ends) {
        addRoot(end.tip, end.used);
        if (!farHalf_.empty()) {
            gates_.require({!end.used, !farHalf_.at(ElementId::of(end.tip))});
        }
    }
    if (!farHalf_.empty()) {
        for (const ChainEnd& end : openings_.back().ends) {
            addRoot(end.tip, gates_.all({end.used, farHalf_.at(ElementId::of(end.tip))}));
        }
    }
    requireReached(pieces, std::move(roots), sweepsOverPieces);
}

void GadgetEncoding::requireNoEnclosure(const PositionEncoding& position) {
    HexLiterals empty;
    HexLiterals beyond;
    for (const auto& [element, hex] : position.hexes()) {
        empty[element] = !hex.full;
        gates_.require({hex.full, !position.isRinged(element.cell())});
        for (const Cell step : hexSteps) {
            if (const ElementId next = ElementId::of(element.cell() + step);
                !position.hexes().contains(next)) {
                beyond[next] = gates_.constant(true);
            }
        }
    }
    requireReached(empty, std::move(beyond), sweepsOverTable);
}

void GadgetEncoding::keepHalvesApart(const PositionEncoding& position) {
    for (const auto& [element, far] : farHalf_) {
        for (const Cell step : hexSteps) {
            const Cell next = element.cell() + step;
            if (const auto other = farHalf_.find(ElementId::of(next)); other != farHalf_.end()) {
                gates_.require(
                    {!position[element.cell()].full, !position[next].full, !far, other->second});
            }
        }
    }
}

void GadgetEncoding::playTrip(int rest, const Script::Trip& trip) {
    const PositionEncoding& position = rests_.at(rest);
    if (trip.entry.empty()) {
        calmed_.emplace(rest, trip.mover);
        playOn(rest, position, trip.mover, 0, trip.branches);
        return;
    }
    const bool survives = trip.branches.front().tempo > 0;
    const PositionEncoding landed =
        moves_.enter(position, endsOf(trip.entry), opponent(trip.mover), survives);
    if (survives) {
        playOn(rest, landed, trip.mover, 0, trip.branches);
    }
}

void GadgetEncoding::playOn(int rest, const PositionEncoding& position, Side mover, int made,
                            const std::vector<Script::Branch>& branches) {
    keepHalvesApart(position);
    if (const Script::Branch& only = branches.front(); only.winner && only.tempo == made + 1) {
        if (only.winner == mover) {
            moves_.requireWin(rests_.at(rest), position, mover);
        } else {
            moves_.forbidOthers(position, mover, {});
            moves_.requireMove(position, mover);
        }
        return;
    }
    std::vector<IntendedMove> intended;
    intended.reserve(branches.size());
    for (const Script::Branch& branch : branches) {
        intended.push_back(branch.tempo == made + 1
                               ? moves_.leave(position, endsOf(branch.exit), mover)
                               : moves_.walk(position, mover));
    }
    moves_.forbidOthers(position, mover, intended);
    for (std::size_t index = 0; index < branches.size(); ++index) {
        if (branches[index].tempo == made + 1) {
            rests_.emplace(branches[index].next, intended[index].after);
        } else {
            playOn(rest, intended[index].after, opponent(mover), made + 1, {branches[index]});
        }
    }
}

void GadgetEncoding::requireGap() {
    for (const ChainEnd& end : farHalf_.empty() ? std::vector<ChainEnd>() : openings_.back().ends) {
        gates_.require({!end.used, farHalf_.at(ElementId::of(end.tip))});
    }
}

bool GadgetEncoding::calm(int rest, Side side) {
    if (!calmed_.emplace(rest, side).second) {
        return false;
    }
    moves_.forbidOthers(rests_.at(rest), side, {});
    return true;
}

}  // namespace gadgetry::hive
