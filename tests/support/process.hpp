#pragma once

#include <functional>
#include <map>

#include <nlohmann/json.hpp>
#include <sys/types.h>

#include "support/folder.hpp"
#include "support/helpers.hpp"

namespace katari {

using Json = nlohmann::json;
/// Variables to change. An empty value removes one.
using Environment = std::map<std::string, std::string>;

struct Outcome {
    int status = 0;  ///< 128 plus the signal, if one ended it.
    std::string output;
    std::string log;

    /// Each line of the output.
    std::vector<Json> objects() const;
};

/// A program that is killed if it is still running when this is destroyed. It has no display, sound
/// device or standard input unless `environment` gives them.
class Process {
public:
    explicit Process(const Strings& arguments, const Environment& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    void signal(int number) const;
    std::string output_so_far() const { return files_.read("output"); }
    std::string log_so_far() const { return files_.read("log"); }
    Outcome finish(Seconds patience = usual_patience);

private:
    Folder files_;
    pid_t id_ = 0;
};

std::string katari_program();
Outcome run_katari(Strings arguments, const Environment& environment = {});

std::vector<Json> parse_json_lines(std::string_view text);
bool has_fields(const Json& object, const Json& fields);

}  // namespace katari
