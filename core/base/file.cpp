#include "core/base/file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include "core/base/limits.hpp"
#include "core/base/machine.hpp"
#include "core/base/text.hpp"

namespace gadgetry {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

Error systemError(const Message& pattern, const fs::path& path) {
    return {pattern.arg(std::generic_category().message(errno)), {}, path.string()};
}

bool writeAll(const OpenFile& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

}  // namespace

Result<std::string> readFileBytes(const fs::path& path) {
    const Message unreadable = msg("file", "The file cannot be read: %1.");
    const OpenFile file(openStream(path, "rb"));
    if (!file) {
        return systemError(unreadable, path);
    }
    std::string text;
    std::array<char, 1 << 16> chunk{};
    while (std::feof(file.get()) == 0) {
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            return systemError(unreadable, path);
        }
        if (std::ssize(text) > limits::fileBytes) {
            return Error{msg("file", "The file is larger than the limit of %1 MB.")
                             .arg(limits::fileBytes >> 20),
                         {},
                         path.string()};
        }
    }
    return text;
}

Result<std::string> readTextFile(const fs::path& path) {
    Result<std::string> bytes = readFileBytes(path);
    if (!bytes) {
        return bytes;
    }
    Result<std::string> text = asUtf8Text(std::move(*bytes));
    if (!text) {
        return Error{text.error().cause, text.error().where, path.string()};
    }
    return text;
}

Status writeFile(const fs::path& path, std::string_view bytes) {
    const Message unwritable = msg("file", "The file cannot be written: %1.");
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        // A pipe or a device has no old content to protect, and must not be renamed over.
        const OpenFile stream(openStream(path, "wb"));
        return writeAll(stream, bytes) ? Status(Done{}) : systemError(unwritable, path);
    }
    if (fs::exists(old) && !mayWrite(path)) {
        return systemError(unwritable, path);
    }

    const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
    const fs::path draft =
        target.parent_path() / (".gadgetry-" + std::to_string(std::random_device()()));
    OpenFile file(openStream(draft, "wbx"));
    if (!file) {
        return systemError(unwritable, path);
    }
    if (fs::exists(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    std::error_code failure;
    if (!writeAll(file, bytes) || !syncToDisk(file.get())) {
        failure = {errno, std::generic_category()};
    }
    // Not every system renames a file that is open.
    file.reset();
    if (!failure) {
        fs::rename(draft, target, failure);
    }
    if (failure) {
        fs::remove(draft, ignored);
        return Error{unwritable.arg(failure.message()), {}, path.string()};
    }
    return Done{};
}

Status writeReadableFile(const fs::path& path, std::string_view text) {
    if (std::ssize(text) <= limits::fileBytes) {
        return writeFile(path, text);
    }
    return Error{
        msg("file",
            "The file would be larger than the limit of %1 MB, and could not be opened again.")
            .arg(limits::fileBytes >> 20),
        {},
        path.string()};
}

std::string extensionOf(const fs::path& path) {
    return lowered(path.extension().string());
}

}  // namespace gadgetry
