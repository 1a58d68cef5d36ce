#include "core/games/nibbles_checkup.hpp"

#include <array>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/nibbles/checkup.hpp"

namespace palestra::games {
namespace {

using nibbles::Check;
using nibbles::Topic;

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
  const bool crashed = !check.ok && check.evidence.find("HTTP 500") != std::string::npos;
  const std::string_view sentence = check.ok ? words.success
                                    : crashed
                                        ? "It crashed on the request. Its own output should have the trace."
                                        : words.remedy;
  return check.evidence.empty() ? std::string(sentence) : fmt::format("{} ({})", sentence, check.evidence);
}

std::string header_of(const net::Reply& response, const std::string& name) {
  const auto found = response.headers.find(name);
  return found == response.headers.end() ? "" : found->second;
}

/// Why a browser would refuse, by the Fetch standard; empty if it would not.
std::string cors_problem(const net::Reply& preflight, const net::Reply& answer, const std::string& origin) {
  if (preflight.status == 0) return "OPTIONS got no answer";
  if (preflight.status / 100 != 2) return fmt::format("OPTIONS got status {}", preflight.status);
  for (const net::Reply* const response : {&preflight, &answer}) {
    const std::string allowed = header_of(*response, "access-control-allow-origin");
    // A server's own error page often lacks the headers, and the error is then what must be mended.
    if (allowed == "*" || allowed == origin || response->status / 100 != 2) continue;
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
std::string why_barred(const net::Url& url, const std::string& origin) {
  if (url.is_barred_by_browsers())
    return fmt::format("Browsers never connect to port {}. Use another.", url.port);
  if (!origin.starts_with("https:") || !url.is_barred_from_https()) return "";
  return "A page on https may not call a bot on plain http. Give the bot an https URL, or open the page "
         "through ./run.";
}

class NibblesCheckup : public Checkup {
 public:
  NibblesCheckup(JsonView rules, net::Url url, std::string origin)
      : url_(std::move(url)),
        origin_(std::move(origin)),
        timeout_ms_(rules["timeout_ms"].integer()),
        checkup_(nibbles::read_rules(rules), timeout_ms_) {}

  net::Step step() override {
    const std::string origin = "Origin: " + origin_ + "\r\n";
    if (!wants_preflight()) return {{{&url_, 0, checkup_.request(), "POST", origin}}, timeout_ms_};
    constexpr const char* asking =
        "Access-Control-Request-Method: POST\r\nAccess-Control-Request-Headers: content-type\r\n";
    return {{{&url_, 0, "", "OPTIONS", origin + asking}}, timeout_ms_};
  }

  void answer(std::span<const net::Reply> replies) override {
    net::Reply reply = replies.front();
    if (first_ && wants_preflight()) {
      cors_problem_ = cors_problem(reply, *first_, origin_);
      return;
    }
    if (!first_ && reply.never_connected) reply.outcome = net::Reply::Outcome::unreachable;
    if (!first_) first_ = reply;
    checkup_.take(reply);
  }

  bool over() const override { return checkup_.done() && !wants_preflight(); }

  std::vector<Finding> findings() const override {
    std::vector<Check> checks = checkup_.checks();
    if (cors_problem_)
      checks.insert(checks.begin() + 1, {Topic::cors, cors_problem_->empty(), *cors_problem_});
    std::vector<Finding> list;
    list.reserve(checks.size());
    for (const Check& check : checks) {
      list.push_back({std::string(check.name()), check.ok, check.is_advice(), detail_of(check),
                      Message::from_english(check.evidence, "fault.")});
    }
    if (const std::string barred = why_barred(url_, origin_); !barred.empty()) {
      list.front().ok = false;
      list.front().detail = barred;
    }
    return list;
  }

 private:
  /// It comes second, before a hard trial can bring the bot down.
  bool wants_preflight() const {
    return !origin_.empty() && first_ && checkup_.checks().front().ok && !cors_problem_;
  }

  net::Url url_;
  std::string origin_;
  int timeout_ms_;
  nibbles::Checkup checkup_;
  std::optional<net::Reply> first_;
  std::optional<std::string> cors_problem_;
};

}  // namespace

std::unique_ptr<Checkup> start_nibbles_checkup(JsonView rules, net::Url url, std::string origin) {
  return std::make_unique<NibblesCheckup>(rules, std::move(url), std::move(origin));
}

}  // namespace palestra::games
