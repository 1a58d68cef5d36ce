#include "host/event/api.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "host/embedded_files.hpp"
#include "host/event/changes.hpp"
#include "host/event/qr_code.hpp"
#include "host/event/refusal.hpp"
#include "host/event/views.hpp"

namespace palestra::host {
namespace {

using namespace std::chrono_literals;

constexpr int most_listed = 5000;
constexpr int most_waiting_to_retell = 24;

int number_in(const Request& request, std::string_view name, int usual, int most = INT32_MAX) {
  const std::string text = request.parameter(name);
  const std::int64_t value = text.empty() ? usual : parse_integer(text).value_or(-1);
  if (value < 0 || value > most)
    throw InputError(Message("event.bad-number", {{"name", name}, {"limit", most}}));
  return static_cast<int>(value);
}

/// Takes "/api/teams/12" off the start of a path, and gives 12.
std::optional<int> take_numbered(std::string_view& path, std::string_view start) {
  if (!path.starts_with(start)) return std::nullopt;
  const std::string_view digits = path.substr(start.size(), path.find('/', start.size()) - start.size());
  const std::int64_t number = parse_integer(digits).value_or(-1);
  if (number < 0 || number > INT32_MAX) return std::nullopt;
  path.remove_prefix(start.size() + digits.size());
  return static_cast<int>(number);
}

std::string stream_event(std::string_view name, std::string_view data) {
  return fmt::format("event: {}\ndata: {}\n\n", name, data);
}

Response download(std::string_view name, std::string_view content) {
  return {.text = std::string(content),
          .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", name)}}};
}

}  // namespace

EventApi::EventApi(RunningEvent& running, const std::string& url, std::vector<std::string> names,
                   std::function<void(std::exception_ptr)> on_failure)
    : running_(running),
      guard_(std::move(names), running.store.host_key()),
      on_failure_(std::move(on_failure)),
      about_(about_json(running.store).set("url", url)),
      streamed_practice_(static_cast<int>(running.store.read()->matches().size())) {
  for (const EmbeddedFile& file : embedded_files("web/event/")) {
    const std::string_view ending = file.name.substr(file.name.rfind('.'));
    const std::string_view page = file.name == "index.html" ? "" : file.name.substr(0, file.name.rfind('.'));
    const char* const type = ending == ".html"  ? "text/html"
                             : ending == ".css" ? "text/css"
                                                : "text/javascript";
    files_[fmt::format("/{}", ending == ".html" ? page : file.name)] = {
        200, fmt::format("{}; charset=utf-8", type), std::string(file.content)};
  }
  for (const EmbeddedFile& file : embedded_files("docker/bots/")) {
    files_[fmt::format("/starters/{}", file.name)] =
        download(file.name.substr(file.name.rfind('/') + 1), file.content);
  }
  for (const EmbeddedFile& file : embedded_files("web/bots/"))
    files_[fmt::format("/starters/dna/{}", file.name)] = download(file.name, file.content);
  files_["/qr.svg"] = {200, "image/svg+xml", qr_as_svg(url)};
  stream_news();
}

Response EventApi::caught(const std::function<Response()>& work) const {
  try {
    return work();
  } catch (const Refusal& refusal) {
    return error_response(refusal.status, refusal.message());
  } catch (const event::NameTaken& error) {
    return error_response(409, error.message());
  } catch (const InputError& error) {
    return error_response(400, error.message());
  } catch (const std::runtime_error&) {
    // The disk has failed, and nothing more could be promised.
    on_failure_(std::current_exception());
  } catch (const std::exception& error) {
    // A slip in answering one request must not end the night for everybody.
    fmt::print(stderr, "A request failed: {}\n", error.what());
  }
  return error_response(500, Message("event.failed"));
}

Response EventApi::later(std::function<Response()> work) const {
  return {.later = [this, work = std::move(work)] { return caught(work); }};
}

Response EventApi::respond(const Request& request) {
  return caught([&] {
    guard_.check(request);
    return route(request);
  });
}

void EventApi::require_host(const Request& request) const {
  if (!guard_.is_host(request))
    throw Refusal(key_in(request).empty() ? 401 : 403, Message("event.needs-host-key"));
}

bool EventApi::has_key_of(const Request& request, int team) const {
  const std::string hash = hash_of_key(key_in(request));
  const EventStore::Reading event = running_.store.read();
  const event::Team* const found = event->find_team(team);
  return found != nullptr && found->key_hash == hash;
}

Response EventApi::route(const Request& request) {
  const std::string whole = request.path().value_or("");
  std::string_view path = whole;
  if (const std::optional<int> id = take_numbered(path, "/api/teams/")) return route_team(request, *id, path);
  if (request.method == "POST" && path == "/api/teams") {
    return later(
        [this, request] { return json_response(sign_up(running_, request, guard_.is_host(request)), 201); });
  }
  if (constexpr std::string_view acts = "/api/host/"; request.method == "POST" && path.starts_with(acts)) {
    require_host(request);
    return later([this, request, act = whole.substr(acts.size())] {
      return json_response(do_host_act(running_, act, request));
    });
  }
  if (request.method != "GET" && request.method != "HEAD") throw Refusal(404, Message("event.no-route"));

  if (path == "/api/standings") return {200, "application/json", standings()};
  if (const auto file = files_.find(path); file != files_.end()) return file->second;
  if (const std::optional<int> number = take_numbered(path, "/api/matches/"))
    return route_match(request, *number, path);
  if (path == "/api/matches") return list_matches(request);
  if (path == "/api/event") return json_response(Json(about_).set("now", seconds_since_1970()));
  if (path == "/api/stream") {
    return {.content_type = "text/event-stream",
            .text = "retry: 1000\n\n" + stream_event("standings", standings()),
            .is_stream = request.method == "GET"};
  }
  if (path == "/api/host") {
    require_host(request);
    return json_response(host_json(running_));
  }
  standings();
  if (path != "/report.html" || phase_ != "finished") throw Refusal(404, Message("event.no-route"));
  Response report = download("report.html", "");
  report.file = running_.store.path_of("report.html");
  return report;
}

Response EventApi::route_team(const Request& request, int id, std::string_view rest) {
  if (running_.store.read()->find_team(id) == nullptr)
    throw Refusal(404, Message("event.no-team", {{"id", id}}));
  if (!has_key_of(request, id))
    throw Refusal(key_in(request).empty() ? 401 : 403, Message("event.needs-team-key"));
  return later([this, request, id, asked = request.method + " " + std::string(rest)] {
    if (asked == "GET ") return json_response(team_json(running_, id, request.peer));
    if (asked == "PUT ") return json_response(change_team(running_, id, request));
    if (asked == "POST /check") return json_response(check_team(running_, id));
    if (asked == "POST /challenge") return json_response(challenge_for(running_, id, request), 202);
    throw Refusal(404, Message("event.no-route"));
  });
}

Response EventApi::list_matches(const Request& request) {
  const MatchQuery query{number_in(request, "team", 0), 0, number_in(request, "before", INT32_MAX),
                         static_cast<std::size_t>(number_in(request, "limit", most_listed, most_listed))};
  if (query.team > std::ssize(running_.store.read()->teams()))
    throw Refusal(404, Message("event.no-team", {{"id", query.team}}));
  return later([this, query] {
    return json_response(
        Json::object({{"matches", Json::array_of(match_list(running_.store, running_.final(), query))}}));
  });
}

Response EventApi::route_match(const Request& request, int number, std::string_view rest) {
  if (rest != "/replay" && rest != "/request" && rest != "/films")
    throw Refusal(404, Message("event.no-route"));
  // Those who wait must leave threads for the teams' changes.
  if (waiting_to_retell_ >= most_waiting_to_retell && !guard_.is_host(request))
    throw Refusal(429, Message("event.busy"));
  ++waiting_to_retell_;
  const std::shared_ptr<void> counted(nullptr, [this](void* /*nothing*/) { --waiting_to_retell_; });
  return later([this, request, number, counted, asked = std::string(rest)]() -> Response {
    const std::lock_guard lock(retelling_);
    if (asked == "/films") return {200, "application/json", films_of(number, guard_.is_host(request))};
    return replay_of(request, number, asked == "/request");
  });
}

std::string EventApi::films_of(int number, bool for_the_host) {
  constexpr std::size_t most_kept = 8;
  const std::optional<RecordedMatch> match =
      recorded_match(running_.store, running_.final(), number, for_the_host);
  if (!match) throw Refusal(404, Message("event.no-match", {{"number", number}}));
  // A match may have been voided and played again, or a team renamed.
  std::string source = std::to_string(number) + match->record.dump();
  for (const games::Entrant& player : match->setup.players) source += player.name;
  source = hash_of_key(source);
  for (const auto& kept : films_) {
    if (kept.first == source) return kept.second;
  }
  if (films_.size() == most_kept) films_.pop_front();
  return films_.emplace_back(source, films_json(running_.store.game(), *match).dump()).second;
}

Response EventApi::replay_of(const Request& request, int number, bool only_a_request) const {
  const games::Game& game = running_.store.game();
  std::vector<int> teams;
  const std::optional<RecordedMatch> match =
      recorded_match(running_.store, running_.final(), number, false, &teams);
  if (!match) throw Refusal(404, Message("event.no-match", {{"number", number}}));
  // A replay of bots that are files holds those files.
  const bool all_own = std::all_of(teams.begin(), teams.end(),
                                   [&](int team) { return team == 0 || has_key_of(request, team); });
  if (game.about().protocol == nullptr && !all_own && !guard_.is_host(request))
    throw Refusal(403, Message("event.private-dna"));
  const std::vector<games::Story> stories =
      retell_match(game, match->setup, match->record.view(), {.replay = true});
  const int index = number_in(request, "game", 1) - 1;
  if (index < 0 || index >= std::ssize(stories))
    throw Refusal(404, Message("event.no-game", {{"count", stories.size()}}));
  if (!only_a_request) return json_response(stories[index].replay);
  if (game.about().protocol == nullptr) throw Refusal(404, Message("event.no-route"));
  return {200, "application/json",
          game.about().protocol->recorded_request(stories[index].replay.view(), number_in(request, "turn", 1),
                                                  number_in(request, "player", 1))};
}

const std::string& EventApi::standings() {
  if (const std::int64_t revision = running_.revision(); revision != standings_revision_) {
    standings_revision_ = revision;
    const Json json = standings_json(running_);
    phase_ = json.view()["phase"].text();
    standings_ = json.dump();
  }
  return standings_;
}

std::string EventApi::stream_news() {
  const auto now = std::chrono::steady_clock::now();
  std::string news;
  // A comment keeps routers from closing a quiet stream, and finds the listeners that have gone.
  if (now >= next_heartbeat_) {
    news = ":\n\n";
    next_heartbeat_ = now + 15s;
  }
  if (running_.revision() == streamed_revision_) return news;

  const std::vector<Json> matches =
      match_list(running_.store, running_.final(), {.after = streamed_practice_, .limit = most_listed});
  for (auto match = matches.rbegin(); match != matches.rend(); ++match) {
    const std::string text = match->dump();
    const bool is_practice = match->view()["stage"].text() == "practice";
    if (is_practice) streamed_practice_ = match->view()["match"].integer();
    // The final's results do not come in order of number.
    if (is_practice || streamed_finals_.insert(hash_of_key(text)).second)
      news += stream_event("result", text);
  }
  const std::string& table = standings();
  const bool new_phase = std::exchange(streamed_phase_, phase_) != phase_;
  if (new_phase) news += stream_event("phase", Json::object({{"phase", phase_}}).dump());
  if (now < next_table_ && !new_phase) return news;
  // Every phone gets each table, so a large one goes less often: about 5 kB a second.
  next_table_ = now + std::chrono::milliseconds(std::max<std::size_t>(400, table.size() / 5));
  streamed_revision_ = standings_revision_;
  return news + stream_event("standings", table);
}

}  // namespace palestra::host
