#include "cli/command.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

constexpr int max_jobs = 1024;
constexpr int internal_error_status = 70;
constexpr int stopped_status = 128;

void add_version_flags(CLI::App& command) {
  command.set_version_flag("--version", "palestra " PALESTRA_VERSION);
  for (CLI::App* child : command.get_subcommands({})) {
    add_version_flags(*child);
    child->get_version_ptr()->group("");
  }
}

/// The deepest command that the user named, and the words that lead to it.
std::pair<const CLI::App*, std::string> chosen_command(const CLI::App& root) {
  const CLI::App* command = &root;
  std::string words = root.get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    words += " " + command->get_name();
  }
  return {command, words};
}

std::string describe_unknown_word(const CLI::App& command, const std::string& word) {
  std::vector<std::string> known;
  for (const CLI::Option* option : command.get_options()) {
    if (option->nonpositional()) known.push_back(option->get_name());
  }
  for (const CLI::App* child : command.get_subcommands({})) known.push_back(child->get_name());
  const std::vector<std::string_view> candidates(known.begin(), known.end());
  const auto likely = likely_spelling(word.substr(0, word.find('=')), candidates);
  return fmt::format("\"{}\" is not expected here.{}", printable(word),
                     likely ? fmt::format(" Did you mean {}?", *likely) : "");
}

void report_usage_error(const CLI::App& root, const CLI::ParseError& error) {
  const auto [command, words] = chosen_command(root);
  const std::vector<std::string> unknown = root.remaining(true);
  if (unknown.empty() && !command->get_subcommands({}).empty()) {
    fmt::print(stderr, "{}", root.help());
    return;
  }
  fmt::print(stderr, "palestra: {}\nSee `{} --help`.\n",
             unknown.empty() ? error.what() : describe_unknown_word(*command, unknown.front()), words);
}

}  // namespace

Command Command::group(const std::string& name, const std::string& summary) {
  return Command(*app_->add_subcommand(name, summary)->require_subcommand(1)->footer(""));
}

Command Command::add(const std::string& name, const std::string& summary, const std::string& example) {
  const std::string footer = "Example:\n  " + example;
  // A group shows the example of its first command.
  if (app_->get_footer().empty()) app_->footer(footer);
  return Command(*app_->add_subcommand(name, summary)->footer(footer));
}

void Command::argument(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option(name, value, help)->required()->type_name("");
}

void Command::arguments(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  app_->add_option(name, values, help)->type_name("");
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
}

void Command::option(const std::string& name, const std::string& value_name, const std::string& help,
                     const std::function<void(const std::string&)>& read) {
  const auto read_all = [name, read](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) read(value);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", name, error.what()));
    }
    return true;
  };
  if (value_name.empty()) {
    app_->add_flag_callback(
        name, [read] { read("true"); }, help);
  } else {
    app_->add_option(name, CLI::callback_t(read_all), help)->type_name(value_name)->take_all();
  }
}

void Command::list(const std::string& name, const std::string& value_name, std::vector<std::string>& values,
                   const std::string& help) {
  app_->add_option(name, values, help)->type_name(value_name);
}

void Command::text(const std::string& name, const std::string& value_name, std::string& value,
                   const std::string& help) {
  option(name, value_name, help, [&value](const std::string& given) { value = given; });
}

void Command::integer(const std::string& name, int& value, int min, int max, const std::string& help) {
  option(name, "N", value < min || value > max ? help : fmt::format("{} (default {})", help, value),
         [&value, min, max](const std::string& given) {
           value = static_cast<int>(read_integer(given, min, max));
         });
}

void Command::number(const std::string& name, double& value, double min, double max,
                     const std::string& help) {
  option(name, "X", value < min || value > max ? help : fmt::format("{} (default {})", help, value),
         [&value, min, max](const std::string& given) { value = read_number(given, min, max); });
}

void Command::choice_index(const std::string& name, std::span<const std::string_view> names, int current,
                           const std::string& help, const std::function<void(int)>& choose) {
  std::string list;
  for (const std::string_view each : names) list.append(list.empty() ? "" : "|").append(each);
  option(name, list, fmt::format("{} (default {})", help, names[current]),
         [names, choose](const std::string& given) { choose(choose_name(given, names)); });
}

