#include "host/event/changes.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "host/event/refusal.hpp"
#include "host/event/views.hpp"

namespace palestra::host {
namespace {

Json body_of(const Request& request) {
  return trim(request.body).empty() ? Json::object() : Json::parse_file(request.body, "request");
}

const event::Team& present_team(const event::Event& event, std::int64_t id) {
  const event::Team* const team = event.find_team(id);
  if (team == nullptr) throw Refusal(404, Message("event.no-team", {{"id", id}}));
  return *team;
}

/// `old_url` gives what the request leaves out.
void read_address(event::TeamChange& change, JsonView body, const Request& request, const games::Game& game,
                  const std::string& old_url) {
  const std::optional<net::Url> old = games::url_of({.url = old_url});
  const auto port = body.find("port");
  const auto path = body.find("path");
  if (const auto given = body.find("url")) {
    if (port || path) throw InputError(Message("event.url-or-port"));
    if (net::is_command(lower_case(trim(given->text())))) throw InputError(Message("event.no-commands"));
    change.url = game.read_entrant(given->text(net::max_url_bytes)).url;
    // Only an address that is spelt out can be known to be the team's own.
    const std::optional<net::Url> url = games::url_of({.url = *change.url});
    change.approved =
        url && net::Url{false, url->host}.identity() == net::Url{false, request.peer}.identity();
  } else if (port || (path && old)) {
    std::string target(path ? trim(path->text(net::max_url_bytes)) : "");
    if (target.empty()) target = old ? old->target : game.about().protocol->usual_path();
    if (!target.starts_with('/')) target.insert(0, "/");
    const net::Url server{false, request.peer, port ? port->integer(1, 65535) : old->port, ""};
    change.url = net::parse_url(server.text() + target).text();
  }
}

event::TeamChange read_change(const EventStore& store, const Request& request, const std::string& old_url) {
  const Json document = body_of(request);
  const JsonView body = document.view();
  const games::Game& game = store.game();
  event::TeamChange change;
  if (const auto name = body.find("name")) change.name = name->text();
  if (const auto emoji = body.find("emoji")) change.emoji = emoji->text();
  if (game.about().protocol != nullptr) {
    body.allow_only({"name", "emoji", "port", "path", "url"});
    read_address(change, body, request, game, old_url);
    return change;
  }
  body.allow_only({"name", "emoji", "dna"});
  if (const auto dna = body.find("dna"))
    change.dna = game.read_entrants(dna->text(event::max_team_dna_bytes), "DNA").front().dna;
  return change;
}

void require_open(const event::Event& event) {
  if (event.final_plan()) throw Refusal(409, Message("event.final-begun"));
  if (event.deadline() != 0 && seconds_since_1970() >= event.deadline())
    throw Refusal(409, Message("event.past-deadline"));
}

/// Passes a change on to the final, if the team is in it.
void tell_final(RunningEvent& running, int id,
                const std::function<std::string(const league::League&, int entrant)>& line_of) {
  Final* const final = running.final();
  if (const std::optional<int> entrant = final != nullptr ? final->entrant_of(id) : std::nullopt) {
    final->act([&](const league::League& league) {
      return league.draw().is_withdrawn(*entrant) ? "" : line_of(league, *entrant);
    });
  }
}

void pass_on(RunningEvent& running, int id) {
  running.practice.wake();
  const event::Team team = running.store.read()->teams()[id - 1];
  tell_final(running, id, [&](const league::League& league, int entrant) {
    if (team.removed) return league::retirement_line(league, entrant, "removed by the host");
    const league::Entrant& entered = league.entrants()[entrant];
    const bool moved = team.approved && entered.url != team.url;
    return (moved ? league::url_line(league, entrant, team.url) : "") +
           (entered.name != team.name ? league::rename_line(league, entrant, team.name) : "");
  });
}

Json start_final(RunningEvent& running, JsonView body) {
  body.allow_only({"format", "show", "seats", "meetings", "rounds", "group_size"});
  league::Settings schedule{.format = league::Format::cup};
  if (const auto format = body.find("format"))
    schedule.format = static_cast<league::Format>(format->choice(league::format_names));
  const int room = schedule.seats = running.store.game().seats(running.store.settings().rules.view());
  schedule.match_size = running.store.settings().seats;
  read_fields<league::Settings>(body, schedule, schedule_fields(schedule.format));
  if (const auto seats = body.find("seats")) seats->integer(2, room);
  const auto show = body.find("show");
  const bool with_show = !show || show->boolean();
  try {
    const RunningEvent::FinalStart start = running.start_final(schedule, with_show);
    return Json::object({{"phase", "final"},
                         {"down", Json::array_of(start.down)},
                         {"left_out", Json::array_of(start.left_out)}});
  } catch (const InputError& error) {
    throw Refusal(409, error.message());
  }
}

void void_match(RunningEvent& running, int number) {
  Final* const final = running.final();
  if (final != nullptr && number > final->first_number()) {
    const int own = number - final->first_number();
    final->inspect([&](const Final::Progress& progress) {
      const league::Match* const match = progress.league.draw().find(own);
      if (match == nullptr || !match->is_played())
        throw InputError(Message("league.no-result", {{"number", number}}));
    });
    return final->act([own](const league::League& league) { return league::void_line(league, own, ""); });
  }
  running.store.change([number](const event::Event& event) {
    if (number > std::ssize(event.matches()))
      throw Refusal(404, Message("event.no-match", {{"number", number}}));
    return event::act_line("void", Json::object({{"match", number}}));
  });
}

Json act_on_team(RunningEvent& running, std::string_view act, JsonView body) {
  const int id = body["team"].integer(1);
  Json answer = Json::object();
  running.store.change([&](const event::Event& event) {
    const event::Team& team = present_team(event, id);
    if (act == "rename") return event.change_line(team, {body["name"].text()});
    if (act == "remove") return event::act_line("remove", Json::object({{"team", id}}));
    if (act == "key") {
      const std::string key = new_key();
      answer.set("key", key);
      return event::act_line("change", Json::object({{"team", id}, {"key_hash", hash_of_key(key)}}));
    }
    // The host approves the address that it saw, and not one that the team has put there since.
    if (body["url"].text() != team.url) throw Refusal(409, Message("event.url-changed"));
    return event::act_line("change", Json::object({{"team", id}, {"approved", true}}));
  });
  pass_on(running, id);
  return answer;
}

}  // namespace

Json sign_up(RunningEvent& running, const Request& request, bool by_host) {
  event::TeamChange change = read_change(running.store, request, "");
  if (!change.url && !change.dna) {
    throw InputError(running.store.game().about().protocol != nullptr ? Message("event.needs-port")
                                                                      : Message("event.needs-dna"));
  }
  change.approved = change.approved || by_host;
  const std::string key = new_key();
  int id = 0;
  running.store.change([&](const event::Event& event) {
    require_open(event);
    id = static_cast<int>(event.teams().size()) + 1;
    return event.sign_up_line(change, request.from_loopback ? "" : request.peer, hash_of_key(key));
  });
  running.practice.wake();
  return team_json(running, id, request.peer).set("key", key);
}

Json change_team(RunningEvent& running, int id, const Request& request) {
  const std::string old_url = running.store.read()->teams()[id - 1].url;
  event::TeamChange change = read_change(running.store, request, old_url);
  running.store.change([&](const event::Event& event) {
    const event::Team& team = present_team(event, id);
    // A laptop may change its address at any time, but DNA is frozen with the entries.
    if (change.dna && *change.dna != team.dna) require_open(event);
    // From the final on, only the host decides what the room and the report call a team.
    if (event.final_plan() &&
        (change.name.value_or(team.name) != team.name || change.emoji.value_or(team.emoji) != team.emoji))
      throw Refusal(409, Message("event.names-fixed"));
    if (change.url == team.url) change.approved = change.approved || team.approved;
    return event.change_line(team, change);
  });
  pass_on(running, id);
  return team_json(running, id, request.peer);
}

Json check_team(RunningEvent& running, int id) {
  if (running.final() != nullptr) throw Refusal(409, Message("event.final-begun"));
  const event::Team team = running.store.read()->teams()[id - 1];
  if (!team.approved) throw Refusal(409, Message("event.not-approved"));
  const std::optional<std::vector<games::Finding>> findings = running.practice.check(id);
  if (!findings) throw Refusal(429, Message("event.check-running"));
  Json checks = Json::array();
  for (const games::Finding& finding : *findings) {
    // Here the server calls the bots, so browsers' rules do not matter.
    if (finding.name == "cors") continue;
    checks.push(Json::object({{"name", finding.name},
                              {"ok", finding.ok},
                              {"advice", finding.advice},
                              {"detail", finding.detail}}));
  }
  return Json::object({{"checks", std::move(checks)}});
}

Json challenge_for(RunningEvent& running, int id, const Request& request) {
  const Json body = body_of(request);
  if (running.final() != nullptr) throw Refusal(409, Message("event.final-begun"));
  if (running.store.read()->paused()) throw Refusal(409, Message("event.paused"));
  int rival = 0;
  games::Entrant house;
  if (const auto name = body.view().find("builtin")) {
    const std::vector<games::Entrant>& bots = running.store.house_bots();
    std::vector<std::string_view> names(bots.size());
    std::transform(bots.begin(), bots.end(), names.begin(),
                   [](const games::Entrant& bot) -> std::string_view { return bot.name; });
    house = bots[name->choice(names)];
  } else {
    rival = present_team(*running.store.read(), body.view()["team"].integer(1)).id;
    if (rival == id) throw InputError(Message("event.own-rival"));
  }
  std::map<int, Practice::BotStatus> statuses = running.practice.statuses();
  if (!statuses[id].up || (rival != 0 && !statuses[rival].up))
    throw Refusal(409, Message("event.challenge-down"));
  running.practice.challenge(id, rival, house);
  return Json::object();
}

Json do_host_act(RunningEvent& running, std::string_view act, const Request& request) {
  const Json document = body_of(request);
  const JsonView body = document.view();
  const auto store = [&](std::string_view type, const Json& members) {
    running.store.change([&](const event::Event& /*event*/) { return event::act_line(type, members); });
  };
  Final* const final = running.final();
  if (act == "final") return start_final(running, body);
  if (act == "rename" || act == "remove" || act == "approve" || act == "key")
    return act_on_team(running, act, body);
  if (act == "void") {
    void_match(running, body["match"].integer(1));
  } else if (act == "pause") {
    store("pause", Json::object({{"paused", body["paused"].boolean()}}));
  } else if (act == "deadline") {
    constexpr int a_month = 31 * 24 * 3600;
    const auto seconds = body.find("seconds");
    store("deadline",
          Json::object({{"time", seconds ? seconds_since_1970() + seconds->integer(0, a_month) : 0}}));
  } else if (act == "shown" && final != nullptr) {
    if (body.find("all")) {
      final->end_show();
    } else if (running.store.read()->paused()) {
      throw Refusal(409, Message("event.paused"));
    } else if (!final->mark_shown(body["match"].integer(1) - final->first_number())) {
      throw Refusal(409, Message("event.not-on-screen"));
    }
  } else {
    throw Refusal(404, Message("event.no-route"));
  }
  return Json::object();
}

}  // namespace palestra::host
