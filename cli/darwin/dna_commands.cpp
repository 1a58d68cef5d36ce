#include <array>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/darwin/inputs.hpp"
#include "cli/words.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/bans.hpp"
#include "core/darwin/costs.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "core/darwin/lint.hpp"
#include "host/files.hpp"

namespace palestra::cli {
namespace {

struct DnaFileOptions {
  std::string path;
  std::vector<darwin::CellValue> presets;
  darwin::Preset preset = darwin::Preset::f1;
  Seed seed = 0;
  bool json = false;
};

Json warnings_to_json(const std::vector<darwin::Warning>& warnings,
                      const std::vector<darwin::Breach>& breaches) {
  Json list = Json::array();
  for (const darwin::Warning& warning : warnings) {
    Json entry = Json::object({{"line", warning.line},
                               {"kind", darwin::warning_kind_names[static_cast<int>(warning.kind)]},
                               {"message", warning.message}});
    if (!warning.suggestion.empty()) entry.set("suggestion", warning.suggestion);
    list.push(std::move(entry));
  }
  for (const darwin::Breach& breach : breaches) {
    list.push(Json::object({{"line", breach.line},
                            {"kind", "forbidden"},
                            {"message", breach.message.english()},
                            {"offence", darwin::offence_names[static_cast<int>(breach.offence)]}}));
  }
  return list;
}

Exit lint_file(const DnaFileOptions& options) {
  const darwin::Dna dna = read_dna_file(options.path);
  const std::vector<darwin::Warning> warnings = darwin::lint(dna);
  const std::vector<darwin::Breach> breaches = darwin::find_breaches(dna, options.preset);
  const darwin::IdleCost idle = darwin::idle_cost(dna);
  if (options.json) {
    const Json report = Json::object({{"genes", dna.genome->gene_count()},
                                      {"tokens", dna.genome->size()},
                                      {"idle_cost", idle.per_cycle},
                                      {"conditions_cost", idle.conditions},
                                      {"warnings", warnings_to_json(warnings, breaches)}});
    fmt::print("{}\n", report.dump());
    return Exit::done;
  }
  for (const darwin::Warning& warning : warnings) {
    fmt::print("{}:{}: warning: {}\n", options.path, warning.line, warning.message);
  }
  for (const darwin::Breach& breach : breaches) {
    fmt::print("{}:{}: warning: {}\n", options.path, breach.line, breach.message.english());
  }
  fmt::print("{}, {}, {}.\n", counted(std::ssize(dna.genome->genes), "gene"),
             counted(std::ssize(dna.genome->tokens), "word"),
             counted(std::ssize(warnings) + std::ssize(breaches), "warning"));
  fmt::print("When idle its DNA costs {:.3f} a cycle, of which {:.3f} is for conditions.\n", idle.per_cycle,
             idle.conditions);
  return Exit::done;
}

darwin::CellValue read_preset(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(fmt::format("expected ADDRESS=VALUE, such as eye5=60, found \"{}\".", printable(text)));
  }
  return {darwin::parse_address(text.substr(0, equals)),
          static_cast<darwin::Cell>(
              read_integer(text.substr(equals + 1), -darwin::max_value, darwin::max_value))};
}

Exit execute_file(const DnaFileOptions& options) {
  // Here a blank file has an answer: the memory that every bot starts with.
  const darwin::Dna dna =
      darwin::load_dna_or_blank(host::read_file(options.path, darwin::max_dna_bytes), options.path);
  if (trim(dna.text).empty())
    fmt::print(stderr, "{}: it is empty, so this bot does nothing.\n", options.path);
  const darwin::Execution run = darwin::execute_once(dna, options.presets, {}, options.seed);
  Json memory = Json::object();
  for (int address = 1; address <= darwin::memory_cells; ++address) {
    if (run.memory[address] == 0) continue;
    memory.set(std::to_string(address), run.memory[address]);
    const darwin::Sysvar* const sysvar = darwin::sysvar_at(address);
    if (options.json) continue;
    fmt::print("{:>4} {:<16}{:>7}\n", address, sysvar != nullptr ? fmt::format(".{}", sysvar->name) : "",
               run.memory[address]);
  }
  if (options.json) {
    fmt::print(
        "{}\n",
        Json::object({{"memory", std::move(memory)}, {"cost", run.cost}, {"seed", options.seed}}).dump());
  } else {
    fmt::print("Cost {}, with seed {}.\n", run.cost, options.seed);
  }
  return Exit::done;
}

Exit print_reference() {
  fmt::print(
      "# DNA reference\n\nThis is what `palestra dna reference` prints, from the tables that the engine "
      "uses.\n");
  fmt::print("\n## Words\n\nThe operands are a, b and c, in the order in which they were pushed.\n\n");
  fmt::print("| word | does |\n| --- | --- |\n");
  for (const darwin::Word& word : darwin::words()) {
    if (word.name.empty()) continue;
    const std::string alias = word.alias.empty() ? "" : fmt::format(", `{}`", word.alias);
    fmt::print("| `{}`{} | {} |\n", word.name == "|" ? "\\|" : word.name, alias, word.help);
  }
  constexpr std::array<std::string_view, 3> writers{"bot", "world", "both"};
  fmt::print("\n## System variables\n\n| name | cell | written by | meaning |\n| --- | --- | --- | --- |\n");
  for (const darwin::Sysvar& sysvar : darwin::sysvars()) {
    fmt::print("| `.{}` | {} | {} | {} |\n", sysvar.name, sysvar.address,
               writers[static_cast<int>(sysvar.role)], sysvar.help);
  }
  return Exit::done;
}

}  // namespace

void add_dna_commands(Command group) {
  const auto options = std::make_shared<DnaFileOptions>();

  Command lint = group.add("lint", "List a bot's likely slips, and what it costs when idle",
                           "palestra dna lint hunter.txt");
  lint.argument("FILE", options->path, "The bot's DNA");
  lint.choice("--rules", options->preset, darwin::preset_names,
              "Also list what would disqualify it under these");
  lint.json_flag(options->json);
  lint.action([options] { return lint_file(*options); });

  Command exec = group.add("exec", "Run a bot's DNA once, with no world, and show its memory",
                           "palestra dna exec hunter.txt --set eye5=60 --set 310=4000");
  exec.argument("FILE", options->path, "The bot's DNA");
  exec.option("--set", "ADDRESS=VALUE", "Writes a cell first, by address or name; may be repeated",
              [options](const std::string& text) { options->presets.push_back(read_preset(text)); });
  exec.seed_option(options->seed);
  exec.json_flag(options->json);
  exec.action([options] { return execute_file(*options); });

  group.add("reference", "Print every word and system variable, as Markdown", "palestra dna reference")
      .action(print_reference);
}

}  // namespace palestra::cli
