#include <memory>

#include <fmt/core.h>

#include "cli/league/commands.hpp"
#include "cli/league/output.hpp"
#include "core/games/entrants.hpp"
#include "core/league/report.hpp"
#include "host/act_inbox.hpp"

namespace palestra::cli {
namespace {

struct ActOptions {
  std::string path;
  std::string subject;
  std::string text;
  bool json = false;
};

using ActLine = std::function<std::string(const league::League&, const ActOptions&)>;

Exit record_act(const ActOptions& options, const ActLine& line) {
  const auto journal =
      host::change_journal(options.path, [&](const league::League& before) { return line(before, options); });
  const league::League& league = journal->league();
  mention_torn_line(journal->journal().reader());
  std::string what = describe_act(league, league.acts().back()) + ".";
  if (const int aside = league.draw().set_aside_count(); aside > 0) {
    what += fmt::format(" Later results set aside: {}. Each counts again if its pairing returns.", aside);
  }
  print_change(league, options.path, what, options.json,
               to_json(league, league.acts().back()).set("set_aside", league.draw().set_aside_count()));
  return Exit::done;
}

std::shared_ptr<ActOptions> add_act(Command command, const std::string& subject, const std::string& help,
                                    const ActLine& line) {
  auto options = std::make_shared<ActOptions>();
  command.argument("FILE", options->path, "The league's journal");
  command.argument(subject, options->subject, help);
  command.json_flag(options->json);
  command.action([options, line] { return record_act(*options, line); });
  return options;
}

}  // namespace

void add_league_act_commands(Command league) {
  Command retire = league.add("retire", "Withdraw an entrant; its results stay in the journal",
                              "palestra league retire cup.jsonl Ana --reason 'left early'");
  const auto retirement = add_act(retire, "NAME", "The entrant", [](const auto& state, const auto& options) {
    return league::retirement_line(state, state.entrant_named(options.subject), options.text);
  });
  retire.text("--reason", "TEXT", retirement->text, "Kept in the journal");

  Command url = league.add("url", "Give an HTTP bot a new address",
                           "palestra league url cup.jsonl Ana http://localhost:9095/nextMove");
  const auto move = add_act(url, "NAME", "The entrant", [](const auto& state, const auto& options) {
    return games::new_url_line(state, state.entrant_named(options.subject), options.text);
  });
  url.argument("URL", move->text, "Where it answers now");

  Command rename = league.add("rename", "Give an entrant another name",
                              "palestra league rename cup.jsonl Ana 'Ana and Bo'");
  const auto renaming = add_act(rename, "NAME", "The entrant", [](const auto& state, const auto& options) {
    return league::rename_line(state, state.entrant_named(options.subject), options.text);
  });
  rename.argument("NEW", renaming->text, "What it is to be called");

  Command strike = league.add("void", "Strike a result, so that the match is played again",
                              "palestra league void cup.jsonl 12 --reason 'the switch was unplugged'");
  const auto voiding = add_act(
      strike, "MATCH", "Its number, from `league matches`", [](const auto& state, const auto& options) {
        return league::void_line(state, read_match_number(options.subject), options.text);
      });
  strike.text("--reason", "TEXT", voiding->text, "Kept in the journal");
}

}  // namespace palestra::cli
