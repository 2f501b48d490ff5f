#include "core/teaching/answer_file.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/document/document_json.hpp"
#include "core/teaching/homework.hpp"
#include "core/teaching/lesson_file.hpp"

namespace gadgetry {
namespace {

Response readResponse(const Catalog& catalog, const JsonView& object) {
    constexpr double largest = std::numeric_limits<double>::max();
    Response response;
    if (const std::optional<JsonView> guess = object.find("guess")) {
        response.guess =
            guess->choice({"first", "second"}) == 0 ? Outcome::FirstWins : Outcome::SecondWins;
    }
    if (const std::optional<JsonView> moves = object.find("moves")) {
        response.moves = moves->names();
    }
    if (const std::optional<JsonView> drawing = object.find("drawing")) {
        response.drawing = readDocumentJson(catalog, *drawing, Demand::Drawable);
    }
    if (const std::optional<JsonView> choice = object.find("choice")) {
        response.choice = choice->integer(1, mostChoices) - 1;
    }
    if (const std::optional<JsonView> number = object.find("number")) {
        response.number = number->number(-largest, largest);
    }
    if (const std::optional<JsonView> text = object.find("text")) {
        response.text = text->text();
    }
    return response;
}

void writeResponse(const Response& response, Json& object) {
    if (response.guess != Outcome::Open) {
        object["guess"] = response.guess == Outcome::FirstWins ? "first" : "second";
    }
    if (!response.moves.empty()) {
        object["moves"] = response.moves;
    }
    if (response.drawing) {
        // Marking builds what it needs, and believes no saved steps or proof.
        const Document& drawn = *response.drawing;
        object["drawing"] = documentJson({.game = drawn.game,
                                          .board = drawn.board,
                                          .derivation = drawn.derivation,
                                          .design = drawn.design});
    }
    if (response.choice) {
        object["choice"] = *response.choice + 1;
    }
    if (response.number) {
        object["number"] = *response.number;
    }
    if (!response.text.empty()) {
        object["text"] = response.text;
    }
}

}  // namespace

std::string stampOf(const LessonPage& page) {
    Json task = {{"task", wordFor(page.task)}};
    if (page.view && !isQuestion(page.task)) {
        const Document& document = page.view->document;
        if (const std::optional<Derivation>& derivation = page.view->derivation()) {
            task["source"] = derivationJson(*derivation);
        } else {
            document.game->write(document.board, task["position"]);
        }
        task["moves"] = document.moves.lineTo(document.moves.current());
    }
    return std::to_string(digestOf(compactJson(task)));
}

AnswerFile answerFileFor(const Lesson& lesson) {
    return {lesson.id, lesson.title, lesson.student.value_or(""), lesson.student.has_value()};
}

Result<AnswerFile> readAnswers(const Catalog& catalog, std::string text) {
    return guarded([&] {
        const JsonView root = JsonView::parse(std::move(text));
        requireFormat(root, answersFormat, answersVersion);
        AnswerFile file{root.at("lesson").name()};
        if (const std::optional<JsonView> title = root.find("title")) {
            file.lessonTitle = title->text();
        }
        file.student = trimmed(root.at("student").name());
        if (countOf(file.student) > longestName) {
            root.at("student").reject(
                msg("homework", "A name has at most %1 bytes.").arg(longestName));
        }
        const std::optional<JsonView> assignment = root.find("assignment");
        file.isOfAssignment = assignment && assignment->boolean();
        for (const JsonView& object : root.at("answers").list(0, mostLessonPages)) {
            const PageId page(object.at("page").integer(1, std::numeric_limits<int>::max()));
            SavedResponse saved{object.at("stamp").name(), readResponse(catalog, object)};
            if (!file.responses.try_emplace(page, std::move(saved)).second) {
                object.reject(msg("homework", "This page is answered twice."));
            }
        }
        return file;
    });
}

std::string writeAnswers(const AnswerFile& file) {
    Json answers = Json::array();
    for (const auto& [page, saved] : file.responses) {
        Json object = {{"page", page.value}, {"stamp", saved.stamp}};
        writeResponse(saved.response, object);
        answers.push_back(std::move(object));
    }
    return formatJson({{"format", answersFormat},
                       {"version", answersVersion},
                       {"lesson", file.lessonId},
                       {"title", file.lessonTitle},
                       {"student", file.student},
                       {"assignment", file.isOfAssignment},
                       {"answers", std::move(answers)}});
}

}  // namespace gadgetry
