#include "app/cli/files.hpp"

namespace gadgetry::cli {

Document load(const Arguments& arguments) {
    Warnings warnings;
    Result<Document> document = loadDocument(arguments.file, arguments.index, warnings);
    Console::warn(warnings);
    return orRefuse(std::move(document));
}

Document loadPlayable(const Arguments& arguments) {
    Document document = load(arguments);
    if (const Status valid = document.game->requireValid(document.board); !valid) {
        throw Refusal({valid.error().cause, {}, arguments.file});
    }
    return document;
}

void save(const Document& document, const std::string& path) {
    Warnings warnings;
    orRefuse(saveDocument(document, path, warnings));
    Console::warn(warnings);
}

}  // namespace gadgetry::cli
