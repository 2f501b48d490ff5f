#include "widgets/publishing/web_play.hpp"

#include "core/teaching/marking.hpp"
#include "core/teaching/position_table.hpp"
#include "core/teaching/task_play.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

/// The piece that walks about. Positions that differ only in its place share one drawing, which is
/// what lets a whole maze be exported.
std::optional<PieceKind> walkerOf(const Descriptor& game) {
    return game.tickMilliseconds == 0 ? avatarKindOf(game) : std::nullopt;
}

TableExtent extentFor(const LessonPage& page, const Document& set, Budget& budget) {
    constexpr double patience = 20;
    const std::int64_t weight = std::max<std::int64_t>(10, weightOf(set.board));
    const bool walks = walkerOf(set.game->descriptor()).has_value();
    const std::int64_t most = walks ? std::min<std::int64_t>(12'000, 1'500'000 / weight)
                                    : std::min<std::int64_t>(400, 20'000 / weight);
    if (page.task == Task::WinningMove) {
        return {.mostPositions = 1'000, .mostMovesDeep = 1};
    }
    Budget searching(budget, page.task == Task::Win ? patience : 1);
    const Result<Line> solution =
        guarded([&] { return solutionOf({.title = {}, .task = Task::Win}, set, searching); });
    return {solution ? *solution : Line(), static_cast<int>(most)};
}

QJsonObject keysOf(const Descriptor& game) {
    constexpr std::array names = {"ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", " ", "z", "x"};
    QJsonObject keys;
    for (const auto& [control, move] : game.controls) {
        keys[names[static_cast<std::size_t>(control)]] = QString::fromStdString(move);
    }
    return keys;
}

class PlayWriter {
public:
    PlayWriter(const Game& game, Shot like, DrawingRecorder& recorder)
        : game_(game), like_(std::move(like)), size_(sizeOf(like_, webRoom)), recorder_(recorder) {}

    QJsonObject positionJson(const TablePosition& position, Side student) {
        const Descriptor& game = game_.descriptor();
        QJsonObject object{{"layers", layersOf(position.board)}};
        Message status = position.status;
        if (position.outcome != Outcome::Open) {
            const Side winner = position.outcome == Outcome::FirstWins ? Side::First : Side::Second;
            status = position.outcome == Outcome::Draw ? game.headline(Outcome::Draw)
                                                       : game.side(winner).hasWon;
            object["end"] = position.outcome == winFor(student) ? "won" : "lost";
        } else if (position.toMove != student) {
            object["opponent"] = true;
        }
        if (!status.empty()) {
            object["status"] = translated(status);
        }
        QJsonArray moves;
        for (const TableMove& move : position.moves) {
            moves.append(QJsonArray{indexOf(move.option), move.to ? move.to->value : -1});
        }
        object["moves"] = moves;
        return object;
    }

    const QJsonArray& moves() const { return moves_; }

private:
    int indexOf(const MoveOption& option) {
        const QString label = translated(option.label);
        const auto [entry, isNew] =
            moveIndices_.try_emplace({option.text, label, option.clicks}, countOf(moves_));
        if (isNew) {
            QJsonArray clicks;
            for (const ElementId element : option.clicks) {
                const QRectF place = element.kind == ElementKind::Hand
                                         ? QRectF()
                                         : painter_.placeOf(like_, size_, element);
                if (place.isNull()) {
                    clicks = {};
                    break;
                }
                clicks.append(QJsonArray{qRound(place.center().x()), qRound(place.center().y())});
            }
            moves_.append(QJsonObject{{"text", QString::fromStdString(option.text)},
                                      {"label", label},
                                      {"clicks", clicks}});
        }
        return entry->second;
    }

    int drawingOf(const Board& board) {
        Shot shot = like_;
        shot.board = std::make_shared<const Board>(board);
        return recorder_
            .record({size_,
                     [&](QPainter& painter, const PictureStyle& style) {
                         painter_.paint(painter, shot, size_, style);
                     }})
            .value;
    }

    QJsonArray layersOf(Board board) {
        const std::optional<PieceKind> walker = walkerOf(game_.descriptor());
        const std::optional<ElementId> place = walker ? board.find(*walker) : std::nullopt;
        if (!walker || !place) {
            return {drawingOf(board)};
        }
        const Look look =
            like_.palette->lookIn(board, board.stack(*place), *board.piece(*place, *walker));
        const auto [figure, isNewPlace] = walkers_.try_emplace({*place, look.quarterTurns});
        if (isNewPlace) {
            figure->second =
                recorder_
                    .record({size_,
                             [&](QPainter& painter, const PictureStyle& style) {
                                 paintArt(painter, look, painter_.placeOf(like_, size_, *place),
                                          style.theme);
                             }})
                    .value;
        }
        BoardEdit(board).remove(*place, *walker);
        std::vector<std::pair<Board, int>>& alike = backgrounds_[sketchOf(board)];
        auto known = std::ranges::find(alike, board, &std::pair<Board, int>::first);
        if (known == alike.end()) {
            known = alike.emplace(known, board, drawingOf(board));
        }
        return {known->second, figure->second};
    }

    /// Equal for equal boards, and seldom for others.
    static std::vector<int> sketchOf(const Board& board) {
        std::vector<int> sketch;
        for (const auto& [element, stack] : board.stacks()) {
            sketch.insert(sketch.end(), {element.index, element.part, stack.back().variant});
        }
        return sketch;
    }

    const Game& game_;
    Shot like_;
    QSizeF size_;
    DrawingRecorder& recorder_;
    ShotPainter painter_;
    QJsonArray moves_;
    std::map<std::tuple<std::string, QString, std::vector<ElementId>>, int> moveIndices_;
    std::map<std::pair<ElementId, int>, int> walkers_;
    std::map<std::vector<int>, std::vector<std::pair<Board, int>>> backgrounds_;
};

QJsonObject marksOfFirstMoves(const LessonPage& page, const TablePosition& start, Budget& budget) {
    constexpr double patience = 20;
    constexpr std::array words = {"right", "wrong", "unknown"};
    Budget all(budget, patience);
    QJsonObject marks;
    for (const TableMove& move : start.moves) {
        Budget own(all, patience / 10);
        const CheckReport report =
            markResponse(page, {.moves = {move.option.text}}, Opponent::Witnessed, own);
        marks[QString::fromStdString(move.option.text)] =
            QJsonObject{{"mark", words[static_cast<std::size_t>(report.status)]},
                        {"reason", translated(report.reason)}};
    }
    return marks;
}

}  // namespace

std::optional<QJsonObject> playForWeb(const LessonPage& page, const Document& set, const Shot& like,
                                      bool givesAnswers, DrawingRecorder& recorder,
                                      Budget& budget) {
    constexpr std::int64_t heaviest = 1'000;
    if (weightOf(set.board) > heaviest || !set.game->requireValid(set.board)) {
        return std::nullopt;
    }
    const TableExtent extent = extentFor(page, set, budget);
    Budget exploring(budget, page.task == Task::None ? 1.5 : 10);
    const PositionTable table = tabulate(set, extent, exploring);
    Shot bare = like;
    bare.overlay.schematic = {};
    PlayWriter writer(*set.game, bare, recorder);
    QJsonArray positions;
    for (const TablePosition& position : table) {
        spendOrRefuse(budget, 0);
        positions.append(writer.positionJson(position, table.front().toMove));
    }
    const Descriptor& game = set.game->descriptor();
    QJsonObject play{{"positions", positions}, {"moves", writer.moves()}, {"keys", keysOf(game)}};
    if (!game.isPuzzle()) {
        play["side"] =
            translated(msg("web", "You play %1").arg(game.side(table.front().toMove).name));
    }
    if (givesAnswers && page.task == Task::WinningMove) {
        play["marks"] = marksOfFirstMoves(page, table.front(), budget);
    }
    return play;
}

}  // namespace gadgetry
