#include "core/games/maze/format/position.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/board/grid_json.hpp"

namespace gadgetry::maze {
namespace {

constexpr int firstListedThing = static_cast<int>(Thing::Door);

const std::vector<std::string_view>& thingNames() {
    static const std::vector<std::string_view> names = {"door",       "plate",   "button",   "item",
                                                        "token",      "toll",    "key",      "lock",
                                                        "single_use", "one_way", "crossover"};
    return names;
}

Piece readThing(const JsonView& entry) {
    Piece piece{PieceKind(firstListedThing + entry.at("kind").choice(thingNames()))};
    const auto readFlag = [&](const char* key) {
        const std::optional<JsonView> flag = entry.find(key);
        piece.variant = flag && flag->boolean() ? changed : 0;
    };
    switch (thingOf(piece)) {
        case Thing::Door:
            piece.name = entry.at("id").name();
            readFlag("open");
            break;
        case Thing::Lock:
            readFlag("open");
            break;
        case Thing::SingleUse:
            readFlag("used");
            break;
        case Thing::OneWay:
            piece.variant = entry.at("direction").choice({"l", "u", "r", "d"});
            break;
        case Thing::Plate:
        case Thing::Button:
            for (const JsonView& door : entry.listAt("opens")) {
                piece.links.push_back({opens, door.name()});
            }
            for (const JsonView& door : entry.listAt("closes")) {
                piece.links.push_back({closes, door.name()});
            }
            break;
        default:
            break;
    }
    if (const std::optional<JsonView> colour = entry.find("colour")) {
        piece.tint = Tint(colour->integer(0, limits::variables));
    }
    return piece;
}

void readCounts(const std::optional<JsonView>& counts, const char* tokenKey, const char* keyKey,
                std::optional<int> unset, Board& board) {
    for (const auto& [name, key] : {std::pair("tokens", tokenKey), std::pair("keys", keyKey)}) {
        const std::optional<JsonView> count = counts ? counts->find(name) : std::nullopt;
        if (count && count->integer(0, limits::carried) != unset) {
            board.setSetting(key, count->integer(0, limits::carried));
        }
    }
}

Json thingJson(Cell cell, const Piece& piece) {
    Json entry = {
        {"x", cell.x}, {"y", cell.y}, {"kind", thingNames()[piece.kind.value - firstListedThing]}};
    const Thing thing = thingOf(piece);
    if (thing == Thing::Door) {
        entry["id"] = piece.name;
    }
    if (thing == Thing::Door || (thing == Thing::Lock && piece.variant == changed)) {
        entry["open"] = piece.variant == changed;
    }
    if (thing == Thing::SingleUse && piece.variant == changed) {
        entry["used"] = true;
    }
    if (thing == Thing::OneWay) {
        entry["direction"] = letterOf(static_cast<Action>(piece.variant));
    }
    for (const Link& link : piece.links) {
        entry[link.kind == opens ? "opens" : "closes"].push_back(link.target);
    }
    if (piece.tint) {
        entry["colour"] = piece.tint->value;
    }
    return entry;
}

void writeCount(const Board& board, const char* key, const char* group, const char* name,
                Json& position) {
    if (const std::optional<int> count = board.setting(key)) {
        position[group][name] = *count;
    }
}

Message atCell(const Message& pattern, ElementId element) {
    return pattern.arg(element.cell().x).arg(element.cell().y);
}

void validateLinks(ElementId element, const Piece& piece,
                   const std::map<std::string_view, ElementId>& doors,
                   std::vector<Diagnostic>& problems) {
    if (piece.links.empty()) {
        problems.push_back(
            {Severity::Warning,
             atCell(msg("maze", "The plate or button at (%1, %2) is not wired to a door."),
                    element),
             {element}});
    }
    std::map<std::string_view, LinkKind> effects;
    for (const Link& link : piece.links) {
        if (!doors.contains(link.target)) {
            problems.push_back(
                {Severity::Error,
                 atCell(
                     msg("maze",
                         "The plate or button at (%1, %2) works door “%3”, which does not exist."),
                     element)
                     .arg(link.target),
                 {element}});
        } else if (effects.try_emplace(link.target, link.kind).first->second != link.kind) {
            problems.push_back(
                {Severity::Error,
                 atCell(msg("maze",
                            "The plate or button at (%1, %2) both opens and closes door “%3”."),
                        element)
                     .arg(link.target),
                 {element}});
        }
    }
}

void validateGoal(const Board& board, std::vector<Diagnostic>& problems) {
    if (!board.find(kindOf(Thing::Start))) {
        problems.push_back({Severity::Error, msg("maze", "The maze has no start.")});
    }
    if (!board.find(kindOf(Thing::Exit)) && !board.find(kindOf(Thing::Item))) {
        problems.push_back(
            {Severity::Warning,
             msg("maze", "There is no exit and no item, so the maze is solved already.")});
    }
    for (const auto& [carried, room] : {std::pair(setting::tokens, setting::tokenCapacity),
                                        std::pair(setting::keys, setting::keyCapacity)}) {
        if (board.setting(carried).value_or(0) > board.setting(room).value_or(limits::carried)) {
            problems.push_back(
                {Severity::Error,
                 msg("maze", "The avatar carries more tokens or keys than it has room for.")});
        }
    }
}

}  // namespace

Board readPosition(const JsonView& position) {
    Board board(BoardKind::Grid);
    readRows(position.at("rows"), "#.", msg("maze", "A row holds only # for wall and . for floor."),
             board);
    for (const JsonView& entry : position.listAt("things")) {
        const ElementId element = readCell(entry.at("x"), entry.at("y"), board);
        if (!board.stack(element).empty()) {
            entry.reject(atCell(msg("maze", "The cell (%1, %2) already holds a thing."), element));
        }
        board.setStack(element, {readThing(entry)});
    }
    BoardEdit edit(board);
    if (const std::optional<JsonView> exit = position.find("exit")) {
        edit.put(descriptor().palette, readPair(*exit, board), {kindOf(Thing::Exit)});
    }
    const std::optional<JsonView> axis = position.find("axis");
    if (const std::optional<JsonView> start = position.find("start")) {
        edit.put(descriptor().palette, readPair(*start, board),
                 {kindOf(Thing::Start), axis ? 1 + axis->choice({"horizontal", "vertical"}) : 0});
    }
    readCounts(position.find("carrying"), setting::tokens, setting::keys, 0, board);
    readCounts(position.find("capacity"), setting::tokenCapacity, setting::keyCapacity,
               std::nullopt, board);
    return board;
}

JsonView findInPosition(const JsonView& position, Cell cell) {
    const auto isAt = [&](const JsonView& x, const JsonView& y) {
        return Cell{x.integer(0, limits::boardSide), y.integer(0, limits::boardSide)} == cell;
    };
    for (const JsonView& entry : position.listAt("things")) {
        if (isAt(entry.at("x"), entry.at("y"))) {
            return entry;
        }
    }
    for (const char* key : {"start", "exit"}) {
        const std::vector<JsonView> pair = position.listAt(key);
        if (!pair.empty() && isAt(pair[0], pair[1])) {
            return position.at(key);
        }
    }
    return position;
}

void writePosition(const Board& board, Json& position) {
    writeRows(board, "#.", position);
    Json things = Json::array();
    for (const auto& [element, stack] : board.stacks()) {
        const Cell cell = element.cell();
        for (const Piece& piece : stack) {
            if (piece.kind.value >= firstListedThing) {
                things.push_back(thingJson(cell, piece));
            } else {
                position[thingOf(piece) == Thing::Start ? "start" : "exit"] = {cell.x, cell.y};
            }
            if (thingOf(piece) == Thing::Start && piece.variant != 0) {
                position["axis"] = static_cast<Axis>(piece.variant) == Axis::Horizontal
                                       ? "horizontal"
                                       : "vertical";
            }
        }
    }
    writeCount(board, setting::tokens, "carrying", "tokens", position);
    writeCount(board, setting::keys, "carrying", "keys", position);
    writeCount(board, setting::tokenCapacity, "capacity", "tokens", position);
    writeCount(board, setting::keyCapacity, "capacity", "keys", position);
    position["things"] = std::move(things);
}

std::vector<Diagnostic> validatePosition(const Board& board) {
    std::vector<Diagnostic> problems = validateThings(board);
    validateGoal(board, problems);
    return problems;
}

std::vector<Diagnostic> validateThings(const Board& board) {
    std::vector<Diagnostic> problems;
    std::map<std::string_view, ElementId> doors;
    for (const auto& [element, stack] : board.stacks()) {
        if (board.ground(element.cell()) == wall) {
            problems.push_back(
                {Severity::Error,
                 atCell(msg("maze", "There is something inside the wall at (%1, %2): %3."), element)
                     .arg(descriptor().palette[stack.back().kind].name),
                 {element}});
        }
        const Piece& thing = stack.front();
        if (thingOf(thing) == Thing::Door && !doors.try_emplace(thing.name, element).second) {
            problems.push_back({Severity::Error,
                                msg("maze", "Two doors are called “%1”.").arg(thing.name),
                                {doors[thing.name], element}});
        }
    }
    for (const auto& [element, stack] : board.stacks()) {
        if (descriptor().palette[stack.front().kind].linkSource) {
            validateLinks(element, stack.front(), doors, problems);
        }
    }
    return problems;
}

}  // namespace gadgetry::maze
