#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/hive/position.hpp"
#include "core/games/hive/records.hpp"

namespace gadgetry::hive {

namespace {

struct PgnGame {
    /// By their names in small letters.
    std::map<std::string, std::pair<std::string, Location>> tags;
    Line moves;
    std::vector<Location> places;
};

bool isResultWord(const std::string& word) {
    constexpr std::array words = {"whitewins", "blackwins", "draw",    "inprogress", "notstarted",
                                  "1-0",       "0-1",       "1/2-1/2", "*"};
    return std::ranges::count(words, lowered(word)) > 0;
}

class PgnScanner {
public:
    void scan(std::string_view line, Location where) {
        if (!inComment_ && line.starts_with('[')) {
            addTag(line, where);
            return;
        }
        const std::string text = withoutComments(line);
        const std::vector<std::string_view> words = wordsOf(text);
        // A line before the game that is no move is a title.
        if (words.empty() || (games_.back().tags.empty() && games_.back().moves.empty() &&
                              !words.front().starts_with("1."))) {
            return;
        }
        bool continues = false;
        for (std::string_view word : words) {
            const std::size_t digits = word.find_first_not_of("0123456789");
            if (digits > 0 && digits != std::string_view::npos && word[digits] == '.') {
                word.remove_prefix(std::min(word.size(), word.find_first_not_of('.', digits)));
                continues = false;
            }
            if (!word.empty() && !isResultWord(std::string(word))) {
                addWord(word, std::exchange(continues, true), where);
            }
        }
    }

    const std::vector<PgnGame>& games() const { return games_; }

private:
    void addWord(std::string_view word, bool continues, Location where) {
        PgnGame& game = games_.back();
        if (continues) {
            game.moves.back().append(" ").append(word);
        } else if (countOf(game.moves) <= mostPliesInRecord) {
            game.moves.emplace_back(word);
            game.places.push_back(where);
        }
    }

    std::string withoutComments(std::string_view line) {
        std::string text;
        for (const char letter : line) {
            inComment_ = inComment_ || letter == '{';
            text += inComment_ ? ' ' : letter;
            inComment_ = inComment_ && letter != '}';
        }
        return text;
    }

    void addTag(std::string_view line, Location where) {
        const std::size_t open = line.find('"');
        const std::size_t close = line.rfind('"');
        if (open == close) {
            refuse(msg("hive", "A tag is written [Name \"value\"]."), where);
        }
        const std::string name = lowered(trimmed(line.substr(1, open - 1)));
        if (!games_.back().moves.empty() || games_.back().tags.contains(name)) {
            games_.emplace_back();
        }
        games_.back().tags[name] = {std::string(line.substr(open + 1, close - open - 1)), where};
    }

    std::vector<PgnGame> games_ = std::vector<PgnGame>(1);
    bool inComment_ = false;
};

}  // namespace

Record readPgn(std::string_view text, int index) {
    PgnScanner scanner;
    for (LineReader lines(text); lines.next() && countOf(scanner.games()) <= index + 1;) {
        scanner.scan(trimmed(lines.line()), lines.where());
    }
    if (index >= countOf(scanner.games())) {
        refuseGameIndex(countOf(scanner.games()));
    }
    PgnGame game = scanner.games()[index];
    const auto [type, where] = game.tags["gametype"];
    const auto bugs = readGameType(type);
    if (!bugs) {
        refuse(msg("hive",
                   "A Hive game needs a tag such as [GameType \"Base+MLP\"], with Base and any of "
                   "M, L and P."),
               {std::max(1, where.line)});
    }
    Board start = startOfRecord(*bugs, game.moves);
    if (lowered(game.tags["repetition"].first) == "draws") {
        start.setSetting(repetitionDraws, 1);
    }
    Replay replay(start);
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        replay.add(replay.game().read(game.moves[ply]), game.moves[ply], game.places[ply]);
    }
    return replay.record(titleOfRecord(game.tags["white"].first, game.tags["black"].first));
}

std::string writePgn(const NamedGame& game, const std::string& title) {
    std::string text;
    const auto addTag = [&](const char* name, std::string value) {
        std::erase_if(
            value, [](char letter) { return letter == '"' || letter == '\n' || letter == '\r'; });
        text.append("[").append(name).append(" \"").append(value).append("\"]\n");
    };
    const std::string dash = " – ";
    const std::size_t split = title.find(dash);
    const bool players = split != std::string::npos;
    addTag("GameType", game.gameType());
    addTag("Date", "");
    addTag("Event", players ? "" : title);
    addTag("Site", "");
    addTag("Round", "");
    addTag("White", players ? title.substr(0, split) : "");
    addTag("Black", players ? title.substr(split + dash.size()) : "");
    addTag("Result", game.stateWord());
    if (game.start().setting(repetitionDraws) == 1) {
        addTag("Repetition", "Draws");
    }
    text += "\n";
    int ply = 0;
    for (const std::string& move : game.moveStrings()) {
        text.append(std::to_string(++ply)).append(". ").append(move).append("\n");
    }
    return game.outcome() == Outcome::Open ? text : text + "\n" + game.stateWord() + "\n";
}

}  // namespace gadgetry::hive
