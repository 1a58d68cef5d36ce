#include "bridge/program/options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "host/page.hpp"
#include "host/process.hpp"

namespace palestra::bridge {
namespace {

constexpr const char* examples = R"(Examples:
  palestra-bridge --endpoints players.json
  palestra-bridge --serial /dev/ttyUSB0 --music my-tracks
  palestra-bridge --host 0.0.0.0 --allow-origin http://localhost:9090    (in a container))";

}  // namespace

std::optional<Options> parse_options(int argc, char** argv) {
  Options options;
  options.site = host::site_folder(argv[0]);
  options.open = host::was_double_clicked();

  CLI::App app("Serves Palestra's page, calls bots for it, and links it to the pads and the sound card.",
               "palestra-bridge");
  app.allow_windows_style_options(false);
  app.footer(examples);
  app.get_formatter()->column_width(28);
  app.set_version_flag("--version", "palestra-bridge " PALESTRA_VERSION);
  app.option_defaults()->take_last();
  app.add_option("--port", options.port, "The TCP port; 0 picks a free one (default 9090)")
      ->check(CLI::Range(0, 65535).description(""))
      ->type_name("N");
  app.add_flag("--open", options.open, "Open the page in a browser, as a double click does");
  app.add_option("--site", options.site, "The folder of the page (default: its own)")
      ->check(CLI::Validator(CLI::ExistingDirectory).description(""))
      ->type_name("DIR");
  app.add_option("--endpoints", options.endpoints, "Serve this file as endpoints.json")->type_name("FILE");
  app.add_option("--serial", options.board.choice, "The board's port, auto (the default) or none")
      ->envname("PALESTRA_SERIAL")
      ->type_name("PATH");
  app.add_option("--baud", options.board.baud, "Keep to this speed (default: 9600, or faster if agreed)")
      ->each([&](const std::string&) { options.board.speed = pads::BoardLink::Speed::fixed; })
      ->check(CLI::Range(300, 2'000'000).description(""))
      ->type_name("N");
  app.add_option("--music", options.music, "Your own calm, fast, happy and aggressive tracks")
      ->type_name("DIR");
  app.add_option("--host", options.address, "The address to listen on (default: loopback only)")
      ->type_name("ADDRESS");
  app.add_option("--allow-host", options.guard.hosts, "Also answer to this name; may be repeated")
      ->take_all()
      ->type_name("NAME");
  app.add_option("--allow-origin", options.guard.origins, "Trust this page without a token; may be repeated")
      ->take_all()
      ->type_name("URL");
  app.add_option("--token", options.guard.token, "A pairing token that outlasts restarts")
      ->envname("PALESTRA_TOKEN")
      ->type_name("TEXT");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}. See palestra-bridge --help.", error.what()));
  }
  if (options.board.choice.empty()) throw InputError("--serial: give a port, auto or none.");
  for (const std::string_view word : {pads::protocol::automatic_port, pads::protocol::no_port}) {
    if (equal_ignoring_case(options.board.choice, word)) options.board.choice = word;
  }
  if (options.address == "localhost") options.address.clear();
  return options;
}

}  // namespace palestra::bridge
