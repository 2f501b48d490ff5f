#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/games/hive/format/pgn_tokens.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/hive/format/records.hpp"

namespace gadgetry::hive {

namespace {

/// Reads on to the end of a game: its result, or else the next game's first tag.
std::size_t skipGame(PgnLexer& lexer) {
    using enum PgnToken::Kind;
    std::set<std::string> tags;
    bool hasMoves = false;
    for (int depth = 0;;) {
        const PgnLexer before = lexer;
        const PgnToken token = lexer.next();
        if (token.kind == End ||
            (token.kind == Tag && (hasMoves || !tags.insert(lowered(token.text)).second))) {
            lexer = before;
            return lexer.offset();
        }
        depth += token.kind == Open ? 1 : 0;
        depth -= token.kind == Close ? 1 : 0;
        hasMoves = hasMoves || token.kind == Word;
        if (const std::size_t end = lexer.offset();
            token.kind == Outcome && depth <= 0 && !lexer.isAtNumber()) {
            return end;
        }
    }
}

class PgnGameReader {
public:
    void read(PgnLexer lexer, std::size_t end) {
        while (lexer.offset() < end) {
            take(lexer.next());
        }
        endMove();
        if (!resumes_.empty()) {
            refuse(msg("hive", "This variation is never closed."), resumes_.back().second);
        }
    }

    const Tags& tags() const { return tags_; }

    const WrittenGame& game() const { return game_; }

private:
    void take(const PgnToken& token) {
        using enum PgnToken::Kind;
        if (token.kind != Word || (begun_ && token.where.line != begun_->where.line)) {
            endMove();
        }
        if (token.kind == Tag) {
            tags_.emplace_back(token.text, token.value);
        } else if (token.kind == Word) {
            addWord(token);
        } else if (token.kind == Comment) {
            addComment(token.text);
        } else if (token.kind == Open) {
            resumes_.emplace_back(last_, token.where);
            last_ = game_[last_].parent;
            preface_.emplace();
        } else if (token.kind == Close) {
            closeVariation(token.where);
        } else if (token.kind == Outcome && resumes_.empty() && token.text != "*" &&
                   valueOfTag(tags_, "Result").empty()) {
            tags_.emplace_back("Result", token.text);
        }
    }

    /// A move has two words, but for a pass and the first of a game.
    void addWord(const PgnToken& token) {
        if (begun_) {
            begun_->text.append(" ").append(token.text);
            endMove();
        } else if (token.text != ".") {
            begun_ = WrittenMove{last_, std::string(token.text), token.where};
            if (last_ == WrittenId() || lowered(token.text) == "pass") {
                endMove();
            }
        }
    }

    void endMove() {
        if (begun_) {
            last_ = game_.add(*begun_);
            game_.addComment(last_, preface_.value_or(""));
            begun_.reset();
            preface_.reset();
        }
    }

    void addComment(std::string_view text) {
        if (preface_) {
            preface_->append(text).append("\n");
        } else {
            game_.addComment(last_, text);
        }
    }

    void closeVariation(Location where) {
        if (resumes_.empty()) {
            refuse(msg("hive", "This bracket closes no variation."), where);
        }
        last_ = resumes_.back().first;
        resumes_.pop_back();
        game_.addComment(last_, preface_.value_or(""));
        preface_.reset();
    }

    Tags tags_;
    WrittenGame game_;
    WrittenId last_;
    /// A move that still lacks its second word.
    std::optional<WrittenMove> begun_;
    /// What is said before the first move of a variation. It goes with that move.
    std::optional<std::string> preface_;
    /// For each open variation, the move that it stands in for, and its bracket.
    std::vector<std::pair<WrittenId, Location>> resumes_;
};

}  // namespace

Record readPgn(std::string_view text, Reading reading, Warnings& warnings) {
    std::vector<TextRange> games;
    PgnLexer lexer(text);
    PgnLexer wanted = lexer;
    for (lexer.skipToTag(); lexer.isAtTag(); lexer.skipToTag()) {
        wanted = countOf(games) == reading.index ? lexer : wanted;
        const std::size_t begin = lexer.offset();
        games.push_back({begin, skipGame(lexer)});
    }
    const Message noType = msg("hive",
                               "A Hive game needs a tag such as [GameType \"Base+MLP\"], with Base "
                               "and any of M, L and P.");
    if (games.empty()) {
        refuse(noType, {1});
    }
    const Surroundings rest = surroundingsOf(text, games, reading.index);
    PgnGameReader reader;
    reader.read(wanted, games[reading.index].end);
    const auto bugs = readGameType(valueOfTag(reader.tags(), "GameType"));
    if (!bugs) {
        refuse(noType, wanted.next().where);
    }
    Board start = reader.game().start(*bugs);
    if (lowered(valueOfTag(reader.tags(), "Repetition")) == "draws") {
        start.setSetting(repetitionDraws, 1);
    }
    Record record = replay(reader.game(), start, warnings);
    record.title = titleOfTags(reader.tags());
    record.tags = reader.tags();
    record.surroundings = rest;
    return record;
}

}  // namespace gadgetry::hive
