#include "tests/support/naive_visits.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

constexpr int corridorLength = 7;
constexpr int longestSequence = 6;

/// Row 0 runs from a to b, and row 1 is the dead end behind o. A letter is a cell: . floor, # wall,
/// x and y doors, X and Y plates that open them, 1 and 2 plates that close them, < and > one-way
/// cells, and s a single-use cell.
using Rows = std::array<std::string, 2>;

/// The cells that cannot be entered now, as row and column.
using Shut = std::set<std::pair<int, int>>;
using Shuts = std::set<Shut>;

struct NaiveWay {
    char name;
    int row;
    int column;
    int inward;
};

constexpr std::array<NaiveWay, 3> naiveWays = {
    {{'a', 0, 0, 1}, {'b', 0, corridorLength - 1, -1}, {'o', 1, 0, 1}}};

bool pointsAgainst(char cell, int step) {
    return (cell == '<' && step > 0) || (cell == '>' && step < 0);
}

Shut afterEntering(const Rows& rows, Shut shut, int row, int column) {
    const char cell = rows[row][column];
    if (cell == 's') {
        shut.emplace(row, column);
    }
    for (int door = 0; door < corridorLength; ++door) {
        const std::size_t which = std::string_view("xy").find(rows[0][door]);
        if (which != std::string_view::npos && cell == "XY"[which]) {
            shut.erase({0, door});
        } else if (which != std::string_view::npos && cell == "12"[which]) {
            shut.emplace(0, door);
        }
    }
    return shut;
}

/// Adds what each visit that enters by that way can leave behind, by the visit's name.
void addVisits(const Rows& rows, const NaiveWay& way, const Shut& before,
               std::map<std::string, Shuts>& visits) {
    std::set<std::pair<int, Shut>> seen;
    const std::function<void(int, int, const Shut&)> walk = [&](int to, int step,
                                                                const Shut& shut) {
        if (to < 0 || to == corridorLength) {
            const char exit = way.row == 1 ? 'o' : "ab"[to < 0 ? 0 : 1];
            visits[{way.name, '>', exit}].insert(shut);
            return;
        }
        const char cell = rows[way.row][to];
        const Shut after = afterEntering(rows, shut, way.row, to);
        if (cell == '#' || pointsAgainst(cell, step) || shut.contains({way.row, to}) ||
            !seen.emplace(to, after).second) {
            return;
        }
        for (const int next : {-1, 1}) {
            if (!pointsAgainst(cell, next)) {
                walk(to + next, next, after);
            }
        }
    };
    walk(way.column, way.inward, before);
}

/// Each state with its visits, all of them demanded.
using NaiveContract = std::vector<std::map<std::string, int>>;

class Enumeration {
public:
    Enumeration(const Rows& rows, const NaiveContract& contract)
        : rows_(rows), contract_(contract) {}

    /// Every sequence from here, of up to so many more visits.
    bool holds(const Shuts& shuts, int state, bool isDemanded, int visitsLeft) {
        if (visitsLeft == 0 || !met_.emplace(shuts, state, isDemanded, visitsLeft).second) {
            return true;
        }
        std::map<std::string, Shuts> visits;
        for (const Shut& shut : shuts) {
            for (const NaiveWay& way : naiveWays) {
                addVisits(rows_, way, shut, visits);
            }
        }
        const auto isOffered = [&](const auto& demand) { return visits.contains(demand.first); };
        if (isDemanded && !std::ranges::all_of(contract_[state], isOffered)) {
            return false;
        }
        return std::ranges::all_of(visits, [&](const auto& visit) {
            const auto& [name, left] = visit;
            if (contract_[state].contains(name)) {
                return holds(left, contract_[state].at(name), isDemanded, visitsLeft - 1);
            }
            return name.front() == name.back() && holds(left, state, false, visitsLeft - 1);
        });
    }

private:
    const Rows& rows_;
    const NaiveContract& contract_;
    std::set<std::tuple<Shuts, int, bool, int>> met_;
};

Json thingOf(char cell, int x, int y, bool open) {
    Json thing = {{"x", x}, {"y", y}};
    if (cell == 'x' || cell == 'y') {
        thing.update({{"kind", "door"}, {"id", std::string(1, cell)}, {"open", open}});
    } else if (cell == '<' || cell == '>') {
        thing.update({{"kind", "one_way"}, {"direction", cell == '<' ? "l" : "r"}});
    } else if (cell == 's') {
        thing["kind"] = "single_use";
    } else {
        thing["kind"] = "plate";
        thing[cell == 'X' || cell == 'Y' ? "opens" : "closes"] = {cell == 'X' || cell == '1' ? "x"
                                                                                             : "y"};
    }
    return thing;
}

Gadget gadgetOfRows(const Rows& rows, const Shut& shut, const NaiveContract& contract) {
    Json things = Json::array();
    for (int row = 0; row < 2; ++row) {
        for (int column = 0; column < corridorLength; ++column) {
            if (const char cell = rows[row][column]; cell != '.' && cell != '#') {
                things.push_back(thingOf(cell, column, 2 * row + 1, !shut.contains({row, column})));
            }
        }
    }
    const Json drawing = {{"rows", {"#######", ".......", "#######", "..#####", "#######"}},
                          {"things", things}};
    Machine machine;
    for (int state = 0; state < countOf(contract); ++state) {
        machine.states.push_back({std::to_string(state)});
        for (const auto& [visit, next] : contract[state]) {
            machine.transitions.push_back({MachineState(state), visit, MachineState(next)});
        }
    }
    Design design{{}, machine};
    for (const NaiveWay& way : naiveWays) {
        design.ports.push_back({{way.name}, ElementId::of({way.column, 2 * way.row + 1})});
    }
    return {findGame("maze"), "", position("maze", drawing.dump()), design};
}

}  // namespace

Corridors randomCorridors(std::uint64_t seed) {
    const std::vector<NaiveContract> contracts = {{{{"a>b", 0}, {"b>a", 0}}},
                                                  {{{"a>b", 0}}},
                                                  {{{"a>b", 1}, {"b>a", 1}}, {}},
                                                  {{{"o>o", 1}}, {{"a>b", 0}}},
                                                  {{{"o>o", 1}}, {{"a>b", 1}, {"b>a", 1}}}};
    Random random(seed);
    Rows rows = {".......", "..#####"};
    const bool twoDoors = random.oneIn(3);
    const std::string_view bag = twoDoors ? "XY12XY<>s" : "XX1X>s";
    for (int things = random.between(1, 4); things > 0; --things) {
        const int row = random.oneIn(4) ? 1 : 0;
        rows[row][random.below(row == 0 ? corridorLength : 2)] = bag[random.below(countOf(bag))];
    }
    const int first = random.between(1, 3);
    rows[0][first] = 'x';
    Shut shut;
    if (!random.oneIn(3)) {
        shut.emplace(0, first);
    }
    if (twoDoors) {
        rows[0][random.between(4, 5)] = 'y';
    }
    const NaiveContract& contract = contracts[random.below(countOf(contracts))];
    return {gadgetOfRows(rows, shut, contract),
            Enumeration(rows, contract).holds({shut}, 0, true, longestSequence)};
}

}  // namespace gadgetry::test
