#include "widgets/export/play_pictures.hpp"

#include "widgets/canvas/board_painter.hpp"
#include "widgets/canvas/play_overlay.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr double playMargin = 14;
constexpr int playTextPixels = 16;

double heightOfText(const QString& text, double width) {
    return QFontMetricsF(boardFont(playTextPixels))
        .boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text)
        .height();
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               QFont::Weight weight = QFont::Normal) {
    painter.setPen(colour);
    painter.setFont(boardFont(playTextPixels, weight));
    painter.drawText(box, Qt::TextWordWrap | Qt::TextDontClip, text);
}

QString sentenceOf(const NarratedPlay& play, int step) {
    return (play.steps[step].isStop ? QString("✕ ") : QString("%1. ").arg(step + 1)) +
           translated(play.steps[step].text);
}

/// Makes pictures of a play's boards, all in one frame.
class PlayPainter {
public:
    PlayPainter(const NarratedPlay& play, double widest, Budget& budget)
        : play_(play), budget_(budget), painter_(BoardPainter::forKind(play.board.kind())) {
        if (Result<std::unique_ptr<Match>> started = play.game->start(play.board, Depiction::On)) {
            match_ = std::move(*started);
        }
        frame_ = painter_->frameOf(play.board, subjectOf(play));
        scale_ = std::min({1.4, widest / frame_.width(), widest / frame_.height()});
    }

    QSizeF size() const { return frame_.size() * scale_; }

    /// The board after so many moves, with the arrows of the steps from `first` up to `end`. Its
    /// last move has come that far, from 0 to 1.
    Picture boardAfter(int moves, int first, int end, double progress = 1) {
        spendOrRefuse(budget_, 0);
        if (match_) {
            orRefuse(match_->goTo(Line(play_.moves.begin(), play_.moves.begin() + moves)));
        }
        const auto board = std::make_shared<const Board>(match_ ? match_->board() : play_.board);
        Overlay overlay = overlayOf(play_, *board, first, end);
        if (match_ && progress < 1) {
            overlay.motions = match_->lastPatch().motions();
            overlay.turning = match_->lastPatch().changedEdge();
            overlay.motionProgress = progress;
            overlay.ring.clear();
        }
        for (NumberedTrail& trail : overlay.trails) {
            if (trail.standing == NumberedTrail::Standing::Past) {
                trail.standing = NumberedTrail::Standing::Current;
            }
        }
        return {
            size(),
            [board, overlay, palette = &play_.game->descriptor().palette, boardPainter = painter_,
             frame = frame_, scale = scale_](QPainter& painter, const PictureStyle& style) {
                painter.save();
                painter.scale(scale, scale);
                painter.translate(-frame.topLeft());
                painter.setClipRect(frame);
                boardPainter->paint(painter, {*board,
                                              *palette,
                                              overlay,
                                              style.theme,
                                              frame,
                                              scale * std::min(1.0, style.scale),
                                              style.vectors || scale > 0.3,
                                              0,
                                              {},
                                              style.omitted});
                painter.restore();
            },
            countOf(board->stacks()) + countOf(board->nodes())};
    }

private:
    const NarratedPlay& play_;
    Budget& budget_;
    std::shared_ptr<BoardPainter> painter_;
    std::unique_ptr<Match> match_;
    QRectF frame_;
    double scale_ = 1;
};

/// A picture between a heading and a text, in at least `textHeight` of room.
Picture withWords(const Picture& picture, const QString& heading, const QString& text,
                  double textHeight = 0) {
    constexpr double leastWidth = 340;
    const double width = std::max(leastWidth, picture.size.width());
    const double top = heading.isEmpty() ? 0 : heightOfText(heading, width) + playMargin / 2;
    const QRectF below(0, top + picture.size.height() + playMargin / 2, width,
                       std::max(textHeight, text.isEmpty() ? 0 : heightOfText(text, width)));
    return {QSizeF(width, below.bottom()) + QSizeF(2 * playMargin, 2 * playMargin),
            [=](QPainter& painter, const PictureStyle& style) {
                painter.save();
                painter.translate(playMargin, playMargin);
                paintText(painter, {0, 0, width, top}, heading, style.theme.text, QFont::DemiBold);
                paintText(painter, below, text, style.theme.text);
                painter.translate((width - picture.size.width()) / 2, top);
                picture.paint(painter, style);
                painter.restore();
            },
            picture.weight};
}

