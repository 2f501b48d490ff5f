#include "core/teaching/lesson.hpp"

#include <algorithm>
#include <set>

namespace gadgetry {

void assignIds(Lesson& lesson) {
    if (lesson.id.empty()) {
        lesson.id = std::to_string(digestOf(lesson.title));
    }
    PageId last;
    for (const LessonPage& page : lesson.pages) {
        last = std::max(last, page.id);
    }
    std::set<PageId> taken = {PageId()};
    for (LessonPage& page : lesson.pages) {
        if (!taken.insert(page.id).second) {
            page.id = PageId(++last.value);
        }
    }
}

/// FNV-1a, since the standard library's hash differs from one library to the next.
std::uint64_t digestOf(std::string_view text) {
    std::uint64_t digest = 0xcbf29ce484222325;
    for (const char byte : text) {
        digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return digest;
}

std::string asMarkdown(std::string_view plain) {
    constexpr std::string_view alwaysSpecial = "\\`*_[]<>&$|~#";
    constexpr std::string_view specialAtStart = "-+=.)";
    std::string markdown;
    // Only blanks and digits have come so far in this line, so a list could begin.
    bool isAtStart = true;
    for (std::size_t index = 0; index < plain.size(); ++index) {
        const char letter = plain[index];
        const bool beginsLine = index == 0 || plain[index - 1] == '\n';
        if (letter == '\n' && !beginsLine && index + 1 < plain.size() && plain[index + 1] != '\n') {
            markdown += "  ";
        }
        if (beginsLine && (letter == ' ' || letter == '\t')) {
            // An indented line would be code.
            markdown += "\u00a0";
        } else if (alwaysSpecial.find(letter) != std::string_view::npos ||
                   (isAtStart && specialAtStart.find(letter) != std::string_view::npos)) {
            markdown += {'\\', letter};
        } else {
            markdown += letter;
        }
        isAtStart = letter == '\n' || (isAtStart && letter >= '0' && letter <= '9');
    }
    return markdown;
}

Message whyNotAskable(Task task, const std::optional<LessonView>& view) {
    if (task == Task::None || isQuestion(task)) {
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

Message promptOf(const LessonPage& page) {
    if (page.task == Task::WinningMove && page.within) {
        return *page.within == 1
                   ? msg("lesson", "Win with one move")
                   : msg("lesson", "Find the first move of a win in %1").arg(*page.within);
    }
    const std::array prompts = {msg("lesson", "No task"),
                                msg("lesson", "Predict the answer"),
                                msg("lesson", "Find a winning move"),
                                msg("lesson", "Play it and win"),
                                msg("lesson", "Repair the gadget"),
                                msg("lesson", "Break it"),
                                msg("lesson", "Choose one answer"),
                                msg("lesson", "Give a number"),
                                msg("lesson", "Answer in writing")};
    return prompts[static_cast<std::size_t>(page.task)];
}

Document documentOf(const LessonView& view, Budget& budget) {
    Document document =
        view.reduction ? documentOf(orRefuse(buildChain(*view.reduction, budget))) : view.document;
    document.annotations = view.document.annotations;
    return document;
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
