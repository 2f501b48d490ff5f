#include "core/document/lesson.hpp"

#include <nlohmann/json.hpp>

#include "core/base/file.hpp"
#include "core/base/limits.hpp"
#include "core/document/document_json.hpp"
#include "core/document/examples.hpp"

namespace gadgetry {

namespace {

constexpr int lessonVersion = 1;
constexpr const char* lessonFormat = "gadgetry-lesson";

/// In the order of their enumerations.
const std::vector<std::string_view>& taskWords() {
    static const std::vector<std::string_view> words = {"none", "predict", "winning-move",
                                                        "win",  "repair",  "break"};
    return words;
}

const std::vector<std::string_view>& modeWords() {
    static const std::vector<std::string_view> words = {"draw", "play", "watch"};
    return words;
}

std::string textAt(const JsonView& object, std::string_view key) {
    const std::optional<JsonView> value = object.find(key);
    return value ? value->text() : "";
}

Document readNamedDocument(const Catalog& catalog, const JsonView& view) {
    if (const std::optional<JsonView> name = view.find("example")) {
        const std::optional<Document> example = findExample(catalog, name->text());
        if (!example) {
            name->reject(msg("lesson", "There is no such example."));
        }
        return *example;
    }
    if (const std::optional<JsonView> id = view.find("gadget")) {
        const Gadget* gadget = catalog.findGadget(id->text());
        if (gadget == nullptr) {
            id->reject(msg("lesson", "There is no such gadget."));
        }
        return documentOf(*gadget);
    }
    return readDocumentJson(catalog, view.at("document"), Demand::Drawable);
}

LessonView readView(const Catalog& catalog, const JsonView& object) {
    LessonView view;
    if (const std::optional<JsonView> source = object.find("reduce")) {
        const Derivation derivation =
            readDerivation(catalog, *source, readGame(catalog, *source, "to"));
        view = {{&derivation.route->source(), derivation.source}, derivation, PageMode::Watch};
        view.document.annotations = readAnnotations(object);
    } else {
        view.document = readNamedDocument(catalog, object);
        view.mode = view.document.design ? PageMode::Draw : PageMode::Play;
    }
    if (const std::optional<JsonView> mode = object.find("mode")) {
        view.mode = static_cast<PageMode>(mode->choice(modeWords()));
    }
    if (const std::optional<JsonView> step = object.find("step"); step && step->isText()) {
        view.stepGadget = step->text();
    } else if (step) {
        view.step = step->integer(0, std::numeric_limits<int>::max());
    }
    return view;
}

Json viewJson(const LessonView& view) {
    Json object = {{"mode", modeWords()[static_cast<std::size_t>(view.mode)]}};
    if (view.reduction) {
        object["reduce"] = derivationJson(*view.reduction);
        object["reduce"]["to"] = view.reduction->route->targetGame();
        writeAnnotations(view.document.annotations, object);
    } else {
        object["document"] = documentJson(view.document);
    }
    object["step"] = view.stepGadget.empty() ? Json(view.step) : Json(view.stepGadget);
    return object;
}

LessonPage readPage(const Catalog& catalog, const JsonView& object) {
    LessonPage page{textAt(object, "title"), textAt(object, "text"), textAt(object, "notes")};
    if (const std::optional<JsonView> view = object.find("show")) {
        page.view = readView(catalog, *view);
    }
    if (const std::optional<JsonView> answer = object.find("answer")) {
        page.answer = readView(catalog, *answer);
    }
    if (const std::optional<JsonView> task = object.find("task")) {
        page.task = static_cast<Task>(task->choice(taskWords()));
        if (const Message reason = whyNotAskable(page.task, page.view); !reason.empty()) {
            task->reject(reason);
        }
    }
    if (const std::optional<JsonView> plot = object.find("plot")) {
        page.plot =
            catalog.findRoute(textAt(*plot, "from"), textAt(*plot, "to"), textAt(*plot, "route"));
        if (page.plot == nullptr) {
            plot->reject(msg("lesson", "There is no such route."));
        }
    }
    return page;
}

}  // namespace

Result<Lesson> readLesson(const Catalog& catalog, std::string text) {
    return guarded([&] {
        const JsonView root = JsonView::parse(std::move(text));
        requireFormat(root, lessonFormat, lessonVersion);
        Lesson lesson{textAt(root, "title")};
        for (const JsonView& page : root.at("pages").list(1, mostLessonPages)) {
            lesson.pages.push_back(readPage(catalog, page));
        }
        return lesson;
    });
}

std::string writeLesson(const Lesson& lesson) {
    Json pages = Json::array();
    for (const LessonPage& page : lesson.pages) {
        Json object = {{"title", page.title},
                       {"text", page.text},
                       {"notes", page.notes},
                       {"task", taskWords()[static_cast<std::size_t>(page.task)]}};
        if (page.view) {
            object["show"] = viewJson(*page.view);
        }
        if (page.answer) {
            object["answer"] = viewJson(*page.answer);
        }
        if (page.plot != nullptr) {
            object["plot"] = {{"from", page.plot->sourceGame},
                              {"to", page.plot->targetGame()},
                              {"route", page.plot->id}};
        }
        pages.push_back(std::move(object));
    }
    return formatJson({{"format", lessonFormat},
                       {"version", lessonVersion},
                       {"title", lesson.title},
                       {"pages", std::move(pages)}});
}

bool isLessonPath(const std::filesystem::path& path) {
    return extensionOf(path) == ".lesson";
}

Message whyNotAskable(Task task, const std::optional<LessonView>& view) {
    if (task == Task::None) {
        return {};
    }
    if (!view) {
        return msg("lesson", "A task needs a board.");
    }
    const bool isGadget = view->document.design.has_value();
    if (task == Task::Repair ||
        (task == Task::Break && !view->reduction && !view->document.derivation)) {
        return isGadget ? Message()
                        : msg("lesson",
                              "Only a gadget can be repaired, and only a gadget or a reduced board "
                              "broken.");
    }
    return isGadget && task != Task::Break ? msg("lesson", "A gadget has no winner.") : Message();
}

Document documentOf(const LessonView& view, Budget& budget) {
    Document document =
        view.reduction ? documentOf(orRefuse(buildChain(*view.reduction, budget))) : view.document;
    document.annotations = view.document.annotations;
    return document;
}

std::string writeLessonWithBoards(const Lesson& lesson, Budget& budget) {
    Lesson built = lesson;
    for (LessonPage& page : built.pages) {
        for (std::optional<LessonView>* view : {&page.view, &page.answer}) {
            if (view->has_value() && view->value().reduction) {
                LessonView& shown = view->value();
                shown.document = documentOf(shown, budget);
                shown.reduction.reset();
            }
        }
    }
    const std::string text = writeLesson(built);
    return std::ssize(text) <= limits::fileBytes ? text : writeLesson(lesson);
}

int stepOf(const LessonView& view, const Chain& chain) {
    const std::vector<ChainStep> steps = chain.steps();
    for (int index = 0; index < countOf(steps); ++index) {
        const Step& step = chain[steps[index].link].stage.trace.step(steps[index].step);
        if (index + 1 == view.step) {
            return view.step;
        }
        if (step.gadget && !step.gadget->id.empty() && step.gadget->id == view.stepGadget) {
            return index + step.end.value - steps[index].step.value;
        }
    }
    return countOf(steps) + 1;
}

}  // namespace gadgetry
