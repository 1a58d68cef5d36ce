#include "wasm/worker/task_loop.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace palestra::worker {
namespace {

/// Work between two looks at the Worker's messages.
constexpr double slice_ms = 10;
constexpr std::array<std::string_view, 5> outcome_names{"answered", "timed-out", "unreachable", "too-large",
                                                        "not-http"};

}  // namespace

void TaskLoop::run(net::Task& task, std::function<void()> done) {
  stop();
  task_ = &task;
  done_ = std::move(done);
  diagnosis_.clear();
  waiting_ = browser::after(0, [this] { advance(); });
}

void TaskLoop::stop() {
  if (!step_.calls.empty()) browser::call("http:abort", exchange_);
  task_ = nullptr;
  step_ = {};
  waiting_ = {};
}

void TaskLoop::wake() {
  if (task_ != nullptr && step_.calls.empty()) advance();
}

void TaskLoop::advance() {
  waiting_ = {};
  for (const double slice_end = browser::now_ms() + slice_ms; !task_->over();) {
    const bool slice_is_over = browser::now_ms() > slice_end;
    const double wait_ms = slice_is_over ? 0 : hold_ms();
    if (wait_ms == until_woken) return;
    if (wait_ms > 0 || slice_is_over) return void(waiting_ = browser::after(wait_ms, [this] { advance(); }));
    step_ = task_->step();
    if (step_.calls.empty()) continue;
    return step_.pause_ms == 0 ? send() : void(waiting_ = browser::after(step_.pause_ms, [this] { send(); }));
  }
  task_ = nullptr;
  std::exchange(done_, {})();
}

void TaskLoop::send() {
  static int last_exchange = 0;
  exchange_ = last_exchange = last_exchange % 1'000'000'000 + 1;
  Json urls = Json::array();
  Json methods = Json::array();
  Json sizes = Json::array();
  std::string bodies;
  for (const net::Call& call : step_.calls) {
    urls.push(call.url->text());
    methods.push(call.method);
    sizes.push(call.body.size());
    bodies += call.body;
  }
  const Json order = Json::object({{"id", exchange_},
                                   {"urls", std::move(urls)},
                                   {"methods", std::move(methods)},
                                   {"sizes", std::move(sizes)},
                                   {"timeout", step_.timeout_ms},
                                   {"limit", net::max_answer_bytes}});
  const auto on_replies = [this](const browser::Message& message) {
    std::vector<net::Reply> replies;
    for (const JsonView reply : message.data().items()) replies.push_back(read_reply(reply));
    const net::Reply::Outcome outcome = replies.front().outcome;
    if (step_.is_probe) diagnosis_ = outcome == net::Reply::Outcome::timed_out ? "silent" : "";
    if (!step_.is_probe || outcome != net::Reply::Outcome::unreachable) return take(replies);
    // The bridge says what went wrong, and the browser's rules do not hold for it.
    if (const std::string& words = replies.front().text; !words.empty()) {
      diagnosis_ = words.starts_with("it hung up") ? "crashed" : "not-listening";
      return take(replies);
    }
    // A failed fetch does not say why, and the remedy depends on it.
    const net::Url& url = *step_.calls.front().url;
    const Json question = Json::object({{"url", url.text()},
                                        {"barredPort", url.is_barred_by_browsers()},
                                        {"barredFromHttps", url.is_barred_from_https()}});
    waiting_ = browser::call_later("http:diagnose", question, [this, replies](const browser::Message& why) {
      diagnosis_ = why.data().text();
      take(replies);
    });
  };
  waiting_ = browser::call_later("http:exchange", order, on_replies, bodies);
}

void TaskLoop::take(const std::vector<net::Reply>& replies) {
  step_ = {};
  task_->answer(replies);
  advance();
}

void TaskLoop::set_timeout(int timeout_ms) const {
  browser::call("http:limit", Json::object({{"id", exchange_}, {"timeout", timeout_ms}}));
}

std::vector<int> TaskLoop::awaited_lanes() const {
  std::vector<int> lanes;
  const browser::Message awaited = browser::call("http:awaited", exchange_);
  for (const JsonView index : awaited.data().items()) {
    if (index.integer() < std::ssize(step_.calls)) lanes.push_back(step_.calls[index.integer()].lane);
  }
  return lanes;
}

Json to_json(const net::Reply& reply) {
  return Json::object({{"outcome", outcome_names[static_cast<int>(reply.outcome)]},
                       {"status", reply.status},
                       {"text", reply.text},
                       {"ms", reply.latency_ms}});
}

net::Reply read_reply(JsonView json) {
  net::Reply reply{static_cast<net::Reply::Outcome>(json["outcome"].choice(outcome_names))};
  if (const auto status = json.find("status")) reply.status = status->integer();
  if (const auto text = json.find("text")) reply.text = text->text();
  // A browser's clock is coarse, and 0 would mean "not timed".
  reply.latency_ms = static_cast<float>(std::max(0.01, json["ms"].number()));
  return reply;
}

Json to_json(const games::Setup& setup) {
  Json players = Json::array();
  for (const league::Entrant& player : setup.players) players.push(league::to_json(player));
  return Json::object({{"rules", setup.rules}, {"players", std::move(players)}, {"seed", setup.seed}});
}

games::Setup read_setup(JsonView json) {
  games::Setup setup{Json(json["rules"]), {}, static_cast<Seed>(json["seed"].integer64())};
  for (const JsonView player : json["players"].items()) setup.players.push_back(league::read_entrant(player));
  return setup;
}

}  // namespace palestra::worker
