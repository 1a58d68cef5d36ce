#include "cli/game_options.hpp"

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::cli {
namespace {

template <typename Preset>
void read_rules_option(const GameOptions& options, std::span<const std::string_view> names, Preset& preset) {
  try {
    if (options.preset) preset = static_cast<Preset>(choose_name(*options.preset, names));
  } catch (const InputError& error) {
    throw InputError(fmt::format("--rules: {}", error.what()));
  }
}

}  // namespace

void add_game_options(Command command, GameOptions& options) {
  command.option("--rules", "NAME",
                 fmt::format("Nibbles: {}. Darwin: {} (default: the first)",
                             list_names(nibbles::preset_names), list_names(darwin::preset_names)),
                 [&options](const std::string& text) { options.preset = text; });
  add_nibbles_options(command, options.nibbles, "Nibbles: ");
  add_darwin_options(command, options.darwin, "Darwin: ");
}

NibblesOptions choose_nibbles(const Command& command, const GameOptions& options) {
  refuse_options(command, {"--max-bots", "--max-cycles", "--cap-by-worth", "--settings"}, "Darwin");
  NibblesOptions chosen = options.nibbles;
  read_rules_option(options, nibbles::preset_names, chosen.rules.preset);
  return chosen;
}

darwin::MatchSettings choose_darwin(const Command& command, const GameOptions& options) {
  refuse_options(command, {"--size", "--end", "--timeout", "--on-fault"}, "Nibbles");
  DarwinOptions chosen = options.darwin;
  read_rules_option(options, darwin::preset_names, chosen.preset);
  return match_settings(chosen);
}

void refuse_options(const Command& command, std::initializer_list<const char*> names, std::string_view game) {
  for (const char* name : names) {
    if (command.given(name)) throw InputError(fmt::format("{} is only for {}. Leave it out.", name, game));
  }
}

}  // namespace palestra::cli
