#include <algorithm>
#include <cctype>
#include <set>

#include "core/base/text.hpp"
#include "core/games/hive/format/records.hpp"
#include "core/games/hive/format/sgf_tree.hpp"

// BoardSpace's records, whose nodes are mouse actions.
namespace gadgetry::hive {

namespace {

using SgfWords = std::span<const std::string_view>;

/// From a column letter and a row. Their rows run upwards, and north-west is (0, +1).
std::optional<Cell> cellOf(SgfWords words) {
    constexpr int farthestRow = 1000;
    const std::optional<std::int64_t> row = words.size() < 2 ? std::nullopt : integerOf(words[1]);
    if (!row || *row < -farthestRow || *row > farthestRow || words[0].size() != 1) {
        return std::nullopt;
    }
    return Cell{words[0].front() - 'a', -static_cast<int>(*row)};
}

bool isAmong(std::string_view verb, std::initializer_list<std::string_view> verbs) {
    return std::ranges::count(verbs, verb) > 0;
}

/// Where the reading of one line of play stands. A variation starts from a copy.
struct SgfLine {
    WrittenId last;
    /// A move that waits for Done. Its goal is as the file writes it.
    std::optional<WrittenMove> pending = {};
    /// Where each piece stands, by its name as the file writes it.
    std::map<std::string, Cell> cells = {};
    /// Where the first piece went.
    std::optional<Cell> origin = {};
    /// Where the piece in the player's fingers came from, if it was on the table.
    std::optional<Cell> lifted = {};
    /// The next Done confirms a resignation, a choice or talk of a draw, and is no pass.
    bool talked = false;
    bool isEditing = false;
};

class SgfReader {
public:
    explicit SgfReader(Warnings& warnings) : warnings_(warnings) {}

    void read(const SgfItem& item) {
        if (item.kind == SgfItem::Kind::Open) {
            constexpr std::size_t deepest = 500;
            if (branches_.size() == deepest) {
                refuse(
                    msg("input", "The nesting is deeper than the limit of %1 levels.").arg(deepest),
                    item.where);
            }
            branches_.push_back(line_);
        } else if (item.kind == SgfItem::Kind::Close) {
            line_ = branches_.back();
            branches_.pop_back();
        } else if (item.name == "p0" || item.name == "p1") {
            readPlayer(item.name == "p0" ? 0 : 1, item);
        } else {
            readProperty(item);
        }
    }

    Record record() {
        if (!isHive_) {
            refuse(notHive(), {1});
        }
        Record record = replay(game_, game_.start(bugs_), warnings_);
        record.tags = {{"GameType", NamedGame(record.start).gameType()},
                       {"White", names_[whitePlayer_]},
                       {"Black", names_[1 - whitePlayer_]}};
        record.tags.insert(record.tags.end(), tags_.begin(), tags_.end());
        record.title = titleOfTags(record.tags);
        return record;
    }

    static Message notHive() { return msg("hive", "This is no Hive record: it lacks GM[27]."); }

private:
    void readProperty(const SgfItem& item) {
        static const std::map<std::string, std::string> tagNames = {
            {"dt", "SgfDate"}, {"gn", "SgfGameName"}, {"re", "SgfResult"},
            {"ev", "Event"},   {"pc", "Site"},        {"ro", "Round"}};
        const std::string value = lowered(item.value);
        const std::vector<std::string_view> words = wordsOf(value);
        if (item.name == "gm") {
            isHive_ = trimmed(value) == "27";
        } else if (item.name == "su" && !words.empty()) {
            readVariant(words.front(), item.where);
        } else if ((item.name == "c" || item.name == "gc") && line_.pending) {
            line_.pending->comment += item.value + "\n";
        } else if (item.name == "c" || item.name == "gc") {
            game_.addComment(line_.last, item.value);
        } else if (const auto tag = tagNames.find(item.name);
                   tag != tagNames.end() && valueOfTag(tags_, tag->second).empty() &&
                   !words.empty()) {
            tags_.emplace_back(tag->second, trimmed(item.value));
        }
    }

    void readVariant(std::string_view variant, Location where) {
        const std::optional<std::vector<PieceKind>> bugs =
            variant == "hive" || variant.starts_with("hive-")
                ? readGameType("base+" + std::string(variant.substr(
                                             std::min<std::size_t>(variant.size(), 5))))
                : std::nullopt;
        if (!bugs) {
            refuse(msg("hive", "The variant “%1” is not supported.").arg(excerpt(variant)), where);
        }
        bugs_ = *bugs;
    }

    void readPlayer(int player, const SgfItem& item) {
        const std::string value = lowered(item.value);
        const std::vector<std::string_view> words = wordsOf(value);
        if (!words.empty() && words.front() == "id") {
            std::string name(trimmed(trimmed(item.value).substr(2)));
            std::erase(name, '"');
            names_[player] = name;
        } else if (words.size() > 1 && integerOf(words.front())) {
            act(player, words[1], std::span(words).subspan(2), item.where);
        }
    }

