#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "core/document/chain_json.hpp"
#include "core/document/element_text.hpp"
#include "core/graph/graph_json.hpp"

namespace gadgetry {
namespace {

bool isSmallEnoughToSave(const Chain& chain) {
    int steps = 0;
    std::int64_t runs = 0;
    for (const ChainLink& link : chain.links) {
        steps += countOf(link.stage.trace.steps());
        for (const Origin& origin : link.stage.trace.origins()) {
            // An origin takes about as much room as ten runs.
            runs += 10 + std::ssize(origin.runs);
        }
    }
    return steps <= mostStepsSaved && runs <= mostRunsSaved;
}

/// A piece, a node or an edge is saved as it ends up, and appears in the step that last wrote it.
std::vector<std::vector<ElementId>> elementsByStep(const Trace& trace) {
    std::map<ElementId, std::size_t> lastWriter;
    for (std::size_t step = 0; step < trace.steps().size(); ++step) {
        for (const ElementId element : trace.steps()[step].patch.changedElements()) {
            lastWriter[element] = step;
        }
    }
    std::vector<std::vector<ElementId>> elements(trace.steps().size());
    for (const auto& [element, step] : lastWriter) {
        elements[step].push_back(element);
    }
    return elements;
}

/// Runs of one kind of ground after another.
Json groundJson(const Patch& patch) {
    const std::vector<std::pair<Run, GroundKind>> laid = patch.groundLaid();
    std::map<ElementId, GroundKind> single;
    std::vector<std::pair<GroundKind, std::vector<Run>>> layers;
    const auto lay = [&layers](Run run, GroundKind kind) {
        if (layers.empty() || layers.back().first != kind) {
            layers.push_back({kind, {}});
        }
        layers.back().second.push_back(run);
    };
    // Stamps write cell by cell, and their cells are gathered by kind.
    const bool isStamp =
        std::ranges::all_of(laid, [](const auto& one) { return one.first.count == 1; });
    for (const auto& [run, kind] : laid) {
        if (isStamp) {
            single[run.first] = kind;
        } else {
            lay(run, kind);
        }
    }
    std::multimap<GroundKind, ElementId> byKind;
    for (const auto& [cell, kind] : single) {
        byKind.emplace(kind, cell);
    }
    for (const auto& [kind, cell] : byKind) {
        lay({cell}, kind);
    }
    Json all = Json::array();
    for (const auto& [kind, runs] : layers) {
        all.push_back(Json::array({kind.value, runsText(runs)}));
    }
    return all;
}

Json connectionJson(const Connection& connection) {
    return {{"course", pointsText(connection.course)},
            {"colour", connection.tint.value},
            {"label", connection.label},
            {"negated", connection.isNegated},
            {"directed", connection.isDirected}};
}

class ChainWriter {
public:
    Json write(const Chain& chain, const Board& position) {
        Json stages = Json::array();
        for (std::size_t index = 1; index < chain.links.size(); ++index) {
            const ChainLink& link = chain.links[index];
            Json stage = {{"game", link.game->descriptor().id}, {"name", textJson(link.name)}};
            if (index + 1 < chain.links.size() || link.stage.board != position) {
                link.game->write(link.stage.board, stage["position"] = Json::object());
            }
            if (link.stage.board.kind() != link.game->descriptor().board) {
                writeGraph(link.stage.board, {}, stage["drawing"]);
            }
            writeRemarks(link.stage, stage);
            stage["steps"] = stepsJson(link.stage.trace);
            stages.push_back(std::move(stage));
        }
        return {{"phrases", std::move(phrases_)}, {"stages", std::move(stages)}};
    }

private:
    /// Users' text is a string. Ours is the number of a phrase, and then its arguments.
    Json textJson(const Message& message) {
        if (message.context() == nullptr) {
            return message.pattern();
        }
        const auto [entry, added] = phraseNumbers_.try_emplace(
            {message.context(), message.pattern()}, countOf(phraseNumbers_));
        if (added) {
            phrases_.push_back(Json::array({message.context(), message.pattern()}));
        }
        Json text = Json::array({entry->second});
        for (const Message& argument : message.arguments()) {
            text.push_back(textJson(argument));
        }
        return text;
    }

    void writeRemarks(const Stage& stage, Json& object) {
        object["notice"] = textJson(stage.notice);
        object["flaw"] = textJson(stage.flaw);
        if (stage.subject) {
            object["subject"] = pointsText({stage.subject->low, stage.subject->high});
        }
        for (const TurnSpan& span : stage.ruler) {
            object["turns"].push_back(Json::array({textJson(span.label), textJson(span.help),
                                                   span.turns, span.tint.value, span.free}));
        }
        for (const Weight& weight : stage.weights) {
            object["weights"].push_back(
                Json::array({weight.label, textJson(weight.meaning), weight.count, weight.cells}));
        }
    }

    Json stepJson(const Step& step) {
        Json object = {{"title", textJson(step.title)},
                       {"caption", textJson(step.caption)},
                       {"for", elementsText(step.sources)}};
        if (step.parent) {
            object["in"] = step.parent->value;
        }
        if (const std::optional<GadgetMark>& mark = step.gadget) {
            object["gadget"] =
                Json::array({mark->label, mark->tint.value, mark->id,
                             schematicRoleWords()[static_cast<std::size_t>(mark->role)]});
        }
        if (step.area) {
            object["area"] = pointsText({step.area->low, step.area->high});
        }
        for (const std::vector<Message>& row : step.table) {
            Json cells = Json::array();
            for (const Message& cell : row) {
                cells.push_back(textJson(cell));
            }
            object["table"].push_back(std::move(cells));
        }
        if (Json ground = groundJson(step.patch); !ground.empty()) {
            object["ground"] = std::move(ground);
        }
        return object;
    }

    Json stepsJson(const Trace& trace) {
        const std::vector<std::vector<ElementId>> elements = elementsByStep(trace);
        Json steps = Json::array();
        for (const Step& step : trace.steps()) {
            Json object = stepJson(step);
            object["adds"] = elementsText(elements[steps.size()]);
            steps.push_back(std::move(object));
        }
        for (const Origin& origin : trace.origins()) {
            Json entry = Json::array({textJson(origin.role), elementsText(origin.sources),
                                      runsText(origin.runs), origin.claims});
            for (const Connection& connection : origin.connections) {
                entry.push_back(connectionJson(connection));
            }
            steps[static_cast<std::size_t>(origin.step.value)]["roles"].push_back(std::move(entry));
        }
        return steps;
    }

    Json phrases_ = Json::array();
    std::map<std::pair<std::string_view, std::string_view>, int> phraseNumbers_;
};

}  // namespace

std::optional<Json> chainJson(const Chain& chain, const Board& position) {
    if (!isSmallEnoughToSave(chain)) {
        return std::nullopt;
    }
    return std::make_optional(ChainWriter().write(chain, position));
}

}  // namespace gadgetry
