#include "app/cli/files.hpp"

namespace gadgetry::cli {

Document load(const Arguments& arguments, Demand demand) {
    Warnings warnings;
    Result<Document> document = loadDocument(arguments.file, arguments.index, warnings, demand);
    Console::warn(warnings);
    return orRefuse(std::move(document));
}

void save(const Document& document, const std::string& path) {
    Warnings warnings;
    orRefuse(saveDocument(document, path, warnings));
    Console::warn(warnings);
}

}  // namespace gadgetry::cli