void Command::require(const std::string& name) {
  app_->get_option(name)->required();
}

void Command::json_flag(bool& value) {
  flag("--json", value, "Print one JSON document and nothing else");
}

void Command::seed_option(Seed& value) {
  value = draw_seed();
  option("--seed", "N", "Fixes all chance (default: one is drawn and reported)",
         [&value](const std::string& given) { value = read_integer(given, 0, max_seed); });
}

void Command::jobs_option(int& value) {
  value = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_jobs);
  integer("--jobs", value, 1, max_jobs, "How many cores to use; never changes a result");
}

void Command::action(std::function<Exit()> run) {
  app_->final_callback([run = std::move(run)] {
    if (const Exit status = run(); status != Exit::done) throw CLI::RuntimeError(static_cast<int>(status));
  });
}

bool Command::given(const std::string& name) const {
  return app_->count(name) > 0;
}

std::vector<std::string> Command::options_in_order() const {
  std::vector<std::string> names;
  for (const CLI::Option* option : app_->parse_order()) names.push_back(option->get_name());
  return names;
}

Seed draw_seed() {
  return std::random_device()();
}

std::int64_t read_integer(std::string_view text, std::int64_t min, std::int64_t max) {
  const std::optional<std::int64_t> value = parse_integer(trim(text));
  if (!value || *value < min || *value > max) {
    throw InputError(
        fmt::format("expected a whole number from {} to {}, found \"{}\".", min, max, printable(text)));
  }
  return *value;
}

double read_number(const std::string& text, double min, double max) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !(value >= min && value <= max)) {
    throw InputError(
        fmt::format("expected a number from {} to {}, found \"{}\".", min, max, printable(text)));
  }
  return value;
}

double read_setting(const Setting& setting, const std::string& text) {
  switch (setting.kind) {
    case Setting::Kind::real: return read_number(text, setting.min, setting.max);
    case Setting::Kind::choice: return choose_name(text, setting.choices);
    case Setting::Kind::flag: return 1;
    case Setting::Kind::whole: break;
  }
  return static_cast<double>(
      read_integer(text, static_cast<std::int64_t>(setting.min), static_cast<std::int64_t>(setting.max)));
}

std::string value_name_of(const Setting& setting) {
  constexpr std::array<const char*, 4> by_kind{"X", "N", "", "NAME"};
  return by_kind[static_cast<int>(setting.kind)];
}

int run_program(int argc, char** argv, const std::function<void(Command)>& add_commands) {
  CLI::App root("Hosts contests among bots without a screen.", "palestra");
  // On Windows too, a word that starts with a slash is a path.
  root.allow_windows_style_options(false);
  root.require_subcommand(1);
  root.get_formatter()->column_width(32);
  add_commands(Command(root));
  add_version_flags(root);
  int status = 0;
  try {
    root.parse(argc, argv);
  } catch (const CLI::RuntimeError& error) {
    status = error.get_exit_code();
  } catch (const CLI::Success& request) {
    status = root.exit(request);
  } catch (const CLI::ParseError& error) {
    report_usage_error(root, error);
    return static_cast<int>(Exit::bad_input);
  } catch (const InputError& error) {
    fmt::print(stderr, "palestra: {}\n", error.what());
    return static_cast<int>(Exit::bad_input);
  } catch (const std::exception& error) {
    // fmt throws when stdout takes no more, which is reported below.
    if (std::ferror(stdout) == 0 && std::ferror(stderr) == 0) {
      fmt::print(stderr, "palestra: failed: {}\n", error.what());
      return internal_error_status;
    }
  }
  const bool written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
  if (const int signal = host::stop_signal(); signal != 0) {
    // Leaving in the usual way would wait again for a reader that takes no more.
    if (!written) std::_Exit(stopped_status + signal);
    return stopped_status + signal;
  }
  if (!written) {
    fmt::print(stderr, "palestra: the results could not be written. Is the disk full?\n");
    return static_cast<int>(Exit::bad_input);
  }
  return status;
}

}  // namespace palestra::cli
