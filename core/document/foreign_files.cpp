#include "core/document/foreign_files.hpp"

#include <algorithm>

#include "core/base/file.hpp"
#include "core/base/text.hpp"
#include "core/catalog.hpp"

namespace gadgetry {

namespace {

std::pair<const Game*, FileFormat> formatFor(const std::filesystem::path& path) {
    std::vector<std::string> known = {".gadgetry", ".json"};
    for (const Game* game : games()) {
        for (const FileFormat& format : game->formats()) {
            if (std::ranges::count(format.extensions, extensionOf(path)) > 0) {
                return {game, format};
            }
            known.insert(known.end(), format.extensions.begin(), format.extensions.end());
        }
    }
    refuse(msg("file", "The extension does not name a known kind of file. These do: %1")
               .arg(joined(known, " ")));
}

Document readAs(const Game& game, const FileFormat& format, std::string_view text, int index,
                Warnings& warnings) {
    if (!format.readRecord) {
        return {&game, orRefuse(format.read(text, index, warnings))};
    }
    const Record record = format.readRecord(text, index);
    if (record.fault) {
        warnings.push_back(
            {msg("file", "%1 The game is opened up to there.").arg(record.fault->cause),
             record.fault->where});
    }
    return documentOf(game, record);
}

}  // namespace

bool writes(const Game& owner, const Game& game) {
    // Graphs and formulas mean the same in every game, and cells do not.
    const BoardKind kind = game.descriptor().board;
    return &owner == &game || (owner.descriptor().board == kind &&
                               (kind == BoardKind::Graph || kind == BoardKind::Formula));
}

bool holdsRecords(const std::filesystem::path& path) {
    const Result<bool> holds =
        guarded([&] { return formatFor(path).second.readRecord != nullptr; });
    return holds && *holds;
}

Document readForeignFile(const std::filesystem::path& path, std::string_view text, int index,
                         Warnings& warnings) {
    const auto [game, format] = formatFor(path);
    return readAs(*game, format, text, index, warnings);
}

Result<Document> readPastedText(const std::string& text, Warnings& warnings) {
    return guarded([&] {
        if (trimmed(text).starts_with('{') && text.find("\"format\"") != std::string::npos) {
            return orRefuse(readDocument(text));
        }
        for (const Game* game : games()) {
            for (const FileFormat& format : game->formats()) {
                if (format.recognises && format.recognises(text)) {
                    return readAs(*game, format, text, 0, warnings);
                }
            }
        }
        refuse(msg("file", "The clipboard holds no document and no record of a game."));
    });
}

std::string writeForeignFile(const std::filesystem::path& path, const Document& document,
                             Warnings& warnings) {
    const auto [game, format] = formatFor(path);
    if (!writes(*game, *document.game) || (!format.write && !format.writeRecord)) {
        refuse(msg("file", "A position of the game “%1” cannot be written in this format.")
                   .arg(document.game->descriptor().name));
    }
    if (document.design) {
        warnings.push_back(
            {msg("file", "This format does not keep a gadget's ports and contract.")});
    }
    if (!format.writeRecord) {
        return orRefuse(format.write(document.board, warnings));
    }
    MoveNode end = document.moves.current();
    while (!document.moves[end].children.empty()) {
        end = document.moves[end].children.front();
    }
    const Line line = document.moves.lineTo(end);
    if (countOf(line) + 1 < document.moves.size()) {
        warnings.push_back(
            {msg("file", "This format keeps one line of play, and not the variations.")});
    }
    return format.writeRecord({document.board, line, document.title});
}

}  // namespace gadgetry
