#include <algorithm>
#include <array>

#include "core/base/text.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/hive/format/records.hpp"

namespace gadgetry::hive {

namespace {

/// A tag that is there keeps its place and its spelling.
void setTag(Tags& tags, const std::string& name, const std::string& value) {
    const auto found = std::ranges::find(
        tags, lowered(name), [](const Tags::value_type& tag) { return lowered(tag.first); });
    if (found == tags.end()) {
        tags.emplace_back(name, value);
    } else {
        found->second = value;
    }
}

/// The ones that other programs expect, for a game that came with none.
Tags tagsOfTitle(const std::string& title) {
    const std::string dash = " – ";
    const std::size_t split = title.find(dash);
    const bool players = split != std::string::npos;
    return {{"GameType", ""},
            {"Date", ""},
            {"Event", players ? "" : title},
            {"Site", ""},
            {"Round", ""},
            {"White", players ? title.substr(0, split) : ""},
            {"Black", players ? title.substr(split + dash.size()) : ""}};
}

bool endsTheGame(const std::string& result) {
    constexpr std::array words = {"whitewins", "blackwins", "draw", "1-0", "0-1", "1/2-1/2"};
    return std::ranges::count(words, lowered(result)) > 0;
}

/// A game can end by resignation, so a result stands unless the board has decided.
Tags tagsOf(const Record& record, const NamedGame& end) {
    Tags tags = record.tags.empty() ? tagsOfTitle(record.title) : record.tags;
    setTag(tags, "GameType", end.gameType());
    const std::string result = lowered(valueOfTag(tags, "Result"));
    if (end.outcome() != Outcome::Open || result.empty() || result == "notstarted") {
        setTag(tags, "Result", end.stateWord());
    }
    if (record.start.setting(repetitionDraws) == 1) {
        setTag(tags, "Repetition", "Draws");
    } else {
        std::erase_if(tags, [](const auto& tag) { return lowered(tag.first) == "repetition"; });
    }
    return tags;
}

std::string tagLine(const Tags::value_type& tag) {
    std::string line = "[" + tag.first + " \"";
    for (const char letter : tag.second) {
        line += letter == '"' || letter == '\\' ? "\\" : "";
        line += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return line + "\"]\n";
}

/// Braces cannot hold a closing one, but the rest of a line can.
std::string commentLines(const MoveTree& tree, MoveNode node) {
    const auto found = tree.comments().find(node);
    if (found == tree.comments().end()) {
        return {};
    }
    if (found->second.find('}') == std::string::npos) {
        return "{" + found->second + "}\n";
    }
    std::string text;
    for (LineReader lines(found->second); lines.next();) {
        text.append("; ").append(lines.line()).append("\n");
    }
    return text;
}

/// A move, then each variation in its place, and then what follows it. The stack is explicit, since
/// variations nest as deeply as a game is long.
std::string movesText(const MoveTree& tree, GameInTree& game) {
    const auto moveLines = [&](MoveNode node) {
        return std::to_string(tree[node].depth) + ". " + game.at(node).lastMoveString() + "\n" +
               commentLines(tree, node);
    };

    struct Step {
        enum class Kind : std::uint8_t { Continue, Open, Close };

        Kind kind;
        MoveNode node = {};
    };

    std::string text = commentLines(tree, MoveNode());
    for (std::vector<Step> steps = {{Step::Kind::Continue}}; !steps.empty();) {
        const Step step = steps.back();
        steps.pop_back();
        const std::vector<MoveNode>& next = tree[step.node].children;
        if (step.kind == Step::Kind::Close) {
            text += ")\n";
        } else if (step.kind == Step::Kind::Open) {
            text += "(" + moveLines(step.node);
            steps.insert(steps.end(), {{Step::Kind::Close}, {Step::Kind::Continue, step.node}});
        } else if (!next.empty()) {
            text += moveLines(next.front());
            steps.push_back({Step::Kind::Continue, next.front()});
            for (std::size_t index = next.size() - 1; index > 0; --index) {
                steps.push_back({Step::Kind::Open, next[index]});
            }
        }
    }
    return text;
}

}  // namespace

std::string writePgn(const Record& record) {
    GameInTree game(record);
    const Tags tags = tagsOf(record, game.at(record.moves.endFrom(MoveNode())));
    std::string text;
    for (const auto& tag : tags) {
        text += tagLine(tag);
    }
    text += "\n" + movesText(record.moves, game);
    const std::string result = valueOfTag(tags, "Result");
    if (endsTheGame(result)) {
        return text + "\n" + result + "\n";
    }
    // Without a move, only the sign for an open game parts its tags from those of the next game.
    return record.moves.size() == 1 ? text + "*\n" : text;
}

}  // namespace gadgetry::hive
