#include "core/games/hive/format/written_game.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/hive/format/position.hpp"

namespace gadgetry::hive {

namespace {

Board standardStartOf(const Record& record) {
    std::vector<PieceKind> bugs = {mosquito, ladybug, pillbug};
    std::erase_if(bugs, [&](PieceKind bug) { return !record.start.setting(handKey({bug})); });
    Board standard = newGame(bugs);
    for (const char* option : {queenMayOpen, repetitionDraws}) {
        standard.setSetting(option, record.start.setting(option));
    }
    if (standard != record.start) {
        refuse(msg("hive",
                   "This format holds only a standard game from the empty table. Save any other "
                   "position as a Gadgetry document."));
    }
    return standard;
}

Result<HiveMove> judge(const NamedGame& game, const WrittenMove& move) {
    return move.goal ? game.moveTo(move.text, *move.goal) : game.read(move.text);
}

class Replayer {
public:
    Replayer(const Board& start, Warnings& warnings)
        : record_{start}, game_(record_), warnings_(warnings) {}

    Record run(const WrittenGame& written) {
        std::vector<std::optional<MoveNode>> nodes = {MoveNode()};
        record_.moves.addComment(MoveNode(), written[WrittenId()].comment);
        WrittenId mainLine;
        for (WrittenId id(1); id.value < countOf(written.moves()); ++id.value) {
            const std::optional<MoveNode> parent = nodes[written[id].parent.value];
            const std::optional<MoveNode> node = parent ? play(*parent, written[id]) : std::nullopt;
            nodes.push_back(node);
            if (written[id].parent == mainLine) {
                mainLine = id;
                record_.moves.select(node.value_or(record_.moves.current()));
            }
        }
        return record_;
    }

private:
    std::optional<MoveNode> play(MoveNode parent, const WrittenMove& written) {
        const bool isPass = lowered(written.text) == "pass";
        // A finished game may end in one more press of BoardSpace's button Done.
        if (isPass && game_.at(parent).outcome() != Outcome::Open) {
            record_.moves.addComment(parent, written.comment);
            return parent;
        }
        Result<HiveMove> move = judge(game_.at(parent), written);
        if (const Result<HiveMove> pass = move ? Error() : game_.at(parent).read("pass")) {
            parent = record_.moves.add(parent, textOf(*pass));
            warn(msg("hive", "Ply %1 is a forced pass that the record leaves out.")
                     .arg(record_.moves[parent].depth),
                 written.where);
            move = judge(game_.at(parent), written);
        }
        if (!move) {
            noteIllegal(record_.moves[parent].depth + 1, written, move.error().cause);
            return std::nullopt;
        }
        const MoveNode node = record_.moves.add(parent, textOf(*move));
        record_.moves.addComment(node, written.comment);
        return node;
    }

    void noteIllegal(int ply, const WrittenMove& written, const Message& rule) {
        const Message fault = msg("hive", "Ply %1, “%2”, is illegal. %3")
                                  .arg(ply)
                                  .arg(excerpt(written.text))
                                  .arg(rule);
        if (!record_.illegalMove) {
            record_.illegalMove = {ply, {fault, written.where}};
        }
    }

    void warn(const Message& text, Location where) {
        constexpr std::size_t mostWarnings = 5;
        if (warnings_.size() < mostWarnings) {
            warnings_.push_back({text, where});
        }
    }

    Record record_;
    GameInTree game_;
    Warnings& warnings_;
};

}  // namespace

WrittenId WrittenGame::add(WrittenMove move) {
    if (countOf(moves_) > mostPliesInRecord) {
        refuse(
            msg("hive", "The record has more than the limit of %1 plies.").arg(mostPliesInRecord),
            move.where);
    }
    move.ply = (*this)[move.parent].ply + 1;
    moves_.push_back(std::move(move));
    return WrittenId(countOf(moves_) - 1);
}

void WrittenGame::addComment(WrittenId id, std::string_view text) {
    std::string& comment = moves_[id.value].comment;
    for (LineReader lines(text); lines.next();) {
        comment.append(comment.empty() ? "" : "\n").append(lines.line());
    }
}

Board WrittenGame::start(const std::vector<PieceKind>& bugs) const {
    Board board = newGame(bugs);
    for (const WrittenMove& move : moves_) {
        if (move.ply <= 2 && lowered(move.text.substr(0, 2)).find('q') != std::string::npos) {
            board.setSetting(queenMayOpen, 1);
        }
    }
    return board;
}

Record replay(const WrittenGame& written, const Board& start, Warnings& warnings) {
    return Replayer(start, warnings).run(written);
}

GameInTree::GameInTree(const Record& record)
    : tree_(record.moves), game_(standardStartOf(record)) {}

const NamedGame& GameInTree::at(MoveNode node) {
    std::vector<MoveNode> down;
    while (node != node_) {
        if (tree_[node_].depth >= tree_[node].depth) {
            game_.undo();
            node_ = tree_[node_].parent;
        } else {
            down.push_back(std::exchange(node, tree_[node].parent));
        }
    }
    for (; !down.empty(); down.pop_back()) {
        const std::string& text = tree_[down.back()].move;
        const std::optional<HiveMove> move = readMove(text);
        if (!move || !game_.judged(*move)) {
            refuse(
                msg("hive", "Ply %1, “%2”, is illegal.").arg(game_.plies() + 1).arg(excerpt(text)));
        }
        game_.play(*move);
        node_ = down.back();
    }
    return game_;
}

std::string valueOfTag(const Tags& tags, std::string_view name) {
    const auto found = std::ranges::find(
        tags, lowered(name), [](const Tags::value_type& tag) { return lowered(tag.first); });
    return found == tags.end() ? "" : found->second;
}

std::string titleOfTags(const Tags& tags) {
    const std::string whiteName = valueOfTag(tags, "White");
    const std::string blackName = valueOfTag(tags, "Black");
    return whiteName.empty() || blackName.empty() ? valueOfTag(tags, "Event")
                                                  : whiteName + " – " + blackName;
}

Surroundings surroundingsOf(std::string_view text, const std::vector<TextRange>& games, int index) {
    if (index >= countOf(games)) {
        refuse(msg("hive", "The file has no game of that index. Games in it: %1, counted from 0.")
                   .arg(countOf(games)));
    }
    return {.before = std::string(text.substr(0, games[index].begin)),
            .after = std::string(text.substr(games[index].end)),
            .otherGames = countOf(games) - 1};
}

}  // namespace gadgetry::hive
