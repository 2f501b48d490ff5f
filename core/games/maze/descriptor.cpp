#include "core/base/limits.hpp"
#include "core/board/wired_looks.hpp"
#include "core/games/maze/maze.hpp"

namespace gadgetry::maze {
namespace {

Look lookOf(const Piece& piece) {
    const bool isChanged = piece.variant == changed;
    switch (thingOf(piece)) {
        case Thing::Start:
            return {"maze/avatar"};
        case Thing::Exit:
            return {"maze/exit"};
        case Thing::Door:
            return {isChanged ? "maze/door-open" : "maze/door-closed", piece.name,
                    tintFor(piece, piece.name)};
        case Thing::Plate:
            return lookOfTrigger(piece, "maze/plate");
        case Thing::Button:
            return lookOfTrigger(piece, "maze/button");
        case Thing::Item:
            return {"maze/item"};
        case Thing::Token:
            return {"maze/token"};
        case Thing::Toll:
            return {"maze/toll"};
        case Thing::Key:
            return {"maze/key"};
        case Thing::Lock:
            return {isChanged ? "maze/lock-open" : "maze/lock"};
        case Thing::SingleUse:
            return {isChanged ? "maze/single-use-spent" : "maze/single-use"};
        case Thing::OneWay:
            return {.art = "maze/one-way", .quarterTurns = piece.variant};
        default:
            return {"maze/crossover"};
    }
}

Palette palette() {
    const std::vector<Message> closedOrOpen = {msg("maze", "Closed"), msg("maze", "Open")};
    return {
        .grounds = {{msg("maze", "Wall"), msg("maze", "Blocks the way."), true},
                    {msg("maze", "Floor"), msg("maze", "Free to walk on.")}},
        .pieces =
            {{.name = msg("maze", "Start"),
              .help = msg("maze", "Where the avatar stands."),
              .layer = 2,
              .supply = Supply::ExactlyOne},
             {.name = msg("maze", "Exit"),
              .help = msg("maze", "Reach it with every item taken."),
              .layer = 1,
              .supply = Supply::AtMostOne},
             {.name = msg("maze", "Door"),
              .help = msg("maze", "Can be entered only while it is open."),
              .variants = closedOrOpen,
              .linkTarget = true},
             {.name = msg("maze", "Plate"),
              .help = msg("maze", "Opens or closes its doors when stepped on."),
              .linkSource = true},
             {.name = msg("maze", "Button"),
              .help = msg("maze", "Opens or closes its doors if the avatar presses it."),
              .linkSource = true},
             {.name = msg("maze", "Item"), .help = msg("maze", "Must be taken to solve the maze.")},
             {.name = msg("maze", "Token"),
              .help = msg("maze", "Pays one toll. Left lying if the avatar can carry no more.")},
             {.name = msg("maze", "Toll"), .help = msg("maze", "Costs a token every time.")},
             {.name = msg("maze", "Key"),
              .help = msg("maze", "Opens one lock. Left lying if the avatar can carry no more.")},
             {.name = msg("maze", "Lock"),
              .help = msg("maze", "Costs a key the first time, then stays open."),
              .variants = closedOrOpen},
             {.name = msg("maze", "Single use"),
              .help = msg("maze", "Can be entered once."),
              .variants = {msg("maze", "Fresh"), msg("maze", "Used")}},
             {.name = msg("maze", "One way"),
              .help = msg("maze", "Entered and left in its direction only."),
              .variants = {msg("maze", "Left"), msg("maze", "Up"), msg("maze", "Right"),
                           msg("maze", "Down")},
              .directional = true},
             {.name = msg("maze", "Crossover"),
              .help = msg("maze", "Two paths cross here, and nobody can turn.")}},
        .links = {msg("maze", "Opens"), msg("maze", "Closes")},
        .settings = {{setting::tokens, msg("maze", "Tokens carried"), 0, limits::carried},
                     {setting::keys, msg("maze", "Keys carried"), 0, limits::carried},
                     {setting::tokenCapacity, msg("maze", "Room for tokens"), -1, limits::carried,
                      msg("maze", "any")},
                     {setting::keyCapacity, msg("maze", "Room for keys"), -1, limits::carried,
                      msg("maze", "any")}},
        .look = lookOf};
}

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "maze",
        .name = msg("maze", "Door maze"),
        .summary = msg("maze", "Doors and pressure plates are enough to make a maze PSPACE-hard."),
        .rules = msg("maze",
                     "Reach the exit, with all items if there are any. Click a cell to walk there, "
                     "or use the arrow keys. On a button, Space presses it."),
        .question =
            msg("maze", "Solve searches for a way out, knowing only the maze and the rules."),
        .citation = "Viglietta, “Gaming is a hard job, but someone has to do it!”",
        .board = BoardKind::Grid,
        .search = SearchKind::ShortestPath,
        .sides = {{{"solvable", msg("maze", "Avatar"), msg("maze", "Solvable"),
                    msg("maze", "Solved!")},
                   {"unsolvable",
                    {},
                    msg("maze", "Unsolvable"),
                    msg("maze", "Stuck: no move is left.")}}},
        .palette = palette(),
        .controls = {{Control::Left, "l"},
                     {Control::Up, "u"},
                     {Control::Right, "r"},
                     {Control::Down, "d"},
                     {Control::Act, "p"}},
        .costUnit = msg("maze", "Moves")};
    return described;
}

}  // namespace gadgetry::maze