    void act(int player, std::string_view verb, SgfWords words, Location where) {
        if (isAmong(verb, {"dropb", "pdropb"})) {
            drop(player, words, {}, where);
        } else if (isAmong(verb, {"move", "pmove", "movedone", "pmovedone"}) && !words.empty()) {
            drop(player, words.subspan(1), words.front(), where);
        } else if (isAmong(verb, {"pick", "pickb"})) {
            line_.lifted = verb == "pickb" ? cellOf(words) : std::nullopt;
        } else if (isAmong(verb, {"pass", "passdone"})) {
            line_.pending = WrittenMove{line_.last, "pass", where};
        } else if (isAmong(verb, {"drop", "reset"})) {
            line_.pending.reset();
        } else if (isAmong(verb, {"edit", "start"})) {
            line_.isEditing = verb == "edit";
        } else if (verb != "done") {
            talk(player, verb, where);
        }
        if (isAmong(verb, {"done", "movedone", "pmovedone", "passdone"})) {
            commit(where);
        }
    }

    /// Actions that move no piece.
    void talk(int player, std::string_view verb, Location where) {
        constexpr std::size_t mostUnknown = 3;
        if (isAmong(verb, {"playwhite", "playblack"})) {
            whitePlayer_ = verb == "playwhite" ? player : 1 - player;
        } else if (verb == "swap") {
            whitePlayer_ = 1 - whitePlayer_;
        } else if (verb != "resign" && !verb.ends_with("draw") && !verb.ends_with("ontime")) {
            if (unknown_.size() < mostUnknown && unknown_.emplace(verb).second) {
                warnings_.push_back({msg("hive", "The action “%1” is not known, and was skipped.")
                                         .arg(excerpt(verb)),
                                     where});
            }
            return;
        }
        line_.talked = true;
        line_.pending.reset();
    }

    void commit(Location where) {
        const std::optional<WrittenMove> pending = std::exchange(line_.pending, std::nullopt);
        if (std::exchange(line_.talked, false) && !pending) {
            return;
        }
        WrittenMove move = pending.value_or(WrittenMove{line_.last, "pass", where});
        if (const std::optional<Cell> cell = move.goal) {
            line_.cells[move.text] = *cell;
            line_.origin = line_.origin.value_or(*cell);
            move.goal = *cell - *line_.origin;
        }
        const std::string comment = std::exchange(move.comment, {});
        line_.last = game_.add(move);
        game_.addComment(line_.last, comment);
    }

    /// The words are a piece, a column and a row. Old files leave out the piece's colour.
    void drop(int player, SgfWords words, std::string_view colour, Location where) {
        constexpr std::size_t longestName = 4;
        const std::optional<Cell> cell = words.empty() ? std::nullopt : cellOf(words.subspan(1));
        if (!cell || words[0].size() > longestName) {
            refuse(msg("hive", "A move needs a piece, a column letter and a row."), where);
        }
        if (line_.isEditing) {
            refuse(
                msg("hive", "Pieces are set up by hand here, and only played games can be read."),
                where);
        }
        std::string piece(words[0]);
        if (piece.size() < 2 || std::isdigit(static_cast<unsigned char>(piece[1])) != 0) {
            piece.insert(0, colour.empty() ? colourOf(piece, player) : std::string(colour));
        }
        line_.pending = WrittenMove{line_.last, piece, where, cell};
        if (standsAt(piece, cell)) {
            line_.pending.reset();
        }
    }

    bool standsAt(const std::string& piece, std::optional<Cell> cell) const {
        const auto known = line_.cells.find(piece);
        return known != line_.cells.end() && known->second == cell;
    }

    /// A thrown piece may be the opponent's, which only the hex that it was lifted from tells.
    std::string colourOf(const std::string& piece, int player) const {
        const std::string own = player == whitePlayer_ ? "w" : "b";
        const std::string other = player == whitePlayer_ ? "b" : "w";
        const bool isThrown =
            !standsAt(own + piece, line_.lifted) && standsAt(other + piece, line_.lifted);
        return isThrown ? other : own;
    }

    Warnings& warnings_;
    bool isHive_ = false;
    std::vector<PieceKind> bugs_;
    std::array<std::string, 2> names_;
    int whitePlayer_ = 0;
    Tags tags_;
    WrittenGame game_;
    SgfLine line_;
    /// The line as it stood at each open bracket.
    std::vector<SgfLine> branches_;
    std::set<std::string> unknown_;
};

}  // namespace

Record readSgf(std::string_view text, Reading reading, Warnings& warnings) {
    const SgfFile file = splitSgf(text, reading.index);
    if (file.games.empty()) {
        refuse(SgfReader::notHive(), {1});
    }
    const Surroundings rest = surroundingsOf(text, file.games, reading.index);
    SgfReader reader(warnings);
    for (const SgfItem& item : file.items) {
        reader.read(item);
    }
    Record record = reader.record();
    record.surroundings = rest;
    return record;
}

}  // namespace gadgetry::hive
