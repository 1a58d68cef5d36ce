#include "cli/compare/tuning_file.hpp"

#include <filesystem>

#include "cli/league/output.hpp"
#include "core/common/error.hpp"

namespace palestra::cli {
namespace {

constexpr std::string_view tuning_format = "palestra-tuning";
constexpr int tuning_version = 1;

}  // namespace

TuningFile::TuningFile(const std::string& path, const Json& search, Seed seed, bool seed_given)
    : seed_(seed) {
  if (path.empty()) return;
  std::error_code absent;
  if (!std::filesystem::exists(path, absent)) {
    host::LineFile::create(
        path,
        league::seal(Json::object(
            {{"format", tuning_format}, {"version", tuning_version}, {"seed", seed}, {"search", search}})));
  }
  file_ = std::make_unique<host::LineFile>(path, host::LineFile::Access::write);
  const std::size_t parameters = search.view()["parameters"].items().size();
  league::LineReader reader(path);
  bool begun = false;
  file_->read_lines(reader, [&](std::string_view line, int /*number*/) {
    const Json document = Json::parse(line, "its JSON");
    const JsonView json = document.view();
    if (std::exchange(begun, true)) {
      Sample& sample = samples_.emplace_back(Sample{{}, json["score"].number(0, 1)});
      for (const JsonView value : json["values"].items()) sample.values.push_back(value.number(-1e9, 1e9));
      if (sample.values.size() != parameters) json.fail("there must be a value for each parameter.");
      return;
    }
    check_format(json, tuning_format, tuning_version);
    seed_ = json["seed"].integer64(0, max_seed);
    if (Json(json["search"]) == search && (!seed_given || seed_ == seed)) return;
    throw InputError(
        "it holds a search with another bot, or other parameters, rivals, rules or seed. Choose another "
        "name.");
  });
  if (!begun) throw InputError(path + ": it exists already, and is not a search. Choose another name.");
  mention_torn_line(reader);
  file_->mend_end(reader);
}

void TuningFile::add(Sample sample) {
  if (file_)
    file_->append(
        league::seal(Json::object({{"values", Json::array_of(sample.values)}, {"score", sample.score}})));
  samples_.push_back(std::move(sample));
}

void TuningFile::sync() const {
  if (file_) file_->sync();
}

}  // namespace palestra::cli
