#include "core/games/hive/reduction/captions.hpp"

#include <array>

#include "core/games/hive/hive.hpp"

namespace gadgetry::hive::layout {

Message playerName(Side side) {
    return descriptor().side(side).name;
}

std::string signOf(Device device) {
    constexpr std::array signs = {"▶", "■", "<", ">", "⇄", "60°", "120°", "⋯", "•", "∃", "∃", "∀"};
    return signs[static_cast<std::size_t>(device)];
}

Message deviceTitle(Device device) {
    switch (device) {
        case Device::Start:
            return msg("hive", "Start");
        case Device::Stop:
            return msg("hive", "Stop");
        case Device::Chooser:
            return msg("hive", "Chooser");
        case Device::Join:
            return msg("hive", "Join");
        case Device::Switcher:
            return msg("hive", "Turn switcher");
        case Device::Turn60:
            return msg("hive", "60° direction changer");
        case Device::Turn120:
            return msg("hive", "120° direction changer");
        default:
            return msg("hive", "Gap");
    }
}

Message deviceCaption(Device device, std::optional<Side> entering) {
    if (!entering) {
        return msg(
            "hive",
            "Both wires end on the same hex, and whichever Grasshopper lands there frees the "
            "one that goes on. No play comes here twice.");
    }
    const auto withSides = [side = *entering](const Message& caption) {
        return caption.arg(playerName(side)).arg(playerName(opponent(side)));
    };
    switch (device) {
        case Device::Start:
            return withSides(msg(
                "hive",
                "%2 begins, and only one Grasshopper has a jump that does not lose. Every other "
                "piece is pinned by One Hive, walled in, or can only surround its own Queen. "
                "The paper also uses towers of Beetles to keep pieces still; this route needs "
                "none."));
        case Device::Stop:
            return withSides(
                msg("hive",
                    "%1 has no move at this node. The Grasshopper that comes here "
                    "surrounds its own Queen, and so does every other move: %2 wins."));
        case Device::Chooser:
            return withSides(
                msg("hive",
                    "%1's Grasshopper lands and closes a ring, which frees a Grasshopper of %2. "
                    "That one has two wires to jump along, so %2 chooses. Once it has left, the "
                    "newcomer is pinned for good."));
        case Device::Join:
            return withSides(
                msg("hive",
                    "The first Grasshopper to land frees the one that goes on, and stays as the "
                    "node's mark. A second one overshoots and frees nothing. %2 must then surround "
                    "its own Queen, so %1 wins."));
        case Device::Switcher:
            return withSides(msg("hive",
                                 "%1's Grasshopper lands and frees one of %2, which goes on in the "
                                 "same direction. That gives the next gadget the colour it needs, "
                                 "and each move in the graph a move in the Hive."));
        case Device::Turn60:
            return withSides(msg("hive",
                                 "A Grasshopper jumps only straight. So %1's lands here and frees "
                                 "one of %2, whose only safe jump leads 60° to the side."));
        case Device::Turn120:
            return withSides(msg("hive",
                                 "This is a chooser with one way shut. %1's Grasshopper frees one "
                                 "of %2, which must turn by 120° or surround its own Queen."));
        default:
            return withSides(
                msg("hive",
                    "Unbroken, this wire would close a cycle, and One Hive would pin no Ant on it. "
                    "So its two halves never touch: a Spider of %2 walks across and frees the next "
                    "Grasshopper of %1."));
    }
}

Message antGapCaption(Side entering) {
    return msg("hive",
               "Unbroken, this wire would close a cycle, and One Hive would pin no Ant on it. So "
               "its two halves never touch, and an Ant of %2 crosses a pocket that it cannot slide "
               "out of. If it stops halfway it closes the cycle, and a freed Ant of %1 wins.")
        .arg(playerName(entering))
        .arg(playerName(opponent(entering)));
}

Message pieceRole(const Piece& piece, bool leaves) {
    if (leaves) {
        return msg("hive", "The Grasshopper that carries the play on");
    }
    if (piece.kind == queen) {
        return msg("hive", "A Queen that cannot move, and is lost if her last free side is filled");
    }
    if (piece.kind == grasshopper) {
        return msg("hive", "A Grasshopper whose every jump surrounds its own Queen");
    }
    return piece.kind == spider ? msg("hive", "The Spider that walks across the gap")
                                : msg("hive", "A piece that is pinned by One Hive, or walled in");
}

Step equalSetsStep(const PieceSets& sets) {
    Step step{msg("hive", "Equal sets"),
              msg("hive",
                  "Both sides must own the same pieces, but the gadgets use more of one colour. So "
                  "what is left over lies in a folded chain at the edge, where no piece can move "
                  "without splitting the Hive. The table counts the gadgets' pieces, and the spare "
                  "ones that make up the difference.")};
    step.table = {{msg("hive", "Bug"), playerName(black), playerName(white), msg("hive", "Spare"),
                   msg("hive", "Each side has")}};
    const auto figure = [](int count) { return Message::verbatim(std::to_string(count)); };
    for (PieceKind bug(0); bug.value < bugCount; ++bug.value) {
        if (bug.value <= beetle.value || sets.count(bug, black) + sets.count(bug, white) > 0) {
            step.table.push_back({descriptor().palette[bug].name, figure(sets.count(bug, black)),
                                  figure(sets.count(bug, white)),
                                  figure(sets.lacking(bug, black) + sets.lacking(bug, white)),
                                  figure(sets.count(bug, black) + sets.lacking(bug, black))});
        }
    }
    return step;
}

Step unequalSetsStep() {
    return {msg("hive", "Unequal sets"),
            msg("hive",
                "The spare pieces would hang on an idle Grasshopper at the edge of the Hive. These "
                "gadgets have none there, so the two sides keep unequal sets.")};
}

std::optional<Step> missingBugsStep(const Board& position) {
    if (position.find(beetle)) {
        return std::nullopt;
    }
    if (position.find(spider)) {
        return Step{msg("hive", "No Beetles"),
                    msg("hive",
                        "The paper keeps pieces still with towers of Beetles, and its conclusion "
                        "doubts that a proof can do without them. This position has none: its "
                        "chains end in Grasshoppers whose every jump loses. That rests on the "
                        "check of each gadget, and on tests of whole positions.")};
    }
    return Step{msg("hive", "No Beetles and no Spiders"),
                msg("hive",
                    "The paper's conclusion doubts that a proof can do without Beetles, and asks "
                    "whether one can do without Spiders. This position has neither. That rests on "
                    "the check of each gadget, and on tests of whole positions.")};
}

Message caseCaption(bool holds, const std::string& made, const std::string& claimed) {
    const Message caption =
        holds
            ? msg("hive",
                  "Play took the branch of %1, and Black now claims %2. The join on that branch "
                  "holds a Grasshopper already, so Black's overshoots and frees nothing. White has "
                  "only selfmates left, and Black wins.")
            : msg("hive",
                  "Play took the branch of %1, and Black now claims %2. The join of %2 is unused, "
                  "so play runs on to where the branches meet. There White's Grasshopper is the "
                  "second, Black has only selfmates left, and White wins.");
    return caption.arg(made).arg(claimed);
}

}  // namespace gadgetry::hive::layout
