#include "cli/darwin/world_files.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "cli/darwin/inputs.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/evolution/report.hpp"

namespace palestra::cli {
namespace {

constexpr host::FileKind series_file{"a file of samples", "cycle,species,alive,"};

/// A pipe cannot be looked into first, and so gets a scenario's limit.
std::size_t size_limit_of(const std::string& path) {
  std::error_code absent;
  std::string start(512, '\0');
  if (std::filesystem::is_regular_file(path, absent))
    std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return darwin::looks_like_a_world(start) ? darwin::max_world_bytes : darwin::max_scenario_bytes;
}

std::string earlier_rows(const std::string& path, const darwin::Simulation& simulation) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return "";
  const std::string own_seed = fmt::format(",{}\r", simulation.scenario().seed);
  std::ifstream file(path, std::ios::binary);
  std::string rows;
  for (std::string row; std::getline(file, row);) {
    const std::optional<std::int64_t> cycle = parse_integer(row.substr(0, row.find(',')));
    if (cycle && *cycle <= simulation.world().cycle && row.ends_with(own_seed)) rows.append(row) += '\n';
  }
  return rows;
}

}  // namespace

WorldSource read_world_source(const std::string& path, Seed default_seed) {
  const std::string bytes = host::read_file(path, size_limit_of(path));
  WorldSource source;
  try {
    source.document = Json::parse_file(bytes, path);
  } catch (const InputError&) {
    if (!darwin::looks_like_a_world(bytes)) throw;
    throw InputError(Message("world.damaged").at(path));
  }
  const JsonView document = source.document.view();
  if (document.find("format") || document.find("state")) return source;
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  const auto load_file = [&](const std::string& file) { return read_dna_file((folder / file).string()); };
  source.scenario = darwin::scenario_from_json(document, load_file, default_seed);
  return source;
}

void save_world(const std::string& path, const darwin::Simulation& simulation) {
  const std::string text = simulation.save();
  check_size(text.size(), darwin::max_world_bytes, path);
  host::write_file(path, text, world_file);
}

SeriesFile::SeriesFile(std::string path, const darwin::Simulation* resumed) : path_(std::move(path)) {
  host::check_writable(path_, series_file);
  host::write_file(
      path_, std::string(darwin::series_header) + (resumed != nullptr ? earlier_rows(path_, *resumed) : ""),
      series_file);
  file_.open(path_, std::ios::binary | std::ios::app);
}

void SeriesFile::add(const std::string& rows) {
  if (!(file_ << rows << std::flush))
    throw InputError(
        fmt::format("{}: cannot be written. Check the folder, its permissions and free space.", path_));
}

}  // namespace palestra::cli
