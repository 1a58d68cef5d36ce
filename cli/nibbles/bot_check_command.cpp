#include <memory>

#include <fmt/core.h>

#include "cli/nibbles/commands.hpp"
#include "cli/nibbles/http_client.hpp"
#include "core/common/text.hpp"
#include "core/nibbles/checkup.hpp"

namespace palestra::cli {
namespace {

using nibbles::Check;
using nibbles::Topic;

struct CheckOptions {
  std::string url;
  std::string origin = "http://localhost:9090";
  int timeout_ms = nibbles::default_timeout_ms;
  bool json = false;
};

struct TopicWords {
  std::string_view success;
  std::string_view remedy;
};

/// In the order of nibbles::Topic.
constexpr std::array<TopicWords, nibbles::topic_names.size()> topic_words{{
    {"It takes connections.",
     "Start the bot and check its port. From another computer, use its address and not localhost, have it "
     "listen on 0.0.0.0, and let the port through its firewall."},
    {"A browser may call it.",
     "Answer OPTIONS with status 204, and add `Access-Control-Allow-Origin: *` and "
     "`Access-Control-Allow-Headers: Content-Type` to every answer."},
    {"It answers turn 1, whose trail is empty.",
     R"(Answer in time with status 200 and {"direction":"Up"}, also when the trail is empty. Check the path: most bots use /nextMove.)"},
    {"It answers each turn of a game.",
     "Answer every turn in time with status 200, and Up, Right, Down or Left as \"direction\"."},
    {"It answers in good time.",
     "It used over half the timeout. Think less, or a busy laptop will lose it games."},
    {"It takes a 200 x 200 board.",
     "Read the board's size from topX and topY, and raise the server's limit on a body."},
    {"It takes the long request of a crowded board.",
     "Raise the server's limit on a body to 8 MB, for long games on large boards."},
    {"It takes 16 snakes.", "Expect up to 16 snakes, with ids up to 16."},
    {"It finds the only safe move.",
     "It crashed where one move was safe. The map is map[x][y], Up is y - 1, and a half turn is ignored."},
}};

std::string detail_of(const Check& check) {
  const TopicWords& words = topic_words[static_cast<int>(check.topic)];
  const std::string_view sentence = check.ok ? words.success : words.remedy;
  return check.evidence.empty() ? std::string(sentence) : fmt::format("{} ({})", sentence, check.evidence);
}

std::string header_of(const HttpResponse& response, const std::string& name) {
  const auto found = response.headers.find(name);
  return found == response.headers.end() ? "" : found->second;
}

/// Why a browser would refuse, by the Fetch standard; empty if it would not.
std::string cors_problem(const HttpResponse& preflight, const HttpResponse& answer,
                         const std::string& origin) {
  if (preflight.reply.status == 0) return "OPTIONS got no answer";
  if (preflight.reply.status / 100 != 2) return fmt::format("OPTIONS got status {}", preflight.reply.status);
  for (const HttpResponse* const response : {&preflight, &answer}) {
    const std::string allowed = header_of(*response, "access-control-allow-origin");
    if (allowed == "*" || allowed == origin || response->reply.status == 0) continue;
    return fmt::format("{} got {}", response == &answer ? "POST" : "OPTIONS",
                       allowed.empty() ? "no Access-Control-Allow-Origin"
                                       : "Access-Control-Allow-Origin: " + printable(allowed));
  }
  std::string headers = "," + lower_case(header_of(preflight, "access-control-allow-headers")) + ",";
  std::erase(headers, ' ');
  const bool allowed =
      headers.find(",content-type,") != std::string::npos || headers.find(",*,") != std::string::npos;
  return allowed ? "" : "Access-Control-Allow-Headers lacks Content-Type";
}

/// Why a browser would not even try to connect, and the remedy; empty if it would.
std::string why_barred(const nibbles::Url& url, const std::string& origin) {
  if (url.is_barred_by_browsers())
    return fmt::format("Browsers never connect to port {}. Use another.", url.port);
  if (!origin.starts_with("https:") || !url.is_barred_from_https()) return "";
  return "A page on https may not call a bot on plain http. Give the bot an https URL, or open the page "
         "through ./run.";
}

std::vector<Check> run_checks(const nibbles::Url& url, const CheckOptions& options) {
  HttpClient client;
  const auto send = [&](const std::string& method, std::string body, const std::string& headers) {
    const HttpRequest request{
        &url, 0, std::move(body), method, "Origin: " + options.origin + "\r\n" + headers, true};
    return client.exchange({&request, 1}, options.timeout_ms).front();
  };
  nibbles::Checkup checkup(options.timeout_ms);
  HttpResponse first = send("POST", checkup.request(), "");
  if (first.never_connected) first.reply.outcome = nibbles::Reply::Outcome::unreachable;
  checkup.take(first.reply);
  while (!checkup.done()) checkup.take(send("POST", checkup.request(), "").reply);

  std::vector<Check> checks = checkup.checks();
  if (!checks.front().ok) return checks;
  const HttpResponse preflight =
      send("OPTIONS", "",
           "Access-Control-Request-Method: POST\r\nAccess-Control-Request-Headers: content-type\r\n");
  const std::string problem = cors_problem(preflight, first, options.origin);
  checks.insert(checks.begin() + 1, {Topic::cors, problem.empty(), problem});
  return checks;
}

Exit check_bot(const CheckOptions& options) {
  const nibbles::Url url = nibbles::parse_url(options.url);
  std::vector<Check> checks = run_checks(url, options);
  const std::string barred = why_barred(url, options.origin);
  if (!barred.empty()) checks.front().ok = false;
  const bool playable = nibbles::can_play(checks);
  Json list = Json::array();
  for (const Check& check : checks) {
    const std::string detail = check.topic == Topic::reachable && !barred.empty() ? barred : detail_of(check);
    list.push(Json::object(
        {{"name", check.name()}, {"ok", check.ok}, {"advice", check.is_advice()}, {"detail", detail}}));
    if (options.json) continue;
    fmt::print("{:<7} {:<14} {}\n",
               check.ok            ? "ok"
               : check.is_advice() ? "advice"
                                   : "FAILED",
               check.name(), detail);
  }
  if (options.json) {
    fmt::print("{}\n", Json::object({{"ok", playable}, {"checks", std::move(list)}}).dump());
  } else {
    fmt::print("\nIt {} play from a browser.\n", playable ? "can" : "cannot");
  }
  return playable ? Exit::done : Exit::check_failed;
}

}  // namespace

void add_bot_check_command(Command group) {
  Command command = group.add("check", "See whether a bot can play from a browser; exit 1 if not",
                              "palestra bot check http://localhost:9091/nextMove");
  const auto options = std::make_shared<CheckOptions>();
  command.argument("URL", options->url, "The bot");
  command.option("--origin", "URL", "Where the page will be (default http://localhost:9090)",
                 [options](const std::string& text) {
                   const nibbles::Url page = nibbles::parse_url(text);
                   options->origin = (page.secure ? "https://" : "http://") + page.authority();
                 });
  command.integer("--timeout", options->timeout_ms, 1, nibbles::max_timeout_ms,
                  "Milliseconds for each answer");
  command.json_flag(options->json);
  command.action([options] { return check_bot(*options); });
}

}  // namespace palestra::cli
