#include "wasm/worker/http_calls.hpp"

#include <algorithm>

namespace palestra::page {
namespace {

constexpr std::array<std::string_view, 5> reply_outcome_names{"answered", "timed-out", "unreachable",
                                                              "too-large", "not-http"};

}  // namespace

browser::Subscription diagnose(const nibbles::Url& url, std::function<void(const std::string&)> done) {
  if (url.is_barred_by_browsers())
    return browser::after(0, [done = std::move(done)] { done("blocked-port"); });
  const Json question = Json::object({{"url", url.text()},
                                      {"barredFromHttps", url.is_barred_from_https()},
                                      {"timeout", nibbles::default_timeout_ms}});
  return browser::call_later(
      "http:diagnose", question,
      [done = std::move(done)](const browser::Message& why) { done(why.data().text()); });
}

Json to_json(const nibbles::Reply& reply) {
  return Json::object({{"outcome", reply_outcome_names[static_cast<int>(reply.outcome)]},
                       {"status", reply.status},
                       {"text", reply.text},
                       {"ms", reply.latency_ms}});
}

nibbles::Reply read_reply(JsonView json) {
  nibbles::Reply reply{static_cast<nibbles::Reply::Outcome>(json["outcome"].choice(reply_outcome_names))};
  if (const auto status = json.find("status")) reply.status = status->integer();
  if (const auto text = json.find("text")) reply.text = text->text();
  // A browser's clock is coarse, and 0 would mean "not timed".
  reply.latency_ms = static_cast<float>(std::max(0.01, json["ms"].number()));
  return reply;
}

void HttpCalls::send(std::span<const Request> requests, int timeout_ms,
                     std::function<void(std::vector<nibbles::Reply>)> done) {
  static int last_id = 0;
  abort();
  id_ = last_id = last_id % 1'000'000'000 + 1;
  Json urls = Json::array();
  Json sizes = Json::array();
  std::string bodies;
  for (const Request& request : requests) {
    urls.push(request.url);
    sizes.push(request.body.size());
    bodies += request.body;
  }
  const Json order = Json::object({{"id", id_},
                                   {"urls", std::move(urls)},
                                   {"sizes", std::move(sizes)},
                                   {"timeout", timeout_ms},
                                   {"limit", nibbles::max_answer_bytes}});
  const auto on_replies = [this, done = std::move(done)](const browser::Message& message) {
    id_ = 0;
    std::vector<nibbles::Reply> replies;
    for (const JsonView reply : message.data().items()) replies.push_back(read_reply(reply));
    done(std::move(replies));
  };
  replies_ = browser::call_later("http:exchange", order, on_replies, bodies);
}

void HttpCalls::ask_players(const nibbles::Referee& referee, std::span<const nibbles::Endpoint> players,
                            int timeout_ms, std::function<void(std::vector<nibbles::Answer>)> done) {
  nibbles::Questions questions = referee.questions(players, timeout_ms);
  if (questions.requests.empty()) return done(std::move(questions.answers));
  std::vector<Request> requests;
  for (nibbles::Questions::Request& request : questions.requests) {
    requests.push_back({request.url->text(), std::move(request.body)});
  }
  send(requests, timeout_ms,
       [questions = std::move(questions),
        done = std::move(done)](const std::vector<nibbles::Reply>& replies) mutable {
         for (std::size_t i = 0; i < replies.size(); ++i) questions.take_reply(i, replies[i]);
         done(std::move(questions.answers));
       });
}

void HttpCalls::abort() {
  if (id_ != 0) browser::call("http:abort", id_);
  id_ = 0;
  replies_ = {};
}

}  // namespace palestra::page
