#include "widgets/publishing/web_page.hpp"

#include <QJsonDocument>
#include <QLocale>
#include <QResource>

#include "core/base/text.hpp"
#include "core/teaching/answer_file.hpp"
#include "core/teaching/lesson_file.hpp"
#include "widgets/common/text.hpp"
#include "widgets/publishing/web_play.hpp"

namespace gadgetry {
namespace {

constexpr QSizeF formulaRoom(1200, 200);

QJsonObject wordsOfWebPage() {
    const std::initializer_list<std::pair<const char*, Message>> words = {
        {"back", msg("web", "Back")},
        {"next", msg("web", "Next")},
        {"pages", msg("web", "Pages")},
        {"board", msg("web", "Board")},
        {"zoomIn", msg("web", "Zoom in")},
        {"zoomOut", msg("web", "Zoom out")},
        {"whole", msg("web", "Show the whole board")},
        {"previousMove", msg("web", "The move before")},
        {"nextMove", msg("web", "The next move")},
        {"playIt", msg("web", "Play it yourself")},
        {"showMe", msg("web", "Show me")},
        {"again", msg("web", "Again")},
        {"takeBack", msg("web", "Take back")},
        {"allMoves", msg("web", "All moves")},
        {"tapAMove", msg("web", "Tap a dot on the board to move.")},
        {"useArrows", msg("web", "Use the arrows to move.")},
        {"noSuchMove", msg("web", "That move is not possible here.")},
        {"edge",
         msg("web",
             "This page holds only some of the positions, and the next is not among them. That "
             "says nothing about the move. Go another way, or use the Gadgetry program.")},
        {"needsProgram",
         msg("web", "This task needs the Gadgetry program. It cannot be done on this page.")},
        {"check", msg("web", "Mark my answer")},
        {"right", msg("web", "✓ Right.")},
        {"wrong", msg("web", "✕ Not yet.")},
        {"unknown", msg("web", "Not marked.")},
        {"noTick", msg("web", "Only a first try without Show me earns the tick.")},
        {"noted", msg("web", "Your answer is noted.")},
        {"name", msg("web", "Your name")},
        {"download", msg("web", "Download my answers")},
        {"answered", msg("web", "Answered: %1 of %2")},
        {"needsName", msg("web", "Type your name first.")}};
    QJsonObject object;
    for (const auto& [key, text] : words) {
        object[key] = translated(text);
    }
    return object;
}

/// Moving pieces are drawn where they arrive. The page slides them there itself.
int recordShot(Shot shot, QSizeF room, DrawingRecorder& recorder) {
    shot.overlay.motions.clear();
    shot.overlay.turning.reset();
    return recorder.record(pictureOf(shot, room)).value;
}

/// The pieces of a board that is shown as its schematic, for those who zoom in.
std::optional<int> recordPieces(const Shot& shot, DrawingRecorder& recorder) {
    constexpr std::int64_t heaviest = 8'000;
    constexpr int mostMagnified = 16;
    ShotPainter painter;
    const QSizeF size = sizeOf(shot, webRoom);
    if (!painter.showsSchematic(shot, size) || weightOf(*shot.board) > heaviest) {
        return std::nullopt;
    }
    for (int factor = 2; factor <= mostMagnified; ++factor) {
        if (!painter.showsSchematic(shot, size * factor / 1.5)) {
            return recorder
                .record({size * factor,
                         [&](QPainter& device, const PictureStyle& style) {
                             painter.paint(device, shot, size * factor, style);
                         }})
                .value;
        }
    }
    return std::nullopt;
}

QJsonObject exhibitJson(const Exhibit& exhibit, DrawingRecorder& recorder) {
    constexpr std::array kinds = {"use", "cheat", "strategy", "answer"};
    QJsonArray moments;
    for (const Moment& moment : exhibit.moments) {
        QJsonArray shots;
        for (const Shot& shot : moment.shots) {
            shots.append(QJsonArray{recordShot(shot, webRoom, recorder), shot.milliseconds});
        }
        moments.append(QJsonObject{{"html", moment.words.html()}, {"shots", shots}});
    }
    QJsonObject object{{"kind", kinds[static_cast<std::size_t>(exhibit.kind)]},
                       {"title", exhibit.title},
                       {"moments", moments}};
    if (exhibit.formula) {
        object["formula"] = recordShot(*exhibit.formula, formulaRoom, recorder);
    }
    return object;
}

QJsonObject taskJson(const LessonPage& page, const Section& section, bool givesAnswers,
                     Budget& budget) {
    constexpr double patience = 20;
    QJsonObject task{
        {"kind", QString::fromStdString(std::string(wordFor(page.task)))},
        {"page", page.id.value},
        {"stamp", QString::fromStdString(stampOf(page))},
        {"prompt", translated(promptOf(page))},
        {"solution", section.text.withMarkdown(QString::fromStdString(page.solution)).html()}};
    QJsonArray options;
    if (page.task == Task::Predict && page.view) {
        for (const SideEntry& side : page.view->game().descriptor().sides) {
            options.append(QJsonObject{{"html", translated(side.wins).toHtmlEscaped()}});
        }
        Budget searching(budget, givesAnswers ? patience : 0);
        if (const Result<Prediction> known =
                guarded([&] { return predictionOf(*page.view, searching); });
            known && givesAnswers) {
            task["right"] = static_cast<int>(known->outcome) - static_cast<int>(Outcome::FirstWins);
            task["reason"] = translated(known->reason);
        }
    } else if (page.task == Task::Choice) {
        for (const std::string& choice : page.question.choices) {
            const QString text = QString::fromStdString(choice);
            options.append(
                QJsonObject{{"html", section.text.withMarkdown(text).html()}, {"text", text}});
        }
        if (page.question.rightChoice) {
            task["right"] = *page.question.rightChoice;
        }
    } else if (page.task == Task::Number && page.question.number) {
        task["right"] = *page.question.number;
        task["tolerance"] = page.question.tolerance;
    }
    task["options"] = options;
    return task;
}

QJsonObject pageJson(const Section& section, const LessonPage& page, bool givesAnswers,
                     DrawingRecorder& recorder, Budget& budget) {
    QJsonObject object;
    if (section.formula) {
        object["formula"] = recordShot(*section.formula, formulaRoom, recorder);
    }
    if (section.chart) {
        object["board"] = recorder.record(*section.chart).value;
    } else if (section.board) {
        object["board"] = recordShot(*section.board, webRoom, recorder);
        if (const std::optional<int> pieces = recordPieces(*section.board, recorder)) {
            object["pieces"] = *pieces;
        }
    }
    QJsonArray exhibits;
    for (const Exhibit& exhibit : section.exhibits) {
        exhibits.append(exhibitJson(exhibit, recorder));
    }
    object["exhibits"] = exhibits;
    if (page.task != Task::None) {
        object["task"] = taskJson(page, section, givesAnswers, budget);
    }
    if (section.playable && section.board) {
        if (const std::optional<QJsonObject> play = playForWeb(
                page, *section.playable, *section.board, givesAnswers, recorder, budget)) {
            object["play"] = *play;
        }
    }
    return object;
}

QString webResource(const QString& name) {
    return QString::fromUtf8(QResource(":/web/" + name).uncompressedData());
}

}  // namespace

QByteArray webPageOf(const Lecture& lecture, Ink ink, Budget& budget, const Progress& progress) {
    const Lesson* lesson = lecture.lesson.get();
    const bool givesAnswers = lesson == nullptr || !lesson->student;
    const LessonPage withoutTask;
    DrawingRecorder recorder(ink);
    QString sections;
    QJsonArray pages;
    for (int index = 0; index < countOf(lecture.sectionTitles); ++index) {
        spendOrRefuse(budget, 0);
        const Section section = lecture.section(index, budget);
        sections += "<section><h2>" + section.title.toHtmlEscaped() + "</h2>" +
                    section.text.html() + "</section>\n";
        pages.append(pageJson(section, lesson != nullptr ? lesson->pages[index] : withoutTask,
                              givesAnswers, recorder, budget));
        progress(index + 1, countOf(lecture.sectionTitles));
    }
    QJsonObject data{{"pages", pages}, {"art", recorder.toJson()}, {"words", wordsOfWebPage()}};
    if (lesson != nullptr) {
        data["answerFile"] =
            QJsonDocument::fromJson(QByteArray::fromStdString(writeAnswers(answerFileFor(*lesson))))
                .object();
    }
    // Qt puts the length before what zlib writes.
    constexpr int lengthBytes = 4;
    const QByteArray packed =
        qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact)).mid(lengthBytes);
    QString scripts;
    for (const char* name :
         {"dom.js", "board.js", "exhibits.js", "play.js", "tasks.js", "page.js"}) {
        scripts += webResource(name);
    }
    const QString page =
        webResource("page.html")
            .arg(QLocale().bcp47Name(), lecture.title.toHtmlEscaped(), webResource("page.css"),
                 sections, QString::fromLatin1(packed.toBase64()), scripts);
    return QByteArray::fromStdString(withoutControlCharacters(page.toStdString()));
}

}  // namespace gadgetry
