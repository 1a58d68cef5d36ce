#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/random.hpp"
#include "core/common/settings.hpp"

namespace CLI {
class App;
}

namespace palestra::cli {

enum class Exit { done = 0, check_failed = 1, bad_input = 2 };

/// A command of the program. It is a thin front for CLI11, whose header takes long to compile.
///
/// The variables given to it must live until the action has run: keep them in a struct that the action
/// holds by shared_ptr. A reader or an action reports bad input by throwing InputError.
class Command {
 public:
  explicit Command(CLI::App& app) : app_(&app) {}

  /// A command that only holds others, such as `replay`.
  Command group(const std::string& name, const std::string& summary);
  Command add(const std::string& name, const std::string& summary, const std::string& example);

  void argument(const std::string& name, std::string& value, const std::string& help);
  void arguments(const std::string& name, std::vector<std::string>& values, const std::string& help);

  void flag(const std::string& name, bool& value, const std::string& help);
  /// `read` is called once for each use of the option. With no `value_name` it is a flag, and `read` gets
  /// "true".
  void option(const std::string& name, const std::string& value_name, const std::string& help,
              const std::function<void(const std::string&)>& read);
  /// An option that takes one value or more.
  void list(const std::string& name, const std::string& value_name, std::vector<std::string>& values,
            const std::string& help);
  void text(const std::string& name, const std::string& value_name, std::string& value,
            const std::string& help);
  /// The help shows the value's present content as its default, if that is within the range.
  void integer(const std::string& name, int& value, int min, int max, const std::string& help);
  void number(const std::string& name, double& value, double min, double max, const std::string& help);
  /// `names` lists the enumeration's values in order.
  template <typename Enum>
  void choice(const std::string& name, Enum& value, std::span<const std::string_view> names,
              const std::string& help) {
    choice_index(name, names, static_cast<int>(value), help,
                 [&value](int index) { value = static_cast<Enum>(index); });
  }
  /// Makes an option that was already added a must.
  void require(const std::string& name);

  /// `--json`, `--seed` and `--jobs` mean the same everywhere. Without `--seed` one is drawn, and without
  /// `--jobs` there is one for each core.
  void json_flag(bool& value);
  void seed_option(Seed& value);
  void jobs_option(int& value);

  void action(std::function<Exit()> run);

  /// Whether the user gave this option.
  bool given(const std::string& name) const;
  /// The long name of the option or argument that took each value, in the order of the command line.
  std::vector<std::string> options_in_order() const;

 private:
  void choice_index(const std::string& name, std::span<const std::string_view> names, int current,
                    const std::string& help, const std::function<void(int)>& choose);

  CLI::App* app_;
};

/// For a command that is given none.
Seed draw_seed();

/// For readers of options. They throw InputError.
std::int64_t read_integer(std::string_view text, std::int64_t min, std::int64_t max);
double read_setting(const Setting& setting, const std::string& text);
double read_number(const std::string& text, double min, double max);

/// What stands for its value in help.
std::string value_name_of(const Setting& setting);

/// Parses the command line, runs the chosen action, reports any error, and gives the exit status.
int run_program(int argc, char** argv, const std::function<void(Command)>& add_commands);

}  // namespace palestra::cli
