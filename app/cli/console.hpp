#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::cli {

enum class Exit : std::uint8_t {
    Answered = 0,
    Failed = 1,
    BadInput = 2,
    LimitReached = 3,
    QbfTrue = 10,
    QbfFalse = 20
};

/// As scripts read them.
std::string statusId(CheckStatus status);
std::string evidenceId(Evidence evidence);

/// A command's answer: lines for people or, with --json, one object for scripts.
class Console {
public:
    explicit Console(bool json);
    ~Console();

    void field(const char* key, const std::string& value);
    void count(const char* key, std::int64_t value);
    void number(const char* key, double value);
    void flag(const char* key, bool value);
    void moves(const char* key, const Line& value);
    /// `text` is JSON, and is embedded as such.
    void document(const char* key, const std::string& text);
    /// Appends an object of strings to the list under `key`.
    void entry(const char* key, const std::vector<std::pair<std::string, std::string>>& fields);

    /// Appends what another console has gathered.
    void entry(const char* key, const Console& object);

    /// Printed only without --json.
    void say(const std::string& line) const;
    /// For an answer that more work follows.
    static void flush();
    /// To standard error, with or without --json.
    static void warn(const Warnings& warnings);
    void fail(const Error& error);
    /// The command goes on with the record up to there, but must not end as if all were well.
    void noteIllegalPly(int ply);

    bool sawIllegalPly() const { return sawIllegalPly_; }

    bool printsJson() const { return json_; }

    /// False, after saying so, if some of the output could not be written.
    bool finish() const;

private:
    bool json_;
    bool sawIllegalPly_ = false;
    std::unique_ptr<Json> object_;
};

}  // namespace gadgetry::cli
