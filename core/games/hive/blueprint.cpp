#include "core/games/hive/blueprint.hpp"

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

Blueprint::Blueprint(Gates& gates, Scene drawing, std::vector<Opening> openings, Script script,
                     Hints hints)
    : gates_(gates),
      openings_(std::move(openings)),
      script_(std::move(script)),
      craft_(gates, std::move(hints)) {
    addChains(drawing);
    if (mayHaveGap(script_, countOf(openings_))) {
        for (const auto& [element, hex] : drawing.hexes()) {
            farHalf_[element] = gates_.fresh();
        }
    }
    keepHalvesApart(drawing);
    requireOneHive(drawing);
    requireNoEnclosure(drawing);
    craft_.requireQueensAlive(drawing);
    rests_.emplace(0, std::move(drawing));
    for (int rest = 0; rest < countOf(script_.rests); ++rest) {
        for (const Script::Trip& trip : script_.rests[rest].trips) {
            playTrip(rest, trip);
        }
    }
}

const std::vector<Mouth>& Blueprint::mouthsOf(const std::string& port) const {
    return std::ranges::find(openings_, port, &Opening::port)->mouths;
}

void Blueprint::addChain(const Scene& drawing, const Mouth& mouth, int links, Scene& scene) {
    gates_.require({!mouth.used, drawing[mouth.tip].own});
    for (const Cell step : hexSteps) {
        const Literal beside = drawing[mouth.tip + step].own;
        gates_.require({!mouth.used, step == mouth.inward ? beside : !beside});
    }
    Cell link = mouth.tip;
    for (int length = 0; length < links; ++length) {
        link = link - mouth.inward;
        if (scene.hexes().contains(ElementId::of(link))) {
            scene.change(link).full = gates_.any({scene[link].full, mouth.used});
        }
        for (const Cell step : hexSteps) {
            if (link + step != mouth.tip) {
                gates_.require({!mouth.used, !drawing[link + step].own});
            }
        }
    }
}

void Blueprint::addChains(Scene& scene) {
    const Scene drawing = scene;
    // Room for the pieces that land beside the drawing.
    for (const auto& [element, hex] : drawing.hexes()) {
        for (const Cell step : hexSteps) {
            scene.change(element.cell() + step);
        }
    }
    const auto byRow = [](const auto& entry) { return entry.first.cell().y; };
    const auto byColumn = [](const auto& entry) { return entry.first.cell().x; };
    const auto spanOf = [&](const auto& place) {
        const auto [least, most] = std::ranges::minmax_element(scene.hexes(), {}, place);
        return place(*most) - place(*least);
    };
    const int longestChain = std::max(spanOf(byRow), spanOf(byColumn));
    for (const Opening& opening : openings_) {
        std::vector<Literal> used;
        for (const Mouth& mouth : opening.mouths) {
            used.push_back(mouth.used);
            addChain(drawing, mouth, longestChain, scene);
            // A Grasshopper in the chain would make it a way out.
            Literal reached =
                script_.entries.contains(opening.port) ? mouth.used : gates_.constant(false);
            for (Cell cell = mouth.tip + mouth.inward; reached != gates_.constant(false);
                 cell = cell + mouth.inward) {
                gates_.require({!reached, !drawing[cell].hopper});
                reached = gates_.all({reached, drawing[cell].own});
            }
        }
        gates_.requireOne(used);
    }
}

void Blueprint::requireReached(const HexLiterals& members, HexLiterals sources, int sweeps) {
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

void Blueprint::requireOneHive(const Scene& scene) {
    HexLiterals pieces;
    for (const auto& [element, hex] : scene.hexes()) {
        pieces[element] = hex.own;
    }
    HexLiterals roots;
    const auto addRoot = [&](Cell tip, Literal isRoot) {
        Literal& root = roots.try_emplace(ElementId::of(tip), isRoot).first->second;
        root = gates_.any({root, isRoot});
    };
    for (const Mouth& mouth : openings_.front().mouths) {
        addRoot(mouth.tip, mouth.used);
        if (!farHalf_.empty()) {
            gates_.require({!mouth.used, !farHalf_.at(ElementId::of(mouth.tip))});
        }
    }
    if (!farHalf_.empty()) {
        for (const Mouth& mouth : openings_.back().mouths) {
            addRoot(mouth.tip, gates_.all({mouth.used, farHalf_.at(ElementId::of(mouth.tip))}));
        }
    }
    requireReached(pieces, std::move(roots), sweepsOverPieces);
}

void Blueprint::requireNoEnclosure(const Scene& scene) {
    HexLiterals empty;
    HexLiterals beyond;
    for (const auto& [element, hex] : scene.hexes()) {
        empty[element] = !hex.full;
        gates_.require({hex.full, !scene.isRinged(element.cell())});
        for (const Cell step : hexSteps) {
            if (const ElementId next = ElementId::of(element.cell() + step);
                !scene.hexes().contains(next)) {
                beyond[next] = gates_.constant(true);
            }
        }
    }
    requireReached(empty, std::move(beyond), sweepsOverTable);
}

void Blueprint::keepHalvesApart(const Scene& scene) {
    for (const auto& [element, far] : farHalf_) {
        for (const Cell step : hexSteps) {
            const Cell next = element.cell() + step;
            if (const auto other = farHalf_.find(ElementId::of(next)); other != farHalf_.end()) {
                gates_.require(
                    {!scene[element.cell()].full, !scene[next].full, !far, other->second});
            }
        }
    }
}

void Blueprint::playTrip(int rest, const Script::Trip& trip) {
    const Scene& scene = rests_.at(rest);
    if (trip.entry.empty()) {
        calmed_.emplace(rest, trip.mover);
        playOn(rest, scene, trip.mover, 0, trip.branches);
        return;
    }
    const bool survives = trip.branches.front().tempo > 0;
    const Scene landed = craft_.enter(scene, mouthsOf(trip.entry), opponent(trip.mover), survives);
    if (survives) {
        playOn(rest, landed, trip.mover, 0, trip.branches);
    }
}

void Blueprint::playOn(int rest, const Scene& scene, Side mover, int made,
                       const std::vector<Script::Branch>& branches) {
    keepHalvesApart(scene);
    if (const Script::Branch& only = branches.front(); only.winner && only.tempo == made + 1) {
        if (only.winner == mover) {
            craft_.requireWin(rests_.at(rest), scene, mover);
        } else {
            craft_.forbidOthers(scene, mover, {});
            craft_.requireMove(scene, mover);
        }
        return;
    }
    std::vector<Intent> intended;
    intended.reserve(branches.size());
    for (const Script::Branch& branch : branches) {
        intended.push_back(branch.tempo == made + 1
                               ? craft_.leave(scene, mouthsOf(branch.exit), mover)
                               : craft_.walk(scene, mover));
    }
    craft_.forbidOthers(scene, mover, intended);
    for (std::size_t index = 0; index < branches.size(); ++index) {
        if (branches[index].tempo == made + 1) {
            rests_.emplace(branches[index].next, intended[index].after);
        } else {
            playOn(rest, intended[index].after, opponent(mover), made + 1, {branches[index]});
        }
    }
}

void Blueprint::requireGap() {
    for (const Mouth& mouth : farHalf_.empty() ? std::vector<Mouth>() : openings_.back().mouths) {
        gates_.require({!mouth.used, farHalf_.at(ElementId::of(mouth.tip))});
    }
}

bool Blueprint::calm(int rest, Side side) {
    if (!calmed_.emplace(rest, side).second) {
        return false;
    }
    craft_.forbidOthers(rests_.at(rest), side, {});
    return true;
}

}  // namespace gadgetry::hive
