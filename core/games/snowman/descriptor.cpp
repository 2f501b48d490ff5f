#include "core/games/snowman/snowman.hpp"

namespace gadgetry::snowman {

namespace {

double diameterOf(int size, int sizes) {
    return 0.5 + 0.46 * (std::min(size, sizes) - 1) / (sizes - 1);
}

/// A stack is seen from the side, each ball sunk a little into the one below.
void poseBall(const Board& board, const Stack& stack, const Piece& piece, Look& look) {
    constexpr double overlap = 0.58;
    constexpr double tallest = 1.12;
    if (piece.kind != ballPiece) {
        return;
    }
    const Physics physics = Physics::of(board);
    const int size = piece.variant + 1;
    const Pile pile = pileOf(stack) | pileOf(size);
    look.size = diameterOf(size, physics.sizes);
    if (std::has_single_bit(pile)) {
        return;
    }
    double base = 0;
    double ownBase = 0;
    double height = 0;
    for (const Piece& ball : stackOf(pile)) {
        const double diameter = diameterOf(ball.variant + 1, physics.sizes);
        ownBase = ball.variant == piece.variant ? base : ownBase;
        height = base + diameter;
        base += overlap * diameter;
    }
    const double shrink = std::min(1.0, tallest / height);
    look.size *= shrink;
    look.rise = ownBase * shrink + look.size / 2 - 0.5;
    look.numeralDrop = size == topSize(pile) ? 0 : 0.3;
    if (physics.isSnowman(pile)) {
        look.art = size == 1 ? "snowman/head" : "snowman/body";
        look.numeral.clear();
    }
}

Palette snowmanPalette() {
    std::vector<Message> sizes;
    for (int size = 1; size <= mostSizes; ++size) {
        sizes.push_back(msg("snowman", "Size %1").arg(size));
    }
    return {
        .grounds = {{msg("snowman", "Wall"), msg("snowman", "Stops the player and the balls."),
                     true},
                    {msg("snowman", "Snow"),
                     msg("snowman", "A ball that rolls here takes the snow and grows."), false,
                     Surface::White, "snowman/snow"},
                    {msg("snowman", "Grass"), msg("snowman", "Balls roll over it unchanged."),
                     false, Surface::Green}},
        .pieces = {{.name = msg("snowman", "Player"),
                    .help = msg("snowman", "Walks, and pushes one ball at a time."),
                    .layer = 1,
                    .supply = Supply::ExactlyOne},
                   {.name = msg("snowman", "Ball"),
                    .help = msg("snowman", "Balls of different sizes on one cell make a stack."),
                    .variants = sizes,
                    .piles = true,
                    .variantsInUse = sizesSetting}},
        .settings = {{sizesSetting, msg("snowman", "Sizes (k)"), fewestSizes, mostSizes},
                     {mixedSetting, msg("snowman", "Snowmen of mixed heights"), 0, 1}},
        .look =
            [](const Piece& piece) {
                if (piece.kind == playerPiece) {
                    return Look{"snowman/player"};
                }
                return Look{.art = "snowman/ball",
                            .tint = Tint(piece.variant + 1),
                            .numeral = std::to_string(piece.variant + 1)};
            },
        .pose = poseBall};
}

}  // namespace

Pile pileOf(const Stack& stack) {
    Pile pile = 0;
    for (const Piece& piece : stack) {
        pile |= piece.kind == ballPiece ? pileOf(piece.variant + 1) : 0;
    }
    return pile;
}

Stack stackOf(Pile pile) {
    Stack stack;
    for (auto size = static_cast<int>(std::bit_width(pile)); size >= 1; --size) {
        if ((pile & pileOf(size)) != 0) {
            stack.push_back({ballPiece, size - 1});
        }
    }
    return stack;
}

Physics Physics::of(const Board& board) {
    return {board.setting(sizesSetting).value_or(fewestSizes), board.setting(mixedSetting) == 1};
}

void setSizes(Board& board, int sizes) {
    board.setSetting(sizesSetting, sizes == fewestSizes ? std::nullopt : std::optional(sizes));
}

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "snowman",
        .name = msg("snowman", "Snowman"),
        .summary =
            msg("snowman",
                "Rolling snowballs into snowmen is PSPACE-complete, even with only two sizes."),
        .rules = msg(
            "snowman",
            "Stack every ball into a snowman, largest at the bottom. Click a cell to walk there "
            "and a ball next to you to push it, or use the arrow keys. Balls grow on snow."),
        .question = msg("snowman",
                        "Solve searches for a way to build every snowman, knowing only the level "
                        "and the rules."),
        .citation = "He, Liu and Yang, “SNOWMAN is PSPACE-complete”",
        .board = BoardKind::Grid,
        .search = SearchKind::ShortestPath,
        .sides = {{{"solvable", msg("snowman", "Player"), msg("snowman", "Solvable"),
                    msg("snowman", "All snowmen built!")},
                   {"unsolvable",
                    {},
                    msg("snowman", "Unsolvable"),
                    msg("snowman", "Stuck: no move is left.")}}},
        .palette = snowmanPalette(),
        .controls = {{Control::Left, "l"},
                     {Control::Up, "u"},
                     {Control::Right, "r"},
                     {Control::Down, "d"}},
        .costUnit = msg("snowman", "Ball moves")};
    return described;
}

}  // namespace gadgetry::snowman
