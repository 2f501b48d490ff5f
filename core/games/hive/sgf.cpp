#include <algorithm>
#include <cctype>

#include "core/base/text.hpp"
#include "core/games/hive/records.hpp"

namespace gadgetry::hive {

namespace {

// BoardSpace's records, whose nodes are mouse actions.

struct SgfProperty {
    std::string name;
    std::string value;
    Location where;
};

/// The properties of one game tree, in order.
std::vector<SgfProperty> propertiesOf(std::string_view text, int index) {
    std::vector<SgfProperty> properties;
    std::string name;
    int games = 0;
    int line = 1;
    const auto countLine = [&](std::size_t at) {
        line +=
            text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")) ? 1 : 0;
    };
    for (std::size_t at = 0; at < text.size() && games <= index + 1; ++at) {
        countLine(at);
        if (text[at] != '[') {
            const bool named =
                std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '-';
            if (named && name.size() < 8) {
                name += text[at];
            } else {
                name.clear();
            }
            continue;
        }
        SgfProperty property{lowered(std::exchange(name, {})), {}, {line}};
        for (++at; at < text.size() && text[at] != ']'; ++at) {
            at += text[at] == '\\' && at + 1 < text.size() ? 1 : 0;
            countLine(at);
            property.value += text[at];
        }
        games += property.name == "gm" ? 1 : 0;
        if (games == index + 1) {
            properties.push_back(std::move(property));
        }
    }
    if (games > 0 && properties.empty()) {
        refuseGameIndex(games);
    }
    if (properties.empty() || trimmed(properties.front().value) != "27") {
        refuse(msg("hive", "This is no Hive record: it lacks GM[27]."), {1});
    }
    return properties;
}

/// A piece that a player put down, or with no piece a pass.
struct SgfMove {
    std::string piece;
    Cell cell;
    Location where;
};

/// From a column letter and a row. Their rows run upwards, and north-west is (0, +1).
std::optional<Cell> cellOf(std::span<const std::string_view> words) {
    constexpr int farthestRow = 1000;
    const std::optional<std::int64_t> row = words.size() < 2 ? std::nullopt : integerOf(words[1]);
    if (!row || *row < -farthestRow || *row > farthestRow || words[0].size() != 1) {
        return std::nullopt;
    }
    return Cell{words[0].front() - 'a', -static_cast<int>(*row)};
}

class SgfReader {
public:
    void read(const SgfProperty& property) {
        const std::string value = lowered(property.value);
        std::vector<std::string_view> words = wordsOf(value);
        if (property.name == "su" && !words.empty()) {
            readVariant(words.front(), property.where);
        }
        if ((property.name != "p0" && property.name != "p1") || words.empty()) {
            return;
        }
        const int player = property.name == "p0" ? 0 : 1;
        if (words.front() == "id") {
            std::string name(trimmed(trimmed(property.value).substr(2)));
            std::erase(name, '"');
            names_[player] = name;
        } else if (integerOf(words.front()) && words.size() > 1) {
            words.erase(words.begin());
            act(player, words, property.where);
        }
    }

    Record record() const {
        Line pieces(moves_.size());
        std::ranges::transform(moves_, pieces.begin(), &SgfMove::piece);
        Replay replay(startOfRecord(bugs_, pieces));
        for (const SgfMove& move : moves_) {
            const NamedGame& game = replay.game();
            // A finished game may end in one more press of Done.
            if (move.piece.empty() && game.outcome() == Outcome::Open) {
                replay.add(game.read("pass"), "pass", move.where);
            } else if (!move.piece.empty()) {
                replay.add(game.moveTo(move.piece, move.cell - moves_.front().cell), move.piece,
                           move.where);
            }
        }
        return replay.record(titleOfRecord(names_[0], names_[1]));
    }

private:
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

    void act(int player, const std::vector<std::string_view>& words, Location where) {
        const std::string_view action = words.front();
        if (action == "dropb" || action == "pdropb") {
            drop(player, std::span(words).subspan(1), {}, where);
        } else if ((action == "move" || action == "pmove" || action == "movedone") &&
                   words.size() > 1) {
            drop(player, std::span(words).subspan(2), words[1], where);
        } else if (action == "pick" || action == "pickb") {
            lifted_ = action == "pickb" ? cellOf(std::span(words).subspan(1)) : std::nullopt;
        } else if (action == "pass") {
            pending_ = SgfMove{{}, {}, where};
        } else if (action == "resign" || action.ends_with("draw")) {
            talked_ = true;
            pending_.reset();
        }
        if (action == "done" || action == "movedone") {
            commit(where);
        }
    }

    void commit(Location where) {
        if (pending_ || !talked_) {
            moves_.push_back(pending_.value_or(SgfMove{{}, {}, where}));
        }
        if (pending_ && !pending_->piece.empty()) {
            cells_[pending_->piece] = pending_->cell;
        }
        pending_.reset();
        talked_ = false;
    }

    /// The words are a piece, a column and a row. Old files leave out the piece's colour.
    void drop(int player, std::span<const std::string_view> words, std::string_view colour,
              Location where) {
        const std::optional<Cell> cell = words.empty() ? std::nullopt : cellOf(words.subspan(1));
        if (!cell) {
            refuse(msg("hive", "A move needs a piece, a column letter and a row."), where);
        }
        std::string piece(words[0]);
        if (piece.size() < 2 || std::isdigit(static_cast<unsigned char>(piece[1])) != 0) {
            piece.insert(0, colour.empty() ? colourOf(piece, player) : std::string(colour));
        }
        pending_ = SgfMove{piece, *cell, where};
        if (const auto known = cells_.find(piece);
            known != cells_.end() && known->second == pending_->cell) {
            pending_.reset();
        }
    }

    std::string colourOf(const std::string& piece, int player) const;

    std::vector<PieceKind> bugs_;
    std::array<std::string, 2> names_;
    std::vector<SgfMove> moves_;
    std::optional<SgfMove> pending_;
    /// Where each piece stands, by its name as the file writes it.
    std::map<std::string, Cell> cells_;
    /// Where the piece in the player's fingers came from, if it was on the table.
    std::optional<Cell> lifted_;
    /// The next Done confirms a resignation or talk of a draw, and is no pass.
    bool talked_ = false;
};

/// A thrown piece may be the opponent's, which only the hex that it was lifted from tells.
std::string SgfReader::colourOf(const std::string& piece, int player) const {
    std::string other = player == 0 ? "b" : "w";
    const auto standing = cells_.find(other + piece);
    const auto own = cells_.find((player == 0 ? "w" : "b") + piece);
    const bool ownIsThere = own != cells_.end() && own->second == lifted_;
    if (!ownIsThere && standing != cells_.end() && standing->second == lifted_) {
        return other;
    }
    return player == 0 ? "w" : "b";
}

}  // namespace

Record readSgf(std::string_view text, int index) {
    SgfReader reader;
    for (const SgfProperty& property : propertiesOf(text, index)) {
        reader.read(property);
    }
    return reader.record();
}

}  // namespace gadgetry::hive
