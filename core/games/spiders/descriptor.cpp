#include "core/games/spiders/rules/rules.hpp"
#include "core/games/spiders/spiders.hpp"

namespace gadgetry::spiders {

namespace {

/// Beside each spider its distance to a fly, and beside each fly the turn by which it must be
/// saved.
std::map<ElementId, Badge> threatBadges(const Board& board) {
    // They are worked out for every frame.
    constexpr std::int64_t mostThreadsMeasured = 20'000;
    if (threadsOf(board) > mostThreadsMeasured) {
        return {};
    }
    const Web web(board);
    const Situation& now = web.start();
    if (web.outcome(now) != Outcome::Open) {
        return {};
    }

    std::map<ElementId, Badge> badges;
    const std::vector<int> toFly = web.distances(web.flies(), now.intact);
    for (const Place place : now.spiders) {
        const int distance = toFly[place.value];
        badges[web.elementOf(place)] = {distance == unreachable ? "∞" : std::to_string(distance),
                                        distance == 1};
    }
    const std::vector<int> toSpider = web.distances(now.spiders, now.intact);
    for (const Place place : web.flies()) {
        if (const int distance = toSpider[place.value]; distance < unreachable) {
            const int deadline = deadlineOf(now, distance);
            badges[web.elementOf(place)] = {
                deadline < now.turn() ? "!" : "≤" + std::to_string(deadline),
                deadline <= now.turn()};
        }
    }
    return badges;
}

Palette paletteWith(std::array<const char*, 3> art) {
    return {.pieces =
                {{.name = msg("spiders", "Fly"),
                  .help = msg("spiders",
                              "The defender must keep the spiders off it. Its badge is the last "
                              "turn in which it can be saved.")},
                 {.name = msg("spiders", "Spider"),
                  .help = msg(
                      "spiders",
                      "It walks one thread a move. Its badge is its distance to the nearest fly."),
                  .layer = 1},
                 {.name = msg("spiders", "Cut"),
                  .help = msg("spiders", "This thread is gone."),
                  .drawable = false,
                  .onEdges = true}},
            .settings = {{attackerToMove, msg("spiders", "The attacker moves first"), 0, 1},
                         mustMoveSetting(),
                         {toldInTowers, msg("spiders", "Tell it as tower defence"), 0, 1}},
            .edges = {.lengths = true, .stepwise = true},
            .look = [art](const Piece& piece) { return Look{art[piece.kind.value]}; },
            .badges = threatBadges};
}

Palette webPalette() {
    Palette palette = paletteWith({"spiders/fly", "spiders/spider", "spiders/snip"});
    palette.otherLookName = msg("spiders", "Tower defence");
    palette.otherLook = std::make_shared<const Palette>(
        paletteWith({"spiders/keep", "spiders/raider", "spiders/tower"}));
    palette.pose = [towers = palette.otherLook](const Board& board, const Stack& /*stack*/,
                                                const Piece& piece, Look& look) {
        if (board.setting(toldInTowers) == 1) {
            look = towers->look(piece);
        }
    };
    return palette;
}

}  // namespace

SettingEntry mustMoveSetting() {
    return {everySpiderMoves, msg("spiders", "Every spider must move"), 0, 1};
}

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "spiders",
        .name = msg("spiders", "Greedy Spiders"),
        .summary =
            msg("spiders", "Snip the web, one thread a turn, before a spider reaches a fly."),
        .rules =
            msg("spiders",
                "The defender clicks a thread to cut it. Then each spider may walk one thread. The "
                "attacker wins by reaching a fly, the defender by cutting every way there."),
        .question =
            msg("spiders",
                "Solve searches for a winning strategy, knowing only the web and the rules."),
        .citation = "de Haan and Wolf, “Restricted Power”",
        .board = BoardKind::Graph,
        .search = SearchKind::AndOr,
        .sides = {{{"defender", msg("spiders", "Defender"), msg("spiders", "Defender wins"),
                    msg("spiders", "The defender has won: no spider can reach a fly.")},
                   {"attacker", msg("spiders", "Attacker"), msg("spiders", "Attacker wins"),
                    msg("spiders", "The attacker has won: a spider has a fly.")}}},
        .palette = webPalette()};
    return described;
}

}  // namespace gadgetry::spiders
