#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/base/result.hpp"

namespace gadgetry {

/// Writers build this. Readers see only JsonView.
using Json = nlohmann::ordered_json;

/// A typed look at one value of a JSON text. Asking for the wrong type refuses the input with
/// the value's line and path, so call it inside `guarded`.
class JsonView {
public:
    static JsonView parse(std::string text);

    bool isText() const;
    bool isList() const;
    std::string text() const;
    bool boolean() const;
    int integer(int least, int most) const;
    double number(double least, double most) const;

    /// A string, or a whole number that someone wrote where a name belongs.
    std::string name() const;

    /// The position of the text among `words`, ignoring case.
    int choice(const std::vector<std::string_view>& words) const;

    std::vector<JsonView> list() const;
    std::vector<JsonView> list(int least, int most) const;
    std::vector<std::string> names() const;
    /// An object's keys, each with its value.
    std::vector<std::pair<std::string, JsonView>> members() const;

    JsonView at(std::string_view key) const;
    /// Nothing if the key is absent or null.
    std::optional<JsonView> find(std::string_view key) const;
    /// The list under `key`, empty if the key is absent.
    std::vector<JsonView> listAt(std::string_view key) const;

    [[noreturn]] void reject(const Message& cause) const;

private:
    struct Source;
    JsonView(std::shared_ptr<const Source> source, const nlohmann::json* value);

    std::shared_ptr<const Source> source_;
    const nlohmann::json* value_;
};

/// Indented, with each short list or object on one line, so that a maze's rows read as a maze.
std::string formatJson(const Json& value);
std::string compactJson(const Json& value);

/// Leaves the file alone if the value is too large to be read back.
Status writeJsonFile(const std::filesystem::path& path, const Json& value);

}  // namespace gadgetry
