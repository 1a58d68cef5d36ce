#include <filesystem>
#include <memory>
#include <set>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/darwin/world_files.hpp"
#include "cli/words.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/evolution/champions.hpp"

namespace palestra::cli {
namespace {

/// An earlier export may be replaced, but not a bot that somebody wrote.
constexpr host::FileKind exported_file{"an exported bot", "'#generation:"};

struct ExportOptions {
  std::string path;
  std::string folder;
  std::string species;
  int best = 1;
  bool json = false;
};

/// Of characters that every file system takes.
std::string file_stem_for(std::string name) {
  for (char& letter : name) {
    if (!made_of(lower_case({&letter, 1}), "abcdefghijklmnopqrstuvwxyz0123456789_")) letter = '-';
  }
  return name.substr(0, 60);
}

std::vector<const darwin::Bot*> choose_bots(const ExportOptions& options,
                                            const darwin::Simulation& simulation) {
  const darwin::World& world = simulation.world();
  std::vector<const darwin::Bot*> bots = rank_bots(world);
  if (!options.species.empty()) {
    const std::vector<std::string> names = simulation.line_names();
    const int line = choose_name(options.species, std::vector<std::string_view>(names.begin(), names.end()));
    std::erase_if(bots, [&](const darwin::Bot* bot) { return world.species[bot->species].line != line; });
  }
  // A league refuses two copies of one DNA.
  std::set<std::uint64_t> genomes;
  std::erase_if(bots, [&](const darwin::Bot* bot) { return !genomes.insert(bot->genome->hash).second; });
  bots.resize(std::min<std::size_t>(bots.size(), options.best));
  return bots;
}

Exit export_bots(const ExportOptions& options) {
  const WorldSource source = read_world_source(options.path, 0);
  if (source.scenario) {
    throw InputError(fmt::format(
        "{}: this is a scenario, not a saved world. Run it first, with `darwin run --save WORLD`.",
        options.path));
  }
  const darwin::Simulation simulation = darwin::Simulation::load(source.document.view());
  const darwin::World& world = simulation.world();
  const std::vector<const darwin::Bot*> bots = choose_bots(options, simulation);
  std::error_code reported_by_the_check;
  std::filesystem::create_directories(options.folder, reported_by_the_check);
  std::vector<std::string> paths;
  for (const darwin::Bot* const bot : bots) {
    const std::string name =
        fmt::format("{:0{}}-{}.txt", paths.size() + 1, std::to_string(bots.size()).size(),
                    file_stem_for(simulation.scenario().name_of(world.species[bot->species])));
    host::check_writable(paths.emplace_back((std::filesystem::path(options.folder) / name).string()),
                         exported_file);
  }
  Json list = Json::array();
  std::string text = fmt::format("{:>9}{:>12}{:>11}  file\n", "children", "generation", "mutations");
  for (std::size_t i = 0; i < bots.size(); ++i) {
    const darwin::Bot& bot = *bots[i];
    host::write_file(paths[i], export_bot(simulation.scenario(), world, bot), exported_file);
    text += fmt::format("{:>9}{:>12}{:>11}  {}\n", bot.children, bot.heredity.generation,
                        bot.heredity.mutations, paths[i]);
    list.push(Json::object({{"file", paths[i]},
                            {"species", bot.species},
                            {"serial", bot.serial},
                            {"children", bot.children},
                            {"generation", bot.heredity.generation},
                            {"mutations", bot.heredity.mutations},
                            {"dna_length", bot.genome->size() + 1}}));
  }
  if (std::ssize(bots) < options.best)
    fmt::print(stderr, "Only {} to choose from.\n", counted(std::ssize(bots), "living bot"));
  fmt::print("{}", options.json ? Json::object({{"bots", list}}).dump() + "\n" : text);
  return Exit::done;
}

}  // namespace

void add_darwin_export_command(Command group) {
  Command command = group.add("export", "Write out the DNA of a saved world's most successful bots",
                              "palestra darwin export meadow.world --best 3 --out evolved");
  const auto options = std::make_shared<ExportOptions>();
  command.argument("WORLD", options->path, "A saved world");
  command.integer("--best", options->best, 1, darwin::max_world_bots,
                  "How many: animals first, by their children");
  command.text("--species", "NAME", options->species, "Take only bots that descend from this species");
  command.text("--out", "DIR", options->folder, "The folder to write them to");
  command.require("--out");
  command.json_flag(options->json);
  command.action([options] { return export_bots(*options); });
}

}  // namespace palestra::cli