Picture inRows(const std::vector<Picture>& pictures, int columns) {
    QSizeF cell;
    std::int64_t weight = 0;
    for (const Picture& picture : pictures) {
        cell = cell.expandedTo(picture.size);
        weight += picture.weight;
    }
    const int rows = (countOf(pictures) + columns - 1) / columns;
    return {{cell.width() * std::min(columns, countOf(pictures)), cell.height() * rows},
            [=](QPainter& painter, const PictureStyle& style) {
                for (int index = 0; index < countOf(pictures); ++index) {
                    const int row = index / columns;
                    painter.save();
                    painter.translate(cell.width() * (index % columns), cell.height() * row);
                    pictures[index].paint(painter, style);
                    painter.restore();
                }
            },
            weight};
}

}  // namespace

Picture arrowsOf(const Demonstration& shown, Budget& budget) {
    constexpr int mostSentences = 30;
    const NarratedPlay& play = shown.play;
    QStringList lines;
    if (!shown.caption.empty()) {
        lines << translated(shown.caption);
    }
    for (int step = 0; step < std::min(countOf(play.steps), mostSentences); ++step) {
        lines << sentenceOf(play, step);
    }
    if (countOf(play.steps) > mostSentences) {
        lines << "…";
    }
    const int start = play.steps.empty() ? 0 : play.steps.front().first;
    return withWords(PlayPainter(play, play.inside.empty() ? 1400 : 720, budget)
                         .boardAfter(start, 0, countOf(play.steps)),
                     translated(shown.title), lines.join('\n'));
}

Picture stripOf(const Demonstration& shown, Budget& budget) {
    constexpr int mostBoards = 24;
    const NarratedPlay& play = shown.play;
    PlayPainter painter(play, play.inside.empty() ? 720 : 460, budget);
    const int steps = countOf(play.steps);
    const int boards = std::min(steps, mostBoards);
    std::vector<Picture> pictures;
    for (int board = 0; board < boards; ++board) {
        const int first = board * steps / boards;
        const int end = (board + 1) * steps / boards;
        pictures.push_back(withWords(painter.boardAfter(play.steps[end - 1].end, first, end), {},
                                     sentenceOf(play, end - 1)));
    }
    if (pictures.empty()) {
        pictures.push_back(painter.boardAfter(0, 0, 0));
    }
    return withWords(inRows(pictures, boards == 4 ? 2 : 3), translated(shown.title),
                     translated(shown.caption));
}

std::vector<Frame> framesOf(const Demonstration& shown, Budget& budget) {
    constexpr int mostFrames = 120;
    constexpr int framesPerSlide = 8;
    constexpr int strideMilliseconds = 140;
    constexpr int readingMilliseconds = 2000;
    const NarratedPlay& play = shown.play;
    PlayPainter painter(play, 720, budget);
    const QString title = translated(shown.title);
    const double width = withWords({painter.size()}, {}, {}).size.width() - 2 * playMargin;
    double textHeight = heightOfText(translated(shown.caption), width);
    int moves = 0;
    for (int step = 0; step < countOf(play.steps); ++step) {
        textHeight = std::max(textHeight, heightOfText(sentenceOf(play, step), width));
        moves += play.steps[step].end - play.steps[step].first;
    }
    const int start = play.steps.empty() ? 0 : play.steps.front().first;
    std::vector<Frame> frames = {
        {withWords(painter.boardAfter(start, 0, 0), title, translated(shown.caption), textHeight),
         readingMilliseconds}};
    const int stride = 1 + moves / mostFrames;
    for (int index = 0; index < countOf(play.steps); ++index) {
        const PlayStep& step = play.steps[index];
        for (int part = 1; step.end == step.first + 1 && moves * framesPerSlide <= mostFrames &&
                           part < framesPerSlide;
             ++part) {
            frames.push_back({withWords(painter.boardAfter(step.end, index, index + 1,
                                                           1.0 * part / framesPerSlide),
                                        title, sentenceOf(play, index), textHeight),
                              strideMilliseconds / 2});
        }
        int made = step.first;
        do {
            made = std::min(made + stride, step.end);
            frames.push_back({withWords(painter.boardAfter(made, index, index + 1), title,
                                        sentenceOf(play, index), textHeight),
                              made == step.end ? readingMilliseconds : strideMilliseconds});
        } while (made < step.end);
    }
    return frames;
}

}  // namespace gadgetry
