#include "core/games/maze/mechanics.hpp"

#include <algorithm>
#include <map>

#include "core/games/maze/maze.hpp"

namespace gadgetry::maze {
namespace {

/// Null for a thing that is no mechanic by itself.
const char* mechanicOfThing(Thing thing) {
    using enum Thing;
    static const std::map<Thing, const char*> ids = {{Exit, "exit"},
                                                     {Door, "doors"},
                                                     {Item, "traversal"},
                                                     {Toll, "tolls"},
                                                     {Lock, "locks"},
                                                     {Token, "tokens-collectible"},
                                                     {Key, "keys-collectible"},
                                                     {SingleUse, "single-use"},
                                                     {OneWay, "one-way"},
                                                     {Crossover, "crossovers"}};
    const auto found = ids.find(thing);
    return found == ids.end() ? nullptr : found->second;
}

void addTriggerMechanics(const Board& board, MechanicIds& ids) {
    constexpr int mostDoorsNeeded = 3;
    std::map<std::string, std::set<LinkKind>> plateEffects;
    for (const auto& [element, stack] : board.stacks()) {
        const Piece& piece = stack.front();
        for (const Link& link : piece.links) {
            if (thingOf(piece) == Thing::Button) {
                ids.insert("buttons-" +
                           std::to_string(std::min(countOf(piece.links), mostDoorsNeeded)));
                continue;
            }
            ids.insert(link.kind == opens ? "plates-opening" : "plates-closing");
            plateEffects[link.target].insert(link.kind);
            if (plateEffects[link.target].size() == 2) {
                ids.insert("plates-paired");
            }
        }
    }
}

std::vector<Metatheorem> listMetatheorems() {
    const Message p = msg("mechanics", "P-hard");
    const Message np = msg("mechanics", "NP-hard");
    const Message pspace = msg("mechanics", "PSPACE-hard");
    std::vector<Metatheorem> all;
    const auto add = [&](const char* number, const char* source, const char* route,
                         const Message& hardness, std::vector<std::string> needs,
                         Message statement) {
        all.push_back({msg("mechanics", "Metatheorem %1").arg(number), std::move(statement),
                       hardness, std::move(needs), source, route});
    };
    add("1", "graph", "single-use", np, {"traversal", "single-use"},
        msg("mechanics", "Visit every location, along paths that can be walked once."));
    add("2a", "graph", "tokens-a", np, {"traversal", "tolls", "tokens-collectible"},
        msg("mechanics", "Visit every location, paying tolls with tokens found on the way."));
    add("2b", "graph", "tokens-b", np, {"traversal", "tolls", "tokens-cumulative"},
        msg("mechanics", "Visit every location, paying tolls from a stock of tokens."));
    add("2c", "graph", "tokens-c", np, {"exit", "tolls", "tokens-collectible", "tokens-cumulative"},
        msg("mechanics", "Save up tokens for the tolls before the exit."));
    add("3a", "graph", "keys-a", np, {"traversal", "one-way", "locks", "keys-collectible"},
        msg("mechanics", "Visit every location along one-way paths, with keys found on the way."));
    add("3b", "graph", "keys-b", np, {"traversal", "one-way", "locks", "keys-cumulative"},
        msg("mechanics", "Visit every location along one-way paths, with a stock of keys."));
    add("3c", "graph", "keys-c", np,
        {"exit", "one-way", "locks", "keys-collectible", "keys-cumulative"},
        msg("mechanics", "Save up keys along one-way paths for the locks before the exit."));
    add("4a", "circuit", "plates-circuit", p, {"exit", "doors", "plates-opening", "crossovers"},
        msg("mechanics", "Reach the exit where paths cross and plates only open doors."));
    add("4b", "graph", "plates-once", np, {"exit", "doors", "plates-opening", "plates-closing"},
        msg("mechanics", "Reach the exit where each door has one plate."));
    add("4c", "formula", "plates", pspace, {"exit", "doors", "plates-paired"},
        msg("mechanics", "Reach the exit where each door has two plates."));
    add("5a", "circuit", "buttons-1", p, {"exit", "doors", "buttons-1", "crossovers"},
        msg("mechanics", "Reach the exit where paths cross and each button works one door."));
    add("5b", "graph", "buttons-2", np, {"exit", "doors", "buttons-2"},
        msg("mechanics", "Reach the exit where a button works up to two doors."));
    add("5c", "formula", "buttons-3", pspace, {"exit", "doors", "buttons-3"},
        msg("mechanics", "Reach the exit where a button works up to three doors."));
    return all;
}

MechanicIds mechanicsUsedBy(const Board& board) {
    MechanicIds ids;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            if (const char* id = mechanicOfThing(thingOf(piece))) {
                ids.insert(id);
            }
        }
    }
    const auto addCumulative = [&](const std::string& coin, const char* carried,
                                   const char* capacity) {
        const bool present =
            ids.contains(coin + "-collectible") || board.setting(carried).value_or(0) > 0;
        if (present && !board.setting(capacity)) {
            ids.insert(coin + "-cumulative");
        }
    };
    addCumulative("tokens", setting::tokens, setting::tokenCapacity);
    addCumulative("keys", setting::keys, setting::keyCapacity);
    addTriggerMechanics(board, ids);
    return ids;
}

}  // namespace

MechanicsChecklist checklist() {
    return {.mechanics = {{"exit", msg("mechanics", "An exit to reach")},
                          {"traversal", msg("mechanics", "Locations to visit")},
                          {"single-use", msg("mechanics", "Single-use paths")},
                          {"tolls", msg("mechanics", "Toll roads")},
                          {"tokens-collectible", msg("mechanics", "Tokens to pick up")},
                          {"tokens-cumulative", msg("mechanics", "Any number of tokens carried")},
                          {"one-way", msg("mechanics", "One-way paths")},
                          {"locks", msg("mechanics", "Doors that keys open")},
                          {"keys-collectible", msg("mechanics", "Keys to pick up")},
                          {"keys-cumulative", msg("mechanics", "Any number of keys carried")},
                          {"doors", msg("mechanics", "Doors worked from afar")},
                          {"crossovers", msg("mechanics", "Crossovers")},
                          {"plates-opening", msg("mechanics", "Plates that open")},
                          {"plates-closing", msg("mechanics", "Plates that close")},
                          {"plates-paired", msg("mechanics", "Both plates for one door")},
                          {"buttons-1", msg("mechanics", "%1-buttons").arg(1)},
                          {"buttons-2", msg("mechanics", "%1-buttons").arg(2)},
                          {"buttons-3", msg("mechanics", "%1-buttons").arg(3)}},
            .inclusions = {{"buttons-3", "buttons-2"},
                           {"buttons-2", "buttons-1"},
                           {"plates-paired", "plates-opening"},
                           {"plates-paired", "plates-closing"},
                           {"plates-opening", "doors"},
                           {"plates-closing", "doors"},
                           {"buttons-1", "doors"}},
            .metatheorems = listMetatheorems(),
            .usedBy = mechanicsUsedBy};
}

}  // namespace gadgetry::maze
